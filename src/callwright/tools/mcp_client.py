"""An MCP server as a toolbox."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from typing import Any

import httpx2
from mcp import Client, MCPError
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError
from mcp.types import CallToolResult
from pydantic import ValidationError

from callwright.core.errors import CallwrightError, InputError
from callwright.core.limits import MAX_MCP_MESSAGE_BYTES, MAX_TOOLS, MCP_CALL_SECONDS, MEGABYTE
from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue, Tool, ToolResult
from callwright.tools.definitions import read_tools
from callwright.tools.masking import masked, masked_data, shown
from callwright.tools.mcp_stdio import ServerProcess
from callwright.tools.servers import Server

_log = logging.getLogger(__name__)

_STDERR_LINES = 15
_ENDING_SECONDS = 1.0
"""For a broken connection's task to end, and so to tell why."""

# The SDK logs tracebacks, with URLs in them, for the faults that we report in words.
for _name in ("mcp.client", "mcp.shared", "client"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)


def _without_keys(record: logging.LogRecord) -> bool:
    if isinstance(record.args, tuple):
        record.args = tuple(shown(str(part)) if isinstance(part, httpx2.URL) else part for part in record.args)
    return True


# It logs each request's URL, for a program that has switched logging on.
logging.getLogger("httpx2").addFilter(_without_keys)


