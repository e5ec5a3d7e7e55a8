"""The layer that asks the selector once for each request. `retrieve`, `gate`, `choose` and `fallback` act on it."""

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING

from callwright.core.model import Model, Reply, Request
from callwright.strategies.layer import Layer, may_call, noted
from callwright.strategies.retrieve import RetrieveSettings

if TYPE_CHECKING:
    from callwright.models.selector.selector import Selector


class Select(Layer):
    def __init__(self, model: Model, selector: "Selector") -> None:
        super().__init__(model)
        self._selector = selector

    @classmethod
    async def around(cls, model: Model, settings: RetrieveSettings) -> "Select":
        from callwright.models.selector.selector import Selector

        return cls(
            model, await asyncio.to_thread(Selector, settings.embedder, settings.examples, settings.no_call_examples)
        )

    async def complete(self, request: Request) -> Reply:
        if not may_call(request):
            return await self.model.complete(request)
        decision = await asyncio.to_thread(self._selector.decide, request.messages, request.tools)
        reply = await self.model.complete(replace(request, decision=decision))
        return noted(reply, "selector", "decided", tool=decision.best, confidence=round(decision.confidence, 4))
