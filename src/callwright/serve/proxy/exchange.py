"""The reply to one HTTP request: JSON, or a stream of events."""

import asyncio
import json
from collections.abc import Coroutine
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from callwright.serve.proxy.errors import ApiError

_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-cache"),
    (b"x-accel-buffering", b"no"),
]


class Exchange:
    """A stream starts with its first event, so that a failure before then still gets its own status."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.request = Request(scope, receive)
        self._send = send
        self._streaming = False
        self._response: Response | None = None

    def reply(self, document: object, status: int = 200, headers: dict[str, str] | None = None) -> None:
        # As ASCII, since half a surrogate pair has no UTF-8.
        self._response = Response(json.dumps(document), status, headers, "application/json")

    async def fail(self, error: ApiError) -> None:
        if self._streaming:
            await self.stream(b"\n" + event(error.to_openai()))
        else:
            self.reply(error.to_openai(), error.status, error.headers)

    async def stream(self, content: bytes) -> None:
        if not self._streaming:
            self._streaming = True
            await self._send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        await self._send({"type": "http.response.body", "body": content, "more_body": True})

    async def finish(self) -> None:
        if self._streaming:
            await self._send({"type": "http.response.body", "body": b""})
        elif self._response:
            await self._response(self.request.scope, self.request.receive, self._send)

    async def left(self) -> None:
        """Returns once the client has gone. For use after the body is read."""
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


def event(document: object) -> bytes:
    return f"data: {json.dumps(document)}\n\n".encode()


async def unless(interruption: Coroutine[Any, Any, object], work: Coroutine[Any, Any, None]) -> bool:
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
