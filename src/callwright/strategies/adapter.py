"""`adapter`: switch on the general adapter, which teaches the default model to carry a job through."""

from collections.abc import Sequence
from dataclasses import replace

from callwright.core.model import Model, Reply, Request, ToolScores
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, may_call


class AdapterSettings(LayerSettings):
    """It has no settings, and does nothing for a model that the adapter does not fit."""

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        return Adapt(model) if model.capabilities.adaptable else model


class Adapt(Layer):
    """A request without tools stays with the model as it was."""

    async def complete(self, request: Request) -> Reply:
        return await self.model.complete(replace(request, adapted=may_call(request)))

    async def score_tools(self, request: Request, names: Sequence[str]) -> ToolScores:
        return await super().score_tools(replace(request, adapted=True), names)
