"""What every model behind HTTP has in common. A protocol says how to write a request and read a reply."""

import json
import logging
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from callwright.core.messages import Message
from callwright.core.model import Capabilities, Reply, Request, Usage
from callwright.core.tools import Catalogue
from callwright.models.backends.endpoint import Endpoint
from callwright.models.backends.names import own_names, safe_name, safe_names, sends_safe_names
from callwright.models.backends.options import ModelOptions
from callwright.models.backends.spec import ModelSpec
from callwright.models.backends.streams import ChunkJoiner
from callwright.models.dialects import read_reply

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class RawReply:
    """A reply as delivered, before its calls are read."""

    message: dict[str, Any]
    """In OpenAI's shape."""
    finish_reason: str
    usage: Usage
    extra: dict[str, Any] = field(default_factory=dict)
    """The chat completion around the message."""


class ServerModel(ABC):
    asked_context = 0
    """Tokens, where the protocol lets a request say."""
    joiner: type[ChunkJoiner]

    def __init__(self, spec: ModelSpec, options: ModelOptions, endpoint: Endpoint) -> None:
        self.spec = spec
        self.options = options
        self.endpoint = endpoint
        self._safe = sends_safe_names(spec.kind, options)
        self._warned: set[str] = set()

    @property
    @abstractmethod
    def capabilities(self) -> Capabilities: ...

    @abstractmethod
    def write(self, request: Request) -> dict[str, Any]:
        """The request's body, but for the model's name and the tools."""

    @abstractmethod
    def read(self, document: dict[str, Any]) -> RawReply:
        """Raises UnusableReplyError where the document holds no reply."""

    def readable(self, tools: Catalogue) -> Catalogue:
        """The tools with schemas that this server can read."""
        return tools

    async def cutting_context(self) -> int | None:
        """The context, in tokens, of a server that is known to cut what does not fit."""
        return None

    async def complete(self, request: Request) -> Reply:
        answer = await self._ask(request)
        # vLLM can report a finished call where the limit cut the reply off.
        at_limit = answer.usage.completion_tokens == request.sampling.max_tokens
        reply = read_reply(
            answer.message,
            "length" if at_limit and answer.finish_reason == "tool_calls" else answer.finish_reason,
            request.tools,
            aliases=own_names(request.tools) if self._safe else None,
            expect_native=bool(request.tools) and request.schema is None,
            request=request,
        )
        return replace(reply, usage=answer.usage, extra=answer.extra if request.delivering else {})

    async def _ask(self, request: Request) -> RawReply:
        names = [*request.tools.names, *(own_names(request.tools) if self._safe else ())]
        joiner = self.joiner(request.listener, names) if request.listener else None
        fields = {"model": self.spec.name, **self.write(self._respelled(request)), "stream": joiner is not None}
        body = json.dumps(fields).encode()
        if request.tools:
            body = b'%s, "tools": %s}' % (body[:-1], tools_json(self.readable(request.tools), self._safe))
        return await self.endpoint.post(body, self.read, joiner)

    def warn_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            _log.warning("%s", warning)

    def _respelled(self, request: Request) -> Request:
        if not self._safe or not any(message.calls or message.name for message in request.messages):
            return request
        names = safe_names(request.tools)
        return replace(request, messages=tuple(_respell(message, names) for message in request.messages))


@lru_cache(maxsize=16)
def tools_json(tools: Catalogue, safe: bool) -> bytes:
    """Kept, because the catalogue is most of every request and seldom changes."""
    sent = [replace(tool, name=safe_names(tools)[tool.name]) for tool in tools] if safe else tools
    return json.dumps([tool.to_wire() for tool in sent], separators=(",", ":")).encode()


def count(figures: object, *path: str) -> int:
    """The count at a path in a server's figures; 0 where it is absent or no count."""
    for key in path:
        figures = figures.get(key) if isinstance(figures, dict) else None
    return int(figures) if isinstance(figures, int | float) and 0 < figures < 2**53 else 0


def _respell(message: Message, names: dict[str, str]) -> Message:
    calls = tuple(replace(call, name=names.get(call.name) or safe_name(call.name)) for call in message.calls)
    if message.role != "tool" or not message.name:
        return replace(message, calls=calls)
    return replace(message, name=names.get(message.name) or safe_name(message.name))
