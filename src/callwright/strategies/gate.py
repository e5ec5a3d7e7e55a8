"""`gate`: decide whether to call at all, since small models call on nearly everything."""

import asyncio
import math
from collections.abc import Callable
from functools import partial

from pydantic import Field

from callwright.core.model import Model, Reply, Request, Usage
from callwright.core.tools import Catalogue
from callwright.strategies.choose.ballot import log_odds
from callwright.strategies.detector import Detector
from callwright.strategies.directions import DirectionSettings
from callwright.strategies.layer import BuildContext, Layer, may_call, noted
from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.messages import without_tools
from callwright.strategies.turns import Turn, current_turn, is_opening

LENIENCE = 1.3
"""Added to the wording's log-odds, since a call wrongly withheld is the worse mistake."""

_NO_TOOL = "Reply to this message yourself, briefly and helpfully."


class GateSettings(DirectionSettings):
    threshold: float = Field(default=0.5, ge=0, le=1)
    """Below this probability that a tool is wanted, the model is offered none. Higher calls less."""
    embedder: str = Field(default=DEFAULT_EMBEDDER, min_length=1)
    """As for `retrieve`. The probabilities are calibrated for the default."""

    async def wrap(self, model: Model, context: BuildContext) -> Model:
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
        # Later messages lean on earlier ones, as "yes, go ahead" does, and the gate reads only the last.
        if not may_call(request) or request.tool_choice == "required" or not is_opening(request.messages):
            return await self.model.complete(request)
        odds = await asyncio.to_thread(self._odds, turn, request.tools)
        spent = Usage()
        if odds is None:
            return noted(await self.model.complete(request), "gate", "passed", why="not a request in English")
        odds += LENIENCE
        if odds > 0 and self.capabilities.scoring and len(request.tools) == 1:
            # The model often knows that a lone tool does not fit. `choose` must not then force a call.
            scores = await self.score_tools(request, [])
            odds, spent = min(odds, log_odds(scores.call)), spent + scores.usage
        chance = (1 + math.tanh(odds / 2)) / 2
        if chance >= self._threshold:
            return noted(await self.model.complete(request), "gate", "opened", spent, chance=round(chance, 3))
        reply = await self.model.complete(without_tools(request, _NO_TOOL))
        return noted(reply, "gate", "declined", spent, chance=round(chance, 3))
