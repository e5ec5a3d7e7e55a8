"""The routes, as an ASGI application."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from callwright.serve.chat import ChatService
from callwright.serve.chat.errors import ApiError
from callwright.serve.proxy.exchange import ChatRoute, Shared, json_response
from callwright.serve.proxy.guards import Queue, check_caller
from callwright.serve.proxy.metrics import Metrics
from callwright.serve.proxy.protocols.base import Protocol
from callwright.serve.proxy.protocols.completions import Completions
from callwright.serve.proxy.protocols.messages import Messages
from callwright.serve.proxy.protocols.ollama import OllamaChat
from callwright.serve.proxy.protocols.responses import ItemStore, Responses
from callwright.serve.proxy.relay import Relay
from callwright.serve.proxy.settings import ProxySettings
from callwright.serve.proxy.traffic import TrafficLog


class Proxy:
    def __init__(
        self, chat: ChatService, relay: Relay | None, traffic: TrafficLog | None, settings: ProxySettings
    ) -> None:
        self.closing = asyncio.Event()
        """Set it to end the requests in progress."""
        self._name = name = chat.name
        self._key = settings.api_key
        self._started = time.time()
        self._metrics = Metrics()
        shared = Shared(
            chat, relay, traffic, settings, Queue(settings.concurrency, settings.queue), self._metrics, self.closing
        )
        self._protocols: dict[str, Callable[[], Protocol]] = {
            "/v1/chat/completions": partial(Completions, name),
            "/v1/responses": partial(Responses, name, ItemStore()),
            "/v1/messages": partial(Messages, name),
            "/api/chat": partial(OllamaChat, name),
        }
        routes = [
            *(Route(path, ChatRoute(path, make, shared), methods=["POST"]) for path, make in self._protocols.items()),
            Route("/v1/models", self._models),
            Route("/v1/models/{name:path}", self._models),
            Route("/api/tags", self._tags),
            Route("/health", self._health),
            Route("/metrics", self._scrape),
        ]
        self._app = Starlette(routes=routes, exception_handlers={HTTPException: self._refuse, ApiError: self._refuse})
        self._app.router.redirect_slashes = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, "path": scope["path"].rstrip("/") or "/"}, receive, send)

    async def _models(self, request: Request) -> Response:
        check_caller(request, self._key)
        listed = {"id": self._name, "object": "model", "created": int(self._started), "owned_by": "callwright"}
        if (name := request.path_params.get("name")) is None:
            return json_response({"object": "list", "data": [listed]})
        if name != self._name.rstrip("/"):
            raise ApiError(404, "model_not_found", f"This server has one model, '{self._name}'.")
        return json_response(listed)

    async def _tags(self, request: Request) -> Response:
        check_caller(request, self._key)
        since = datetime.fromtimestamp(self._started, UTC).isoformat()
        listed = {"name": self._name, "model": self._name, "modified_at": since, "size": 0, "digest": "", "details": {}}
        return json_response({"models": [listed]})

    async def _health(self, _: Request) -> Response:
        """It needs no key, since a load balancer has none, and so it tells nothing about the model."""
        return json_response({"status": "ok"})

    async def _scrape(self, request: Request) -> Response:
        check_caller(request, self._key)
        return Response(generate_latest(self._metrics.registry), media_type=CONTENT_TYPE_LATEST)

    async def _refuse(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException) and error.status_code == 405:
            headers = dict(error.headers or {})
            error = ApiError(405, "method_not_allowed", f"Use {headers.get('Allow')} here.", headers=headers)
        elif not isinstance(error, ApiError):
            message = (
                f"This server has {', '.join(self._protocols)}, /v1/models, /api/tags, /health and /metrics. "
                "The base URL ends in /v1 for OpenAI's clients, and not for Anthropic's or Ollama's."
            )
            error = ApiError(404, "unknown_url", message)
        path = request.scope["path"]
        protocol = self._protocols.get("/api/chat" if "/api/" in path else path, partial(Completions, ""))()
        return json_response(protocol.error(error), error.status, error.headers)
