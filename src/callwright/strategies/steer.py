"""`steer`: add the tool-call direction to the model's residual where it decides, or remove it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from pydantic import Field, model_validator

from callwright.core.model import LayerVector, Model, Reply, Request, ToolScores
from callwright.strategies.directions import DirectionSettings, direction_for, scaled
from callwright.strategies.layer import BuildContext, Layer, may_call, noted
from callwright.strategies.turns import current_turn


class SteerSettings(DirectionSettings):
    gain: float = Field(default=1.0, ge=-100, le=100)
    """The multiple of the direction to add. Above 0 calls more, and below 0 calls less."""
    after_results: bool = True
    """Also steer the replies that follow a tool's result."""

    @model_validator(mode="after")
    def _has_direction(self) -> Self:
        if self.direction is None:
            raise ValueError(
                "steer needs the direction that 'callwright study' finds. Name it in a strategy file, as in "
                "'steer: {direction: study/vector.safetensors, gain: -1}'"
            )
        return self

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        assert self.direction
        return Steer(model, scaled(direction_for(model, self.direction), self.gain), self)


class Steer(Layer):
    def __init__(self, model: Model, vector: LayerVector, settings: SteerSettings) -> None:
        super().__init__(model)
        self._vector = vector
        self._settings = settings

    async def complete(self, request: Request) -> Reply:
        if not self._applies(request):
            return await self.model.complete(request)
        reply = await self.model.complete(replace(request, steering=self._vector))
        return noted(reply, "steer", "steered", gain=self._settings.gain)

    async def score_tools(self, request: Request, names: Sequence[str]) -> ToolScores:
        steered = replace(request, steering=self._vector) if self._applies(request) else request
        return await super().score_tools(steered, names)

    def _applies(self, request: Request) -> bool:
        """A call that is required or begun leaves nothing to decide, and steering could only harm its arguments."""
        undecided = may_call(request) and request.tool_choice == "auto" and not request.begun
        wanted = self._settings.after_results or not current_turn(request.messages).calls
        return undecided and wanted and self._settings.gain != 0
