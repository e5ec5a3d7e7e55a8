"""`adapter`: switch on the general adapter, which teaches the default model to carry a job through."""

from collections.abc import Sequence
from dataclasses import replace

from callwright.core.model import Model, Reply, Request, ToolScores
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, may_call
from callwright.strategies.turns import answers_the_model, is_opening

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
        """The adapter also holds back, though less firmly, from writing a program, and asks on when it has enough.

        Such a request is left to the model's own weights. These call over a "no", so not where the selector hears one.
        """
        wanted = request.decision is not None and request.decision.best is not None
        if not (is_opening(request.messages) or (wanted and answers_the_model(request.messages))):
            return False
        margin = (await self.score_tools(request, ())).margin
        return margin is not None and _FIRM_MARGIN < margin < 0

    async def score_tools(self, request: Request, names: Sequence[str]) -> ToolScores:
        return await super().score_tools(replace(request, adapted=True), names)