class _LimitedBody(httpx2.AsyncByteStream):
    """The SDK limits an event, but would read a plain body of any size."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > MAX_MCP_MESSAGE_BYTES:
                raise InputError(
                    f"the server sent more than the limit of {MAX_MCP_MESSAGE_BYTES // MEGABYTE} MB at once."
                )
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


class McpToolbox:
    """The connection lives in a task of its own, so that the SDK's task groups never wrap the caller's errors."""

    def __init__(self, server: Server, start_seconds: float) -> None:
        self.name = server.name
        self.tools = Catalogue()
        self._server = server
        self._start_seconds = server.timeout or start_seconds
        self._process = ServerProcess(server)
        self._status = 0
        self._ready: asyncio.Future[Client] = asyncio.get_running_loop().create_future()
        self._closing = asyncio.Event()
        self._task = asyncio.create_task(self._hold())

    async def start(self) -> None:
        either: list[asyncio.Future[Any]] = [self._ready, self._task]
        await asyncio.wait(either, timeout=self._start_seconds, return_when=asyncio.FIRST_COMPLETED)
        if self._ready.done():
            return
        if self._task.done():
            raise InputError(self._message(self._reason(self._task.result())))
        late = f"the server did not list its tools within {self._start_seconds:g} s. Is it an MCP server?"
        raise InputError(self._message(f"{late} If it is only slow, raise the timeout."))

    async def close(self) -> None:
        self._closing.set()
        if not self._ready.done():
            self._task.cancel()
        await asyncio.wait([self._task])

    async def call(self, call: ToolCall) -> ToolResult:
        """Raises CallwrightError once the server is gone, since no later call can succeed."""
        seconds = self._server.timeout or MCP_CALL_SECONDS
        try:
            async with asyncio.timeout(seconds):
                return _result(await self._ready.result().call_tool(call.name, call.arguments))
        except TimeoutError:
            return ToolResult(f"The tool did not answer within {seconds:g} s.", failed=True)
        except Exception as error:
            if isinstance(error, ConnectionClosedError) or self._task.done():
                await asyncio.wait([self._task], timeout=_ENDING_SECONDS if self._server.url else 0)
                cause = (self._task.result() if self._task.done() else None) or error
                raise CallwrightError(self._message(f"in a call to {call.name}, {self._reason(cause)}")) from None
            return ToolResult(masked(str(error), self._server.secrets), failed=True)

    async def _hold(self) -> Exception | None:
        if not self._server.url:
            return await self._connect(self._process.transport())
        error = await self._connect(self._http(sse=self._server.sse))
        # The specification's way to find a server of the older kind.
        if not self._ready.done() and not self._server.sse and (status := self._status) in (400, 404, 405):
            older = await self._connect(self._http(sse=True))
            error, self._status = (older, self._status) if self._ready.done() else (error, status)
        return error

    async def _connect(self, transport: Any) -> Exception | None:
        listing = _Listing()
        try:
            async with Client(transport, cache=None, validate_tool_results=False, middleware=[listing]) as client:
                self.name = self.name or (client.server_info.name if client.server_info else "")
                self.tools = await listing.read(client, self._server)
                self._ready.set_result(client)
                await self._closing.wait()
        except Exception as error:
            return error
        return None

    @contextlib.asynccontextmanager
    async def _http(self, *, sse: bool) -> AsyncIterator[Any]:
        async def watch(response: httpx2.Response) -> None:
            if response.request.method == "POST" or sse:
                self._status = response.status_code
            if "event-stream" not in response.headers.get("content-type", "").lower():
                response.stream = _LimitedBody(response.stream)

        hooks = {"response": [watch]}
        headers = {"accept-encoding": "identity", **self._server.headers}
        http, url = httpx2.AsyncClient(headers=headers, timeout=None, event_hooks=hooks), self._server.url
        if sse:
            opening = sse_client(
                url, httpx_client_factory=lambda *_, **__: http, max_sse_event_size=MAX_MCP_MESSAGE_BYTES
            )
            async with opening as streams:
                yield streams
        else:
            async with (
                http,
                streamable_http_client(url, http_client=http, max_sse_event_size=MAX_MCP_MESSAGE_BYTES) as streams,
            ):
                yield streams

    def _reason(self, error: BaseException | None) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, InputError):
            return str(error)
        if self._process.ending:
            return f"the server {self._process.ending}."
        if self._status in (401, 403):
            return f"the server answered HTTP {self._status}. Give its key in a header, such as Authorization."
        if self._status >= 300:
            return f"the server answered HTTP {self._status}. Is this its MCP URL (often ending in /mcp or /sse)?"
        if isinstance(error, ValidationError):
            first = error.errors()[0]
            return f"the server's answer is not valid MCP: {'.'.join(map(str, first['loc']))}: {first['msg']}."
        cause = error.__cause__ or error if isinstance(error, ConnectionClosedError) else error
        if isinstance(cause, MCPError):
            return f"the server failed: {cause}"
        # The text of such an error may quote a header.
        detail = f": {cause}" if isinstance(cause, httpx2.NetworkError) and str(cause) else ""
        return f"cannot reach the server ({type(cause).__name__}{detail}). Check the URL and the headers."

    def _message(self, reason: str) -> str:
        def lines(output: bytes) -> list[str]:
            # Masked before it is cut, so that no part of a secret is left.
            text = masked(output.decode(errors="replace"), self._server.secrets)
            return ["  " + "".join(filter(str.isprintable, line[:300])) for line in text.strip().splitlines()]

        message = [f"{self._server.where}: {masked(reason, self._server.secrets)}"]
        if stray := lines(self._process.stray)[:1]:
            message += ["Its standard output must hold only MCP's JSON messages, but it printed:", *stray]
        if stderr := lines(self._process.stderr)[-_STDERR_LINES:]:
            message += ["Its standard error ends:", *stderr]
        return "\n".join(message)


class _Listing:
    """Takes the definitions before the SDK checks them, since it would refuse the whole list for one odd tool."""

    def __init__(self) -> None:
        self._definitions: list[Any] = []

    async def __call__(self, message: Any, call_next: Any) -> Any:
        result = await call_next(message)
        if message.method != "tools/list" or not isinstance(result.get("tools"), list | None):
            return result
        page = result.get("tools") or []
        self._definitions += page
        return result | {"tools": [_for_the_sdk(tool) for tool in page if _is_named(tool)]}

    async def read(self, client: Client, server: Server) -> Catalogue:
        if client.server_capabilities.tools is not None:
            await self._fetch(client)
        tools: dict[str, Tool] = {}
        # A server may quote its key in a description or a default, which would be stored and sent to the model.
        for number, definition in enumerate(masked_data(self._definitions, server.keys), 1):
            try:
                (tool,) = read_tools([_as_definition(definition)], f"{server.where}, entry {number} of its list")
            except InputError as error:
                _log.warning("%s It is left out.", error)
            else:
                tools.setdefault(tool.name, tool)
        return Catalogue(tool for tool in tools.values() if server.offers(tool.name))

    async def _fetch(self, client: Client) -> None:
        cursors: set[str] = set()
        cursor = None
        while (cursor := (await client.list_tools(cursor=cursor)).next_cursor) is not None:
            # An empty cursor is a cursor, but some servers end every last page with one. They then repeat themselves.
            if cursor in cursors and "" in cursors:
                break
            if cursor in cursors or max(len(cursors), len(self._definitions)) > MAX_TOOLS:
                raise InputError("the server's list of tools never ends: each page points to another.")
            cursors.add(cursor)


def _is_named(tool: Any) -> bool:
    return isinstance(tool, dict) and isinstance(tool.get("name"), str)


def _as_definition(tool: Any) -> Any:
    if not isinstance(tool, dict):
        return tool
    kinds = {"name": str, "description": str, "inputSchema": dict, "annotations": dict}
    return {key: tool[key] for key, kind in kinds.items() if isinstance(tool.get(key), kind)}


def _for_the_sdk(tool: dict[str, Any]) -> dict[str, Any]:
    """It needs the properties, to send those marked `x-mcp-header` as headers."""
    properties = _as_definition(tool).get("inputSchema", {}).get("properties")
    kept = {k: v for k, v in properties.items() if isinstance(v, dict)} if isinstance(properties, dict) else {}
    return {"name": tool["name"], "inputSchema": {"type": "object", "properties": kept}}


def _result(result: CallToolResult) -> ToolResult:
    """Text where there is some, as that is what a server writes for the model."""
    holders = [getattr(part, "resource", part) for part in result.content]
    parts = [getattr(holder, "text", None) for holder in holders]
    if (
        not any(parts)
        and not any(hasattr(holder, "uri") for holder in holders)
        and result.structured_content is not None
    ):
        return ToolResult(result.structured_content, failed=result.is_error)
    texts = (_described(holder) if text is None else text for holder, text in zip(holders, parts, strict=True))
    return ToolResult("\n".join(texts), failed=result.is_error)


def _described(part: Any) -> str:
    """A link's URI is what the model needs for its next call."""
    facts = (getattr(part, field, None) for field in ("name", "uri", "description"))
    return f"[{' '.join([getattr(part, 'type', 'resource'), *(str(fact) for fact in facts if fact)])}]"
