"""One request in OpenAI's shape, through the strategy, to one completion."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any

from callwright.core.model import Listener, Model, Note, Reply, Request, Sampling
from callwright.core.tools import Catalogue
from callwright.models.backends import ModelOptions
from callwright.serve.chat.replies import CallIds, completion_of, wants_calls
from callwright.serve.chat.requests import read_request
from callwright.strategies import Strategy
from callwright.strategies.layer import Layer

_own_replies: ContextVar[list[dict[str, Any]]] = ContextVar("own_replies")


@dataclass(frozen=True, slots=True)
class Answer:
    completion: dict[str, Any]
    notes: tuple[Note, ...] = ()
    own_replies: list[dict[str, Any]] = field(default_factory=list)
    """Each message that the model wrote on the way, before any strategy saw it."""

    @property
    def actions(self) -> list[str]:
        return list(dict.fromkeys(f"{note.strategy}.{note.action}" for note in self.notes))


class ChatService:
    def __init__(self, model: Model, name: str, defaults: Sampling, kind: str = "") -> None:
        """`kind` is that of the model's spec, which decides whether it can be sent media and asked for logprobs."""
        self.name = name
        self._model = model
        self._defaults = defaults
        self._kind = kind
        self._ids = CallIds()

    @classmethod
    @asynccontextmanager
    async def open(
        cls, bare: Model, strategy: Strategy, options: ModelOptions, name: str, defaults: Sampling, kind: str = ""
    ) -> AsyncIterator["ChatService"]:
        async with strategy.wrap(_Recorder(bare), options) as model:
            yield cls(model, name, defaults, kind)

    async def answer(self, body: dict[str, Any], listener: Listener | None = None) -> Answer:
        """Raises ApiError for a bad request, and ModelError where the model gave no reply."""
        asked = read_request(body, self._defaults, self._kind)
        if listener and asked.stop:
            listener = _BeforeStop(listener, asked.stop)
        own: list[dict[str, Any]] = []
        token = _own_replies.set(own)
        try:
            reply = await self._reply(replace(asked.request, listener=listener))
        finally:
            _own_replies.reset(token)
        return Answer(completion_of(reply, asked, self.name, self._ids), reply.notes, own)

    async def _reply(self, request: Request) -> Reply:
        """With both tools and a schema, the schema is for the final answer: held to it, a model could not call."""
        if request.schema is None or not wants_calls(request):
            return await self._model.complete(request)
        free = await self._model.complete(replace(request, schema=None, listener=None))
        if free.calls or request.tool_choice == "required":
            return free
        held = await self._model.complete(replace(request, tools=Catalogue()))
        return replace(held, usage=free.usage + held.usage, notes=free.notes + held.notes)


class _Recorder(Layer):
    async def complete(self, request: Request) -> Reply:
        reply = await self.model.complete(request)
        _own_replies.get([]).append(reply.raw)
        return reply


class _BeforeStop:
    """Passes text on up to a stop sequence, and holds back an end that may be the start of one."""

    def __init__(self, listener: Listener, stop: tuple[str, ...]) -> None:
        self._listener = listener
        self._stop = stop
        self._held = ""

    def __call__(self, kind: Any, piece: str) -> None:
        if kind != "text":
            return self._listener(kind, piece)
        text = self._held + piece
        found = (at for stop in self._stop if (at := text.find(stop)) >= 0)
        safe = max(0, min([len(text) - max(map(len, self._stop)) + 1, *found]))
        self._held = text[safe:]
        return self._listener(kind, text[:safe]) if safe else None
