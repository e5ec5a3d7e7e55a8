"""`gate`: decide whether to call at all, since small models call on nearly everything."""

import asyncio
from collections.abc import Callable
from functools import partial

from pydantic import Field

from callwright.core.model import Model, Reply, Request
from callwright.core.tools import Catalogue
from callwright.strategies.layer import Layer, LayerSettings, Surroundings, may_call, noted
from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.messages import without_tools
from callwright.strategies.turns import Turn, current_turn

_NO_TOOL = "No tool is used for this message. Reply in a few sentences at most, and do not claim to have done anything."


class GateSettings(LayerSettings):
    threshold: float = Field(default=0.5, ge=0, le=1)
    """Below this probability that a tool is wanted, the model is offered none. Higher calls less."""
    embedder: str = Field(default=DEFAULT_EMBEDDER, min_length=1)
    """As for `retrieve`. The probabilities are calibrated for the default."""

    async def wrap(self, model: Model, surroundings: Surroundings) -> Model:
        return Gate(model, await asyncio.to_thread(self._judge), self.threshold)

    def _judge(self) -> Callable[[Turn, Catalogue], float | None]:
        from callwright.strategies.matching.evidence import turn_chance
        from callwright.strategies.matching.matcher import load_matcher

        return partial(turn_chance, load_matcher(self.embedder))


class Gate(Layer):
    def __init__(self, model: Model, chance: Callable[[Turn, Catalogue], float | None], threshold: float) -> None:
        super().__init__(model)
        self._chance = chance
        self._threshold = threshold

    async def complete(self, request: Request) -> Reply:
        turn = current_turn(request.messages)
        # Once work is under way, only the model can tell from the results whether it is finished.
        if not may_call(request) or request.tool_choice == "required" or turn.calls:
            return await self.model.complete(request)
        chance = await asyncio.to_thread(self._chance, turn, request.tools)
        if chance is None:
            return noted(await self.model.complete(request), "gate", "passed", why="not a request in English")
        if chance >= self._threshold:
            return noted(await self.model.complete(request), "gate", "opened", chance=round(chance, 3))
        reply = await self.model.complete(without_tools(request, _NO_TOOL))
        return noted(reply, "gate", "declined", chance=round(chance, 3))
