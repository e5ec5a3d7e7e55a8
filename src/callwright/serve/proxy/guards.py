"""Who may ask, how much, and how many at once."""

import asyncio
import hmac
import ipaddress
import re
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import Request

from callwright.core.limits import MEGABYTE
from callwright.serve.chat.errors import ApiError

_BODY_SECONDS = 60


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_caller(request: Request, api_key: str | None) -> None:
    if api_key is not None:
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        given = [key if scheme.lower() == "bearer" else "", request.headers.get("x-api-key", "")]
        if not any(hmac.compare_digest(each.strip().encode(), api_key.encode()) for each in given):
            message = "The API key is missing or wrong. Send it as 'Authorization: Bearer KEY'."
            raise ApiError(401, "invalid_api_key", message, headers={"www-authenticate": "Bearer"})
    elif (origin := request.headers.get("origin")) is not None:
        # Any site that the user visits can make the browser post to loopback.
        site = re.fullmatch(r"https?://\[?(.*?)\]?(?::\d+)?", origin)
        if origin == "null" or (site and not is_loopback(site[1])):
            raise ApiError(403, "foreign_origin", "Web pages of other sites are served only with --api-key.")


async def read_limited(request: Request, limit: int) -> bytes:
    too_large = ApiError(413, "request_too_large", f"The body is over {limit / MEGABYTE:g} MB (--max-body-mb).")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    content = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for piece in request.stream():
                content += piece
                if len(content) > limit:
                    raise too_large
    except TimeoutError:
        raise ApiError(408, "request_timeout", f"The body did not arrive within {_BODY_SECONDS} s.") from None
    return bytes(content)


class Queue:
    """A request takes a place before its body is read, which bounds memory, and then waits for a turn."""

    def __init__(self, concurrency: int, length: int) -> None:
        self.turn = asyncio.Semaphore(concurrency)
        self._free = concurrency + length

    @contextmanager
    def place(self) -> Iterator[None]:
        if not self._free:
            message = "Too many requests are waiting (--queue). Try again shortly."
            raise ApiError(429, "queue_full", message, headers={"retry-after": "1"})
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1
