"""From `--tools` to one toolbox."""

import logging
import os
import re
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from callwright.core.errors import InputError
from callwright.core.limits import MAX_TOOLS, MCP_START_SECONDS
from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue, Toolbox, ToolResult
from callwright.tools.configs import configured_servers, read_source
from callwright.tools.definitions import read_tool_document, read_tools
from callwright.tools.functions import import_tools, no_such_tool, python_toolbox
from callwright.tools.masking import shown
from callwright.tools.servers import Server, parse_server

_log = logging.getLogger(__name__)

DESK = "desk"
"""The source that stands for the built-in suites' catalogue."""

_DESK_FILE = Path(__file__).parents[1] / "measure" / "suites" / "desk.json"

_Named = tuple[str, Toolbox]


async def load_catalogue(
    sources: Sequence[str], base: Path | None = None, *, timeout: float = MCP_START_SECONDS
) -> Catalogue:
    """Lists the tools, and executes none. Relative paths start from `base`."""
    async with open_toolbox(sources, base, timeout=timeout) as toolbox:
        return toolbox.tools


@asynccontextmanager
async def open_toolbox(
    sources: Sequence[str], base: Path | None = None, *, timeout: float = MCP_START_SECONDS
) -> AsyncIterator[Toolbox]:
    """Servers run until the block ends."""
    parts = [part for source in dict.fromkeys(map(str, sources)) for part in _read(source, base)]
    async with AsyncExitStack() as stack:
        started = iter(await _start([part for part in parts if isinstance(part, Server)], timeout, stack))
        toolbox = _Joined([next(started) if isinstance(part, Server) else part for part in parts])
        where = ", ".join(shown(str(source)) for source in sources)
        if sources and not toolbox.tools:
            raise InputError(f"{where}: there are no tools here.")
        if len(toolbox.tools) > MAX_TOOLS:
            raise InputError(f"{where}: there are {len(toolbox.tools):,} tools, more than the limit of {MAX_TOOLS:,}.")
        yield toolbox


def _read(source: str, base: Path | None) -> Sequence[_Named | Server]:
    if source.startswith("mcp:"):
        return [parse_server(source, base)]
    if source.startswith("py:"):
        name = Path(source[3:].rpartition(":")[0]).name.removesuffix(".py").rpartition(".")[2]
        found = import_tools(source, base or Path())
        if not any(map(callable, found.values() if isinstance(found, Mapping) else found)):
            return [(name, _Listed(read_tools(found, source), source))]
        return [(name, python_toolbox(found, source))]
    if re.match(r"\w+://", source):
        raise InputError(f"{shown(source)}: for an MCP server, write mcp: before the URL.")
    path = _DESK_FILE if source == DESK else (base or Path()) / os.path.expanduser(source)  # noqa: PTH111
    document = read_source(path)
    servers = configured_servers(document, path.parent)
    return [(path.stem, _Listed(read_tool_document(document), str(path)))] if servers is None else servers


async def _start(servers: list[Server], timeout: float, stack: AsyncExitStack) -> list[_Named]:
    if not servers:
        return []
    from callwright.tools.mcp_client import McpToolbox

    # Each starts connecting as it is made, so they start side by side.
    toolboxes = [McpToolbox(server, timeout) for server in servers]
    for toolbox in toolboxes:
        stack.push_async_callback(toolbox.close)
    for toolbox in toolboxes:
        await toolbox.start()
    return [(toolbox.name, toolbox) for toolbox in toolboxes]


@dataclass(frozen=True, slots=True)
class _Listed:
    """Definitions with no code behind them."""

    tools: Catalogue
    where: str

    async def call(self, call: ToolCall) -> ToolResult:
        raise InputError(f"{self.where} only describes '{call.name}'. To execute tools, give an mcp: or py: source.")


class _Joined:
    """Several toolboxes as one. A name that two of them have becomes `source.name` in both."""

    def __init__(self, parts: list[_Named]) -> None:
        owners = Counter(name for _, toolbox in parts for name in toolbox.tools.names)
        self._routes: dict[str, tuple[Toolbox, str]] = {}
        for (_, toolbox), prefix in zip(parts, _prefixes([name for name, _ in parts]), strict=True):
            for own in toolbox.tools.names:
                name = own
                while name in self._routes or owners[name] > (name == own):
                    name = f"{prefix}.{name}"
                self._routes[name] = toolbox, own
        self.tools = Catalogue(replace(box.tools[own], name=name) for name, (box, own) in self._routes.items())
        if renamed := [name for name, (_, own) in self._routes.items() if name != own]:
            more = ", ..." if len(renamed) > 6 else "."
            _log.warning("Tool names that clash have their source as a prefix: %s%s", ", ".join(renamed[:6]), more)

    async def call(self, call: ToolCall) -> ToolResult:
        if call.name not in self._routes:
            return no_such_tool(call, self)
        toolbox, own = self._routes[call.name]
        return await toolbox.call(replace(call, name=own))


def _prefixes(names: list[str]) -> list[str]:
    seen: Counter[str] = Counter()
    prefixes = []
    for name in (re.sub(r"[^\w-]+", "_", name).strip("_") or "server" for name in names):
        seen[name] += 1
        prefixes.append(name if seen[name] == 1 else f"{name}{seen[name]}")
    return prefixes
