"""One chat request over HTTP, from its body to its JSON or its stream, in whichever protocol."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from sse_starlette import EventSourceResponse, ServerSentEvent
from sse_starlette.sse import AppStatus
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from callwright.core.errors import CallwrightError, ModelError
from callwright.serve.chat import Answer, ChatService
from callwright.serve.chat.errors import ApiError, invalid
from callwright.serve.chat.requests import check_body, read_json
from callwright.serve.proxy.guards import Queue, check_caller, read_limited
from callwright.serve.proxy.metrics import Metrics
from callwright.serve.proxy.protocols.base import Event, Kind, Protocol
from callwright.serve.proxy.protocols.completions import Completions
from callwright.serve.proxy.relay import Relay
from callwright.serve.proxy.settings import ProxySettings
from callwright.serve.proxy.traffic import TrafficLog

ACTIONS_HEADER = "x-callwright-actions"
_CLIENT_LEFT = 499

_Part = tuple[Kind, str] | bytes | Answer | ApiError | None
"""A piece of prose, lines that pass through, or the end: the answer, a failure, or None after lines."""

_log = logging.getLogger(__name__)

# The library would end every stream at the first signal. Ours get their seconds of grace, and then an error.
AppStatus.disable_automatic_graceful_drain()


@dataclass(frozen=True, slots=True)
class Shared:
    chat: ChatService
    relay: Relay | None
    traffic: TrafficLog | None
    settings: ProxySettings
    queue: Queue
    metrics: Metrics
    closing: asyncio.Event


class ChatRoute:
    def __init__(self, path: str, protocol: Callable[[], Protocol], shared: Shared) -> None:
        self._path, self._protocol, self._shared = path, protocol, shared

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        metrics = self._shared.metrics
        exchange = _Exchange(Request(scope, receive), self._protocol(), self._shared)
        work = asyncio.create_task(exchange.work())
        try:
            with metrics.in_progress.track_inprogress(), metrics.seconds.labels(self._path).time():
                await (await exchange.response())(scope, receive, send)
        finally:
            work.cancel()
            metrics.requests.labels(self._path, exchange.status).inc()
            await asyncio.wait([work])


class _Exchange:
    """A stream starts with its first event, so that a failure before then still gets its own status."""

    def __init__(self, request: Request, protocol: Protocol, shared: Shared) -> None:
        self._request, self._protocol, self._shared = request, protocol, shared
        self._parts: asyncio.Queue[_Part] = asyncio.Queue()
        self._streams = False
        self.status = 200

    async def work(self) -> None:
        try:
            if not await _unless(self._shared.closing.wait(), self._read_and_answer()):
                raise ApiError(503, "shutting_down", "The server is shutting down.")
        except Exception as error:
            failure = _api_error(error)
            self.status = failure.status
            self._parts.put_nowait(failure)

    async def response(self) -> Response:
        first = await self._parts.get()
        if isinstance(first, ApiError):
            return json_response(self._protocol.error(first), first.status, first.headers)
        headers = {ACTIONS_HEADER: "pending" if isinstance(first, tuple) else _actions(first)}
        if isinstance(first, Answer) and not self._streams:
            return json_response(self._protocol.whole(first.completion), headers=headers)
        if self._protocol.framing == "lines":
            return StreamingResponse(self._frames(first), headers=headers, media_type="application/x-ndjson")
        # A ping could land inside an event that passes through line by line.
        ping = 0 if isinstance(first, bytes) else None
        return EventSourceResponse(self._frames(first), headers=headers, sep="\n", ping=ping)

    async def _read_and_answer(self) -> None:
        shared = self._shared
        check_caller(self._request, shared.settings.api_key)
        with shared.queue.place():
            given = read_json(await read_limited(self._request, shared.settings.max_body_bytes))
            try:
                body = self._protocol.read(given)
            except (KeyError, TypeError, AttributeError) as error:
                raise invalid(
                    None, f"A message or a tool lacks a field, or has one of the wrong type: {error}."
                ) from None
            check_body(body)
            self._streams = bool(body.get("stream"))
            if not await _unless(self._left(), self._answer(body)):
                raise ClientDisconnect

    async def _answer(self, body: dict[str, Any]) -> None:
        shared, put = self._shared, self._parts.put_nowait
        async with shared.queue.turn:
            if shared.relay and isinstance(self._protocol, Completions) and shared.relay.takes(body):
                answer = await self._pass_on(body, shared.relay)
            else:
                answer = await shared.chat.answer(body, (lambda *piece: put(piece)) if self._streams else None)
        if shared.traffic:
            shared.traffic.record(body, answer)
        if answer:
            shared.metrics.count(answer)
        put(answer)

    async def _pass_on(self, body: dict[str, Any], relay: Relay) -> Answer | None:
        if not self._streams:
            return Answer(await relay.complete(body))
        async with aclosing(relay.stream(body)) as pieces:
            async for piece in pieces:
                if isinstance(piece, dict):
                    return Answer(piece)
                self._parts.put_nowait(piece)
        return None

    async def _frames(self, part: _Part) -> AsyncIterator[bytes]:
        protocol, live = self._protocol, isinstance(part, tuple)
        while isinstance(part, tuple | bytes):
            yield part if isinstance(part, bytes) else self._framed(protocol.stream(*part))
            part = await self._parts.get()
        if isinstance(part, ApiError):
            yield (b"" if live else b"\n") + self._framed([protocol.stream_error(part)])
        elif part:
            if live and protocol.framing != "lines":
                yield ServerSentEvent(comment=f"{ACTIONS_HEADER}: {_actions(part)}", sep="\n").encode()
            yield self._framed(protocol.finish(part.completion))
            if protocol.framing == "data":
                yield ServerSentEvent("[DONE]", sep="\n").encode()

    def _framed(self, events: Iterable[Event]) -> bytes:
        if self._protocol.framing == "lines":
            return "".join(f"{json.dumps(event)}\n" for event in events).encode()
        named = self._protocol.framing == "named"
        return b"".join(
            ServerSentEvent(json.dumps(event), event=event["type"] if named else None, sep="\n").encode()
            for event in events
        )

    async def _left(self) -> None:
        """Returns once the client has gone. For use after the body is read."""
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


def json_response(document: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    # As ASCII, since half a surrogate pair has no UTF-8.
    return Response(json.dumps(document), status, headers, "application/json")


def _actions(part: _Part) -> str:
    return ", ".join(part.actions if isinstance(part, Answer) else ()) or "none"


async def _unless(interruption: Coroutine[Any, Any, object], work: Coroutine[Any, Any, None]) -> bool:
    """Does the work, or stops it where the interruption comes first. True where it was done."""
    working, waiting = asyncio.create_task(work), asyncio.create_task(interruption)
    try:
        await asyncio.wait([working, waiting], return_when=asyncio.FIRST_COMPLETED)
    finally:
        waiting.cancel()
        working.cancel()
        await asyncio.wait([working])
    if working.cancelled():
        return False
    working.result()
    return True


def _api_error(error: Exception) -> ApiError:
    if isinstance(error, ApiError):
        return error
    if isinstance(error, ClientDisconnect):
        return ApiError(_CLIENT_LEFT, "client_left", "The client closed the connection.")
    if not isinstance(error, CallwrightError):
        _log.error("A request met a fault in Callwright.", exc_info=error)
        return ApiError(500, "internal_error", "Callwright met a fault. Its standard error has the details.")
    _log.warning("A request failed: %s", "".join(filter(str.isprintable, str(error))))
    return ApiError.of(error) if isinstance(error, ModelError) else ApiError(500, "strategy_error", str(error))
