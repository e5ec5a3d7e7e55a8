"""Python tools as an MCP server: `python -m callwright.tools.python_server py:module:attribute FOLDER`."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from callwright.core.errors import InputError
from callwright.core.messages import ToolCall
from callwright.tools.functions import import_tools, python_toolbox


async def serve(source: str, base: Path) -> None:
    toolbox = python_toolbox(import_tools(source, base), source)

    async def list_tools(*_: Any) -> types.ListToolsResult:
        tools = [types.Tool(name=t.name, description=t.description, input_schema=t.parameters) for t in toolbox.tools]
        return types.ListToolsResult(tools=tools)

    async def call_tool(_: Any, request: types.CallToolRequestParams) -> types.CallToolResult:
        result = await toolbox.call(ToolCall(request.name, request.arguments or {}))
        text = result.value if isinstance(result.value, str) else json.dumps(result.value, ensure_ascii=False)
        return types.CallToolResult(content=[types.TextContent(type="text", text=text)], is_error=result.failed)

    name = Path(source.split(":")[-2]).stem
    server: Server[Any] = Server(name, on_list_tools=list_tools, on_call_tool=call_tool)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


if __name__ == "__main__":
    try:
        asyncio.run(serve(sys.argv[1], Path(sys.argv[2])))
    except InputError as error:
        sys.exit(str(error))
