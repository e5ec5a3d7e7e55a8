"""Model work that candidates share."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import fields
from typing import Any, TypeVar, cast

from callwright.core.model import LayerVector, Model, Projection, Reply, Request, ToolScores
from callwright.strategies.layer import Layer

_T = TypeVar("_T")


class CachingModel(Layer):
    """Asks the model each question once. Errors are not kept."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._answers: dict[bytes, Any] = {}
        self.asked = 0
        self.reused = 0

    async def complete(self, request: Request) -> Reply:
        return await self._once(super().complete, request)

    async def score_tools(self, request: Request, names: Sequence[str]) -> ToolScores:
        return await self._once(super().score_tools, request, list(names))

    async def project(self, request: Request, onto: LayerVector) -> Projection:
        return await self._once(super().project, request, onto)

    async def _once(self, ask: Callable[..., Awaitable[_T]], *question: object) -> _T:
        key = hashlib.sha256(ascii([ask.__name__, *map(_content, question)]).encode()).digest()
        if key in self._answers:
            self.reused += 1
        else:
            self._answers[key] = await ask(*question)
            self.asked += 1
        return cast(_T, self._answers[key])


def _content(part: object) -> object:
    """The decision passes between layers, and no model reads it. A listener does not change the reply."""
    if not isinstance(part, Request):
        return part
    unread = ("decision", "listener")
    shown = {field.name: getattr(part, field.name) for field in fields(part) if field.name not in unread}
    return shown | {"tools": part.tools.fingerprint}
