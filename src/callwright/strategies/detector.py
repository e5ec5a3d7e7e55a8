"""`gate` with a direction: where the request lies along it decides whether the model is offered tools."""

import math

from callwright.core.model import Model, Reply, Request
from callwright.strategies.directions import direction_for, unit
from callwright.strategies.layer import Layer, may_call, noted
from callwright.strategies.messages import without_tools
from callwright.strategies.turns import is_opening

_STEEPNESS = 2.0
"""Log-odds from the analysis prompts to the execution prompts. Thresholds of 0.1 to 0.9 then span twice that way."""


def chance_at(position: float) -> float:
    """A scale for `threshold`, which is 0.5 midway between the study's two sides. It is not calibrated."""
    return (1 + math.tanh(_STEEPNESS * (position - 0.5) / 2)) / 2


class Detector(Layer):
    def __init__(self, model: Model, path: str, threshold: float, instruction: str) -> None:
        """`instruction` is what the model is told in place of the tools."""
        super().__init__(model)
        self._direction = direction_for(model, path)
        self._unit = unit(self._direction)
        self._threshold = threshold
        self._instruction = instruction

    async def complete(self, request: Request) -> Reply:
        if not may_call(request) or request.tool_choice == "required" or not is_opening(request.messages):
            return await self.model.complete(request)
        projection = await self.project(request, self._unit)
        position = self._direction.position(projection.value)
        opened = (chance := chance_at(position)) >= self._threshold
        reply = await self.model.complete(request if opened else without_tools(request, self._instruction))
        facts = {"chance": round(chance, 3), "position": round(position, 3)}
        return noted(reply, "gate", "opened" if opened else "declined", projection.usage, **facts)
