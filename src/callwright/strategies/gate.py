"""`gate`: offer no tool where none is wanted, since small models call on nearly everything."""

from typing import Any

from pydantic import Field, model_validator

from callwright.core.model import Model, Reply, Request
from callwright.models.selector import BASE_ENCODER
from callwright.strategies.detector import Detector
from callwright.strategies.directions import DirectionSettings
from callwright.strategies.layer import BuildContext, Layer, may_call, noted
from callwright.strategies.messages import without_tools

_NO_TOOL = "Reply to this message yourself, briefly and helpfully. Do not say that you have done anything."


class GateSettings(DirectionSettings):
    threshold: float = Field(default=0.1, ge=0, le=1)
    """Below this probability that a tool is wanted, the model is offered none. Higher calls less."""
    embedder: str = Field(default=BASE_ENCODER, min_length=1)
    """As for `retrieve`, whose setting wins. The probabilities are calibrated for the default."""

    @model_validator(mode="before")
    @classmethod
    def _midway_along_a_direction(cls, data: Any) -> Any:
        return {"threshold": 0.5, **data} if isinstance(data, dict) and data.get("direction") else data

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        if self.direction:
            return Detector(model, self.direction, self.threshold, _NO_TOOL)
        return Gate(model, self.threshold)


class Gate(Layer):
    def __init__(self, model: Model, threshold: float) -> None:
        super().__init__(model)
        self._threshold = threshold

    async def complete(self, request: Request) -> Reply:
        decision = request.decision
        if not may_call(request) or decision is None or request.tool_choice == "required":
            return await self.model.complete(request)
        # What follows a result can hang on its data, which is the model's to judge.
        if decision.after_result:
            return await self.model.complete(request)
        opened = decision.call >= self._threshold
        reply = await self.model.complete(request if opened else without_tools(request, _NO_TOOL))
        return noted(reply, "gate", "opened" if opened else "declined", chance=round(decision.call, 3))
