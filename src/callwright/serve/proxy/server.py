"""Listening, and stopping cleanly."""

import asyncio
import errno
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from types import FrameType

import uvicorn

from callwright.core.errors import InputError
from callwright.models.backends import open_model, parse_spec
from callwright.serve.chat import ChatService
from callwright.serve.proxy.app import Proxy
from callwright.serve.proxy.guards import is_loopback
from callwright.serve.proxy.relay import Relay
from callwright.serve.proxy.settings import ProxySettings
from callwright.serve.proxy.traffic import TrafficLog

GRACE_SECONDS = 5.0
"""How long the requests in progress get to finish, once the server is told to stop."""


class ProxyServer(uvicorn.Server):
    def __init__(self, proxy: Proxy) -> None:
        config = uvicorn.Config(
            proxy,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            # Above the 5 s for which OpenAI's clients keep a connection, or we would hang up as they send.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=int(GRACE_SECONDS) + 2,
        )
        super().__init__(config)
        self._proxy = proxy

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Uvicorn's own raises the signal again at the end, which would kill us before the model is closed."""
        if self.should_exit:
            asyncio.get_running_loop().call_soon_threadsafe(self._proxy.closing.set)
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._proxy.closing.set)
        await super().shutdown(sockets)


async def serve(settings: ProxySettings, ready: Callable[[str], None]) -> None:
    """Until Ctrl-C or SIGTERM. `ready` is told the base URL."""
    # The port comes first, so that a clash shows before a model is loaded.
    with listen(settings) as listener:
        async with open_proxy(settings) as proxy:
            server = ProxyServer(proxy)
            with server.capture_signals():
                ready(base_url(listener))
                await server.serve([listener])


@asynccontextmanager
async def open_proxy(settings: ProxySettings) -> AsyncIterator[Proxy]:
    spec, relay = parse_spec(settings.model), None
    traffic = TrafficLog(settings.log) if settings.log else None
    async with AsyncExitStack() as stack:
        bare = await stack.enter_async_context(open_model(settings.model, settings.options))
        chat = await stack.enter_async_context(
            ChatService.open(bare, settings.strategy, settings.options, spec.name, settings.sampling, spec.kind)
        )
        # Ollama's OpenAI route takes no context size, so it would load the model again, and cut long prompts.
        if spec.kind not in ("hf", "ollama"):
            relay = Relay(spec, settings.options)
            stack.push_async_callback(relay.close)
        yield Proxy(chat, relay, traffic, settings)


def listen(settings: ProxySettings) -> socket.socket:
    host, port = settings.host.strip("[]"), settings.port
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, UnicodeError):
        raise InputError(f"--host: '{host}' is not an address. Give one such as 127.0.0.1, without a port.") from None
    family, kind, protocol, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    _check_key(settings.api_key, str(address[0]))
    # Without the protocol, asyncio leaves Nagle's algorithm on, which delays each reply by 40 ms.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # On Windows it would let two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"Port {port} of {host} is in use. Stop what uses it, or give another --port.") from None
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port.") from None
    return listener


def base_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/v1" if ":" in host else f"http://{host}:{port}/v1"


def _check_key(key: str | None, address: str) -> None:
    if key is None and not is_loopback(address):
        raise InputError(
            f"Other machines can reach {address}, so clients need a key: give --api-key, or set CALLWRIGHT_API_KEY."
        )
    if key is not None and not (key and key.isascii() and key.isprintable() and key == key.strip()):
        raise InputError("--api-key: give a key of ASCII characters that is not empty and has no space at its ends.")
