"""The routes, as an ASGI application."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import aclosing
from typing import Any

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from callwright.core.errors import CallwrightError, ModelError
from callwright.core.model import Model, Note
from callwright.models.backends import parse_spec
from callwright.serve.proxy.errors import ApiError
from callwright.serve.proxy.exchange import Exchange, event, unless
from callwright.serve.proxy.guards import Queue, check_caller, read_limited
from callwright.serve.proxy.relay import Relay
from callwright.serve.proxy.replies import answer, chunks_of, completion_of
from callwright.serve.proxy.requests import read_body, read_request
from callwright.serve.proxy.settings import ProxySettings
from callwright.serve.proxy.traffic import TrafficLog

_CHAT, _MODELS = "/v1/chat/completions", "/v1/models"

_log = logging.getLogger(__name__)


class Proxy:
    def __init__(self, model: Model, relay: Relay | None, traffic: TrafficLog | None, settings: ProxySettings) -> None:
        self.closing = asyncio.Event()
        """Set it to end the requests in progress."""
        self._model = model
        self._relay = relay
        self._traffic = traffic
        self._settings = settings
        self._queue = Queue(settings.concurrency, settings.queue)
        self._name = parse_spec(settings.model).name
        self._listed = {"id": self._name, "object": "model", "created": int(time.time()), "owned_by": "callwright"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        exchange = Exchange(scope, receive, send)
        try:
            if not await unless(self.closing.wait(), self._route(exchange)):
                raise ApiError(503, "shutting_down", "The server is shutting down.")
        except ClientDisconnect:
            return
        except Exception as error:
            await exchange.fail(_api_error(error))
        await exchange.finish()

    async def _route(self, exchange: Exchange) -> None:
        check_caller(exchange.request, self._settings.api_key)
        path = exchange.request.scope["path"].rstrip("/")
        if path not in (_CHAT, _MODELS, f"{_MODELS}/{self._name}".rstrip("/")):
            if path.startswith(f"{_MODELS}/"):
                raise ApiError(404, "model_not_found", f"This server has one model, '{self._name}'.")
            raise ApiError(404, "unknown_url", f"This server has only {_CHAT} and {_MODELS}. A base URL ends in /v1.")
        method = "POST" if path == _CHAT else "GET"
        if exchange.request.method != method:
            raise ApiError(405, "method_not_allowed", f"Use {method} here.", headers={"allow": method})
        if path != _CHAT:
            exchange.reply({"object": "list", "data": [self._listed]} if path == _MODELS else self._listed)
            return
        with self._queue.place():
            body = read_body(await read_limited(exchange.request, self._settings.max_body_bytes))
            if self._relay and self._relay.takes(body):
                work = self._pass_on(exchange, body, self._relay)
            else:
                work = self._answer(exchange, body)
            if not await unless(exchange.left(), work):
                raise ClientDisconnect

    async def _answer(self, exchange: Exchange, body: dict[str, Any]) -> None:
        asked = read_request(body, self._settings.sampling)
        async with self._queue.turn:
            reply = await answer(self._model, asked.request)
        await self._deliver(exchange, body, completion_of(reply, asked, self._name), reply.notes)

    async def _pass_on(self, exchange: Exchange, body: dict[str, Any], relay: Relay) -> None:
        async with self._queue.turn:
            if not body.get("stream"):
                return await self._deliver(exchange, body, await relay.complete(body))
            async with aclosing(relay.stream(body)) as pieces:
                async for piece in pieces:
                    if isinstance(piece, dict):
                        return await self._deliver(exchange, body, piece)
                    await exchange.stream(piece)
        if self._traffic:
            self._traffic.record(body, None)
        return None

    async def _deliver(
        self, exchange: Exchange, body: dict[str, Any], completion: dict[str, Any], notes: Sequence[Note] = ()
    ) -> None:
        if self._traffic:
            self._traffic.record(body, completion, notes)
        if not body.get("stream"):
            exchange.reply(completion)
            return
        options = body.get("stream_options")
        chunks = chunks_of(completion, with_usage=isinstance(options, dict) and bool(options.get("include_usage")))
        await exchange.stream(b"".join(map(event, chunks)) + b"data: [DONE]\n\n")


def _api_error(error: Exception) -> ApiError:
    if isinstance(error, ApiError):
        return error
    if not isinstance(error, CallwrightError):
        _log.error("A request met a fault in Callwright.", exc_info=error)
        return ApiError(500, "internal_error", "Callwright met a fault. Its standard error has the details.")
    _log.warning("A request failed: %s", "".join(filter(str.isprintable, str(error))))
    return ApiError.of(error) if isinstance(error, ModelError) else ApiError(500, "strategy_error", str(error))
