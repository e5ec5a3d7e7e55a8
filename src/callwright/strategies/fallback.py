"""`fallback`: send a request to a larger model where the selector is unsure, or the small model's reply is no use."""

from dataclasses import asdict, replace

from pydantic import Field, field_validator

from callwright.core.errors import ModelError
from callwright.core.model import Model, Reply, Request
from callwright.models.backends import parse_spec
from callwright.strategies.constrain import ConstrainSettings
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, may_call, noted, superseded, unstreamed
from callwright.strategies.repair import RepairSettings
from callwright.strategies.validity import is_valid


class FallbackSettings(LayerSettings):
    model: str = Field(min_length=1)
    """The larger model's spec."""
    threshold: float = Field(default=0.6, ge=0, le=1)
    """Below this confidence of the selector's, the larger model answers. At 0, only an invalid reply goes to it."""

    @field_validator("model")
    @classmethod
    def _holds_no_secret(cls, model: str) -> str:
        if parse_spec(model).shown != model.strip() and any(sign in model.partition("://")[2] for sign in "@?"):
            raise ValueError("a strategy is stored with each run, so its model's URL cannot hold a key")
        return model

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        larger = await context.open(self.model)
        for settings in (RepairSettings(), ConstrainSettings(when="never")):
            larger = await settings.wrap(larger, context)
        return Fallback(model, larger, self)


class Fallback(Layer):
    def __init__(self, model: Model, larger: Model, settings: FallbackSettings) -> None:
        super().__init__(model)
        self._larger, self._settings = larger, settings

    async def complete(self, request: Request) -> Reply:
        if not may_call(request):
            return await self.model.complete(request)
        if request.decision and request.decision.confidence < self._settings.threshold:
            reply = await self._larger.complete(replace(request, decision=None))
            return noted(reply, "fallback", "escalated", **self._facts(reply, "unsure"))
        first = await self.model.complete(request)
        if first.problem not in ("malformed", "empty") and is_valid(first, request.tools):
            return first
        try:
            reply = await self._larger.complete(unstreamed(request))
        except ModelError as error:
            if error.fatal:
                raise
            return noted(first, "fallback", "failed", why=error.cause)
        return superseded(first, reply, "fallback", "escalated", **self._facts(reply, "invalid"))

    def _facts(self, reply: Reply, why: str) -> dict[str, object]:
        return {"why": why, "model": parse_spec(self._settings.model).shown, "usage": asdict(reply.usage)}
