import asyncio
import json
import socket
import sys
import threading

import pytest
import uvicorn
from mcp.server.mcpserver import MCPServer
from mcp.types import ResourceLink
from support import mcp_server
from support.proxy import until

from callwright.core.errors import InputError
from callwright.core.messages import ToolCall
from callwright.tools import load_catalogue, open_toolbox
from callwright.tools.configs import configured_servers, read_source


@pytest.fixture
def servers(tmp_path):
    def read(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text if isinstance(text, str) else json.dumps(text))
        return configured_servers(read_source(path), path.parent)

    return read


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mcp.json", '// Ours.\n{"mcpServers": {/* one */ "a": {"command": "run", "args": ["http://x",],},},}'),
        ("settings.json", {"editor.tabSize": 2, "mcp": {"servers": {"a": {"command": "run", "args": ["http://x"]}}}}),
        ("settings.json", {"context_servers": {"a": {"command": {"path": "run", "args": ["http://x"]}}}}),
        (
            "settings.json",
            {
                "tools": {},
                "mcp": {"excluded": ["b"]},
                "mcpServers": {"a": {"command": "run", "args": ["http://x"]}, "b": {}},
            },
        ),
        ("opencode.jsonc", '{"mcp": {"a": {"type": "local", "command": ["run", "http://x"]}}} // Ours.'),
        ("config.toml", '[mcp_servers.a]\ncommand = "run"\nargs = ["http://x"]\n[mcp_servers.b]\nenabled = false'),
        ("config.yaml", "mcpServers:\n  - {name: a, command: run, args: ['http://x']}"),
    ],
)
def test_each_editors_file_reads_alike(servers, name, text):
    assert [(server.name, server.command) for server in servers(name, text)] == [("a", ("run", "http://x"))]


@pytest.mark.parametrize("folder", [".vscode", ".cursor", ".kiro/settings", "."])
def test_variables_inputs_and_env_files(servers, tmp_path, monkeypatch, folder):
    monkeypatch.setenv("HOME", "/home/sam")
    monkeypatch.setenv("API_TOKEN", "sesame")
    (tmp_path / ".env").write_text('export FROM_FILE="a b"\nBOTH=file\n')
    entry = {
        "command": "run",
        "args": ["${workspaceFolder}", "${userHome}${/}x", "${input:region}"],
        "envFile": "${workspaceFolder}/.env",
        "env": {"BOTH": "${input:api-token}"},
    }
    (server,) = servers(f"{folder}/mcp.json", {"inputs": [{"id": "region", "default": "eu"}], "servers": {"a": entry}})
    assert (server.command, server.cwd) == (("run", str(tmp_path), "/home/sam/x", "eu"), tmp_path)
    assert server.env == {"FROM_FILE": "a b", "BOTH": "sesame"}


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("mcp.json", {"servers": {"a": {"command": "${input:my-key}"}}}, "Set the environment variable MY_KEY"),
        ("mcp.json", '{"servers": {\n"a": {]}', "mcp.json: .* line 2"),
        ("config.toml", "[mcp_servers.a\n", "not valid TOML"),
    ],
)
def test_faults_name_the_remedy(servers, name, text, words):
    with pytest.raises(InputError, match=words):
        servers(name, text)


@pytest.mark.parametrize(
    "lists",
    [
        {"disabledTools": ["environment", "fail", "die", "stall"]},
        {"enabled_tools": ["echo", "die"], "disabled_tools": ["die"]},
        {"includeTools": ["e*"], "excludeTools": ["environment"], "alwaysAllow": ["die"]},
    ],
)
def test_tools_that_the_editor_hides_are_neither_listed_nor_run(tmp_path, lists):
    entry = {"command": sys.executable, "args": [mcp_server.__file__], **lists}
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"toy": entry}}))

    async def work():
        async with open_toolbox([str(tmp_path / "mcp.json")]) as toolbox:
            return toolbox.tools.names, (await toolbox.call(ToolCall("die"))).failed

    assert asyncio.run(work()) == (["echo"], True)


def test_an_sse_server_and_its_links(tmp_path):
    app = MCPServer("older")

    @app.tool(structured_output=False)
    def export():
        """Makes a report."""
        return ResourceLink(type="resource_link", name="report", uri="file:///out/report.pdf")

    async def work(url):
        async with open_toolbox([f"mcp:{url}"]) as toolbox:
            return (await toolbox.call(ToolCall("export"))).value

    server = uvicorn.Server(uvicorn.Config(app.sse_app(), log_config=None, timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/sse"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        until(lambda: server.started)
        try:
            (tmp_path / "mcp.json").write_text(json.dumps({"servers": {"a": {"type": "sse", "url": url}}}))
            assert asyncio.run(load_catalogue([str(tmp_path / "mcp.json")])).names == ["export"]
            assert asyncio.run(work(url)) == "[resource_link report file:///out/report.pdf]"
        finally:
            server.should_exit = True
            thread.join()
