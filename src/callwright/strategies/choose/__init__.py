"""`choose`: pick the tool first, then ask for its arguments with that tool's schema alone."""

import asyncio
from collections.abc import Callable

from pydantic import Field

from callwright.core.model import Model, Reply, Request
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, may_call
from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.messages import last_request
from callwright.strategies.turns import is_opening


class ChooseSettings(LayerSettings):
    retrieval_weight: float = Field(default=1.0, ge=0)
    """How much `retrieve`'s scores count beside the model's likelihoods, as a multiple of the fitted weight."""

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        from callwright.strategies.choose.by_likelihood import ChooseByLikelihood
        from callwright.strategies.choose.by_name import ChooseByName
        from callwright.strategies.matching.matcher import load_matcher

        matcher = await asyncio.to_thread(load_matcher, DEFAULT_EMBEDDER)
        scoring = model.capabilities.scoring
        chooser = ChooseByLikelihood(model, self.retrieval_weight) if scoring else ChooseByName(model)
        return Choose(model, chooser, matcher.legible)


class Choose(Layer):
    """Chooses only where that was measured to help: for the first message, in English."""

    def __init__(self, model: Model, chooser: Model, english_part: Callable[[str], str]) -> None:
        super().__init__(model)
        self._chooser = chooser
        self._english_part = english_part

    async def complete(self, request: Request) -> Reply:
        messages = request.messages
        helps = may_call(request) and is_opening(messages) and self._english_part(last_request(messages)).strip()
        return await (self._chooser if helps else self.model).complete(request)
