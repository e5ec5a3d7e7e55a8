"""`ground`: paths, addresses, ids and days come from the conversation, and not from the model's imagination."""

from dataclasses import replace

from callwright.core.model import Model, Reply, Request
from callwright.strategies.ground.arguments import grounded
from callwright.strategies.ground.known import Known
from callwright.strategies.layer import Layer, LayerSettings, Surroundings, may_call, noted


class GroundSettings(LayerSettings):
    async def wrap(self, model: Model, surroundings: Surroundings) -> Model:
        return Ground(model)


class Ground(Layer):
    async def complete(self, request: Request) -> Reply:
        reply = await self.model.complete(request)
        if not may_call(request) or reply.problem:
            return reply
        known, changes = Known(request.messages), list[str]()
        calls = tuple(
            grounded(call, request.tools, known, changes, alone=len(reply.calls) == 1) for call in reply.calls
        )
        return noted(replace(reply, calls=calls), "ground", "corrected", changes=changes) if changes else reply
