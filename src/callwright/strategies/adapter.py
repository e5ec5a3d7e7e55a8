"""`adapter`: switch on the general adapter, which teaches the default model to carry a job through."""

from collections.abc import Sequence
from dataclasses import replace

from callwright.core.model import Model, Reply, Request, ToolScores
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, may_call
from callwright.strategies.turns import is_opening

_FIRM_MARGIN = -2.5


class AdapterSettings(LayerSettings):
    """It has no settings, and does nothing for a model that the adapter does not fit."""

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        return Adapt(model) if model.capabilities.adaptable else model


class Adapt(Layer):
    """A request without tools stays with the model as it was."""

    async def complete(self, request: Request) -> Reply:
        adapted = may_call(request) and not await self._hesitates(request)
        return await self.model.complete(replace(request, adapted=adapted))

    async def _hesitates(self, request: Request) -> bool:
        """The adapter also holds back, though less firmly, where the model should write a program itself.

        So an opening request over which it only hesitates is left to the model's own weights. A later one is not,
        since those call over a "no".
        """
        if not is_opening(request.messages):
            return False
        margin = (await self.score_tools(request, ())).margin
        return margin is not None and _FIRM_MARGIN < margin < 0

    async def score_tools(self, request: Request, names: Sequence[str]) -> ToolScores:
        return await super().score_tools(replace(request, adapted=True), names)
