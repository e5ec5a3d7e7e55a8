"""Passing a request on as it is, to a server that speaks OpenAI's protocol."""

import asyncio
import json
from collections.abc import AsyncGenerator
from typing import Any

import httpx2

from callwright.core.errors import ModelError
from callwright.core.limits import MAX_REPLY_BYTES
from callwright.models.backends import ModelOptions, ModelSpec
from callwright.models.backends.endpoint import Endpoint, UnusableReplyError
from callwright.serve.chat.requests import has_media


class Relay(Endpoint):
    """Only the model's name changes. The headers are ours, so a client's key goes no further."""

    def __init__(self, spec: ModelSpec, options: ModelOptions) -> None:
        super().__init__(spec, options)
        self._name = spec.name

    def takes(self, body: dict[str, Any]) -> bool:
        """What strategies have nothing to do with, and what they cannot read."""
        if self._options.tool_format == "native":
            return not body.get("tools") or has_media(body)
        return not body.get("tools") and not any(message.get("tool_calls") for message in body["messages"])

    async def complete(self, body: dict[str, Any]) -> dict[str, Any]:
        return await self.post(self._encoded(body), _completion)

    async def stream(self, body: dict[str, Any]) -> AsyncGenerator[bytes | dict[str, Any]]:
        """Whole lines as they arrive, or one completion from a server that does not stream."""
        headers = self._headers | {"accept": "text/event-stream, application/json"}
        request = httpx2.Request("POST", self.url, headers=headers, content=self._encoded(body))
        seconds, response = self._options.timeout, None
        try:
            async with asyncio.timeout(seconds):
                response = await self._transport.handle_async_request(request)
                streams = response.is_success and "event-stream" in response.headers.get("content-type", "")
                text = "" if streams else await self._text(response)
            if not streams:
                yield self._interpret(response, text, _completion)
                return
            pieces, rest = response.aiter_bytes(), b""
            while (piece := await asyncio.wait_for(anext(pieces, None), seconds)) is not None:
                # A key could be split between two pieces, but not between two lines.
                lines, end, rest = (rest + piece).rpartition(b"\n")
                if len(rest) > MAX_REPLY_BYTES:
                    raise ModelError("server_error", f"{self._shown} sent a line without an end.")
                yield self._hidden(lines + end)
            yield self._hidden(rest)
        except TimeoutError:
            raise ModelError("timeout", f"{self._shown} was silent for {seconds:g} s.", retry=True) from None
        except (httpx2.HTTPError, OSError) as error:
            raise self._broken(error, answered=response is not None) from None
        finally:
            if response is not None:
                await response.aclose()

    def _encoded(self, body: dict[str, Any]) -> bytes:
        return json.dumps(body | {"model": self._name}).encode()

    def _hidden(self, lines: bytes) -> bytes:
        return self._credentials.hide_in_reply(lines.decode(errors="replace")).encode()


def _completion(document: dict[str, Any]) -> dict[str, Any]:
    choices = document.get("choices")
    if not isinstance(choices, list) or not all(
        isinstance(c, dict) and isinstance(c.get("message"), dict) for c in choices
    ):
        raise UnusableReplyError
    return document
