"""One server's chat route: posting JSON within a time and a size, and trying again where that can help."""

import asyncio
import json
import logging
import time
import urllib.request
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

import httpx2

from callwright.core.errors import InputError, ModelError
from callwright.core.limits import MAX_REPLY_BYTES
from callwright.models.backends.backoff import asked_wait, backoff
from callwright.models.backends.failures import diagnose
from callwright.models.backends.keys import Credentials
from callwright.models.backends.options import ModelOptions
from callwright.models.backends.spec import ModelSpec, shown_url
from callwright.models.backends.streams import ChunkJoiner

LONGEST_WAIT = 600
"""Seconds. Where a server asks for more, it is better to stop and resume later."""
LONGEST_SILENCE = 3600
"""Seconds of nothing but time-outs, after which a server counts as gone."""
_SILENT_REQUESTS = 10
"""So many in a row, since a long `--timeout` can fill that time with one hard case."""

_log = logging.getLogger(__name__)
_T = TypeVar("_T")


class UnusableReplyError(Exception):
    """A success status came with something other than a reply. It carries the error inside, if there is one."""

    def __init__(self, error: object = None) -> None:
        self.error = error


class Endpoint:
    def __init__(self, spec: ModelSpec, options: ModelOptions) -> None:
        self._options = options
        self._credentials = Credentials(spec, options.api_key_env)
        self._shown = shown_url(spec.chat_url)
        self._headers = {
            "content-type": "application/json",
            "accept": "application/json",
            "accept-encoding": "identity",
            "user-agent": "callwright",
            **self._credentials.headers,
        }
        self._paused_until = 0.0
        self._silent_since = 0.0
        self._timeouts = 0
        try:
            self.url = httpx2.URL(spec.chat_url)
            # A bare transport follows no redirect and logs no URL, either of which could give a key away.
            self._transport = httpx2.AsyncHTTPTransport(
                proxy=_proxy(spec), limits=httpx2.Limits(max_connections=None, max_keepalive_connections=None)
            )
        except (httpx2.InvalidURL, ValueError, ImportError, OSError) as error:
            raise InputError(
                f"{self._shown} cannot be used ({type(error).__name__}). "
                "Check the URL, and HTTP_PROXY, HTTPS_PROXY and SSL_CERT_FILE if they are set."
            ) from None

    async def close(self) -> None:
        await self._transport.aclose()

    async def post(self, body: bytes, read: Callable[[dict[str, Any]], _T], joiner: ChunkJoiner | None = None) -> _T:
        """Raises ModelError once the retries are spent. `read` may raise UnusableReplyError.

        `joiner` takes the reply if it comes as a stream. One that has begun is not tried again.
        """
        attempt = 0
        while True:
            while (pause := self._paused_until - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            try:
                return self._interpret(*await self._exchange("POST", self.url, body, joiner), read)
            except ModelError as error:
                if not error.retry or attempt >= self._options.retries or (joiner and joiner.begun):
                    raise
            if self._paused_until <= time.monotonic():
                await asyncio.sleep(backoff(attempt))
            attempt += 1

    async def look_up(self, path: str) -> Any:
        """The JSON at another path of this server, or None: no server has to offer more than chat."""
        try:
            response, text = await self._exchange("GET", self.url.copy_with(path=path), b"")
            return json.loads(text) if response.is_success else None
        except (ModelError, ValueError, RecursionError):
            return None

    async def _exchange(
        self, method: str, url: httpx2.URL, body: bytes, joiner: ChunkJoiner | None = None
    ) -> tuple[httpx2.Response, str]:
        headers = self._headers | ({"accept": "text/event-stream, application/json"} if joiner else {})
        request = httpx2.Request(method, url, headers=headers, content=body)
        response = None
        try:
            # One deadline for the whole exchange: a time-out per read never ends a reply that trickles.
            async with asyncio.timeout(self._options.timeout):
                response = await self._transport.handle_async_request(request)
                response.request = request
                chunks = _chunks(response) if joiner else None
                text = await (self._joined(chunks, joiner) if chunks and joiner else self._text(response))
                self._timeouts = 0
                return response, text
        except TimeoutError:
            raise self._timed_out() from None
        except (httpx2.HTTPError, OSError) as error:
            raise self._broken(error, answered=response is not None) from None
        finally:
            if response is not None:
                await response.aclose()

    async def _text(self, response: httpx2.Response) -> str:
        content = bytearray()
        async for chunk in response.aiter_bytes():
            content += chunk
            self._check_size(len(content))
        return content.decode("utf-8-sig", errors="replace")

    async def _joined(self, chunks: AsyncIterator[str], joiner: ChunkJoiner) -> str:
        """The whole reply as JSON, or else the chunk that is an error or cannot be read."""
        size, closed = 0, False
        async for text in chunks:
            self._check_size(size := size + len(text))
            closed = closed or text == "[DONE]"
            if closed or not text.strip():
                continue
            chunk = self._document(text)
            if chunk is None or chunk.get("error") or chunk.get("object") == "error":
                return text
            joiner.add(chunk)
        return json.dumps(joiner.document(closed=closed))

    def _check_size(self, size: int) -> None:
        if size > MAX_REPLY_BYTES:
            message = f"{self._shown} sent more than {MAX_REPLY_BYTES >> 20} MB in one reply."
            raise ModelError("server_error", message, advice="Check that the server honours --max-tokens.")

    def _document(self, text: str) -> dict[str, Any] | None:
        try:
            document = json.loads(self._credentials.hide_in_reply(text))
        except (ValueError, RecursionError):
            return None
        return document if isinstance(document, dict) else None

    def _timed_out(self) -> ModelError:
        message = f"{self._shown} gave no whole reply in {self._options.timeout:g} s."
        if not self._timeouts:
            self._silent_since = time.monotonic() - self._options.timeout
            if self._options.retries:
                _log.warning("%s Trying again.", message)
        self._timeouts += 1
        silence = time.monotonic() - self._silent_since
        if silence > LONGEST_SILENCE and self._timeouts >= _SILENT_REQUESTS:
            advice = f"It has answered nothing for {silence / 60:.0f} minutes. Restart it, or raise --timeout."
            return ModelError("timeout", message, advice=advice, fatal=True)
        return ModelError("timeout", message, advice="Raise --timeout, or lower --concurrency.", retry=True)

    def _broken(self, error: Exception, *, answered: bool) -> ModelError:
        reason = self._quote(str(error) or type(error).__name__)
        if answered:
            return ModelError("server_error", f"The reply from {self._shown} broke off: {reason}", retry=True)
        return ModelError(
            "unreachable",
            f"No answer from {self._shown}: {reason}",
            advice="Check that the server is running, and the URL's scheme, host and port.",
            retry=True,
            fatal=isinstance(error, httpx2.ConnectError | httpx2.ProxyError),
        )

    def _interpret(self, response: httpx2.Response, text: str, read: Callable[[dict[str, Any]], _T]) -> _T:
        if not response.is_success:
            raise self._refusal(response, text)
        if (document := self._document(text)) is not None:
            if document.get("error") or document.get("object") == "error":
                raise self._refusal(response, text)
            try:
                return read(document)
            except UnusableReplyError as unusable:
                if unusable.error:
                    raise self._refusal(response, json.dumps({"error": unusable.error})) from None
        raise ModelError(
            "server_error",
            f"{self._shown} sent something other than a whole chat reply: {self._quote(text)}",
            advice="If it goes on, check the URL and the kind of server.",
            retry=True,
        )

    def _refusal(self, response: httpx2.Response, text: str) -> ModelError:
        found, words = diagnose(response.status_code, text)
        message = f"{self._shown} answered {response.status_code}: {self._quote(words)}"
        wait = asked_wait(response.headers, datetime.now(UTC), rate_limited=found.cause == "rate_limited")
        if found.retry and wait:
            if wait > LONGEST_WAIT:
                return ModelError(found.cause, message, advice=f"Try again in {wait / 60:.0f} minutes.", fatal=True)
            if wait >= 5 and self._paused_until < time.monotonic():
                _log.warning("The server asks for a pause of %.0f s.", wait)
            # The server's word holds for every request, not only for the one that heard it.
            self._paused_until = max(self._paused_until, time.monotonic() + wait)
        advice = self._credentials.advice if found.cause == "auth" else found.advice
        return ModelError(found.cause, message, advice=advice, retry=found.retry, fatal=found.fatal)

    def _quote(self, words: str) -> str:
        """The server's words as one short, printable sentence without secrets."""
        words = " ".join(self._credentials.hide_in_message(words)[:5000].split())
        words = "".join(character for character in words if character.isprintable()) or "(nothing)"
        return f"{words[:500]}..." if len(words) > 500 else words.rstrip(".") + "."


def _chunks(response: httpx2.Response) -> AsyncIterator[str] | None:
    """None where the reply is no stream: a server may answer whole, whatever it was asked."""
    kind = response.headers.get("content-type", "") if response.is_success else ""
    if "event-stream" in kind:
        return (event.data async for event in httpx2.EventSource(response, MAX_REPLY_BYTES))
    return response.aiter_lines() if "ndjson" in kind else None


def _proxy(spec: ModelSpec) -> str | None:
    if spec.on_this_machine or urllib.request.proxy_bypass(spec.host):
        return None
    proxies = urllib.request.getproxies()
    proxy = proxies.get(spec.url.partition(":")[0].lower()) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy
