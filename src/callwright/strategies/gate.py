"""`gate`: decide whether to call at all, since small models call on nearly everything."""

import asyncio
import math
from collections.abc import Callable
from functools import partial

from pydantic import Field

from callwright.core.model import Model, Reply, Request, Usage
from callwright.core.tools import Catalogue
from callwright.strategies.choose.ballot import eagerness
from callwright.strategies.detector import Detector
from callwright.strategies.directions import DirectionSettings
from callwright.strategies.layer import Layer, Surroundings, may_call, noted
from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.messages import without_tools
from callwright.strategies.turns import Turn, current_turn

JOINT_WEIGHTS = (1.0, 0.32, -0.6)
"""For the wording's log-odds, the model's own, and a constant. Fitted on the development sets; the constant
is then raised until they keep 97% of their calls, since a call wrongly withheld is the worse mistake."""

_BEYOND_DOUBT = 3.0
# Where the model cannot be heard first, a doubtful request goes to it, since it can still decline.
_BENEFIT_OF_DOUBT = 1.0
_NO_TOOL = "Reply to this message yourself, briefly and helpfully."


class GateSettings(DirectionSettings):
    threshold: float = Field(default=0.5, ge=0, le=1)
    """Below this probability that a tool is wanted, the model is offered none. Higher calls less."""
    embedder: str = Field(default=DEFAULT_EMBEDDER, min_length=1)
    """As for `retrieve`. The probabilities are calibrated for the default."""

    async def wrap(self, model: Model, surroundings: Surroundings) -> Model:
        if self.direction:
            return Detector(model, self.direction, self.threshold, _NO_TOOL)
        return Gate(model, await asyncio.to_thread(self._judge), self.threshold)

    def _judge(self) -> Callable[[Turn, Catalogue], float | None]:
        from callwright.strategies.matching.evidence import turn_odds
        from callwright.strategies.matching.matcher import load_matcher

        return partial(turn_odds, load_matcher(self.embedder))


class Gate(Layer):
    def __init__(self, model: Model, odds: Callable[[Turn, Catalogue], float | None], threshold: float) -> None:
        super().__init__(model)
        self._odds = odds
        self._threshold = threshold

    async def complete(self, request: Request) -> Reply:
        turn = current_turn(request.messages)
        # Once work is under way, only the model can tell from the results whether it is finished.
        if not may_call(request) or request.tool_choice == "required" or turn.calls:
            return await self.model.complete(request)
        odds = await asyncio.to_thread(self._odds, turn, request.tools)
        if odds is None:
            return noted(await self.model.complete(request), "gate", "passed", why="not a request in English")
        spent = Usage()
        if self.capabilities.scoring and request.relevance and abs(odds) < _BEYOND_DOUBT:
            eager, spent = await eagerness(self, request, request.relevance[0])
            odds = sum(weight * value for weight, value in zip(JOINT_WEIGHTS, (odds, eager, 1), strict=True))
        elif not (self.capabilities.scoring and request.relevance):
            odds += _BENEFIT_OF_DOUBT
        chance = (1 + math.tanh(odds / 2)) / 2
        if chance >= self._threshold:
            return noted(await self.model.complete(request), "gate", "opened", spent, chance=round(chance, 3))
        reply = await self.model.complete(without_tools(request, _NO_TOOL))
        return noted(reply, "gate", "declined", spent, chance=round(chance, 3))
