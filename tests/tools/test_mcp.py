import asyncio
import json
import logging
import shlex
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest
from support import mcp_server

from callwright.core.errors import CallwrightError, InputError
from callwright.core.messages import ToolCall
from callwright.core.tools import ToolResult
from callwright.tools import load_catalogue, mcp_client, open_toolbox, shown

SECRET = "hunter2-hunter2"
TOY = {"command": sys.executable, "args": [mcp_server.__file__]}


def toy(*arguments):
    return f"mcp:TOY_TOKEN={SECRET} " + shlex.join([sys.executable, mcp_server.__file__, *map(str, arguments)])


def use(sources, *calls):
    async def work():
        async with open_toolbox(sources, timeout=120) as toolbox:
            return toolbox.tools, [await toolbox.call(ToolCall(*call)) for call in calls]

    return asyncio.run(work())


def refusal(*sources, timeout=30):
    with pytest.raises(InputError) as caught:
        asyncio.run(load_catalogue(sources, timeout=timeout))
    assert SECRET not in str(caught.value)
    return str(caught.value)


def survivors(pid_file):
    def is_alive(pid):
        try:
            psutil.Process(pid).wait(0.3)
        except psutil.TimeoutExpired:
            return psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            pass
        return False

    return list(filter(is_alive, map(int, pid_file.read_text().split())))


@pytest.fixture
def config(tmp_path):
    def write(**servers):
        (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
        return str(tmp_path / "mcp.json")

    return write


@pytest.fixture
def url():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if request.get("params", {}).get("name") == "die":
                return
            allowed = self.headers["Authorization"] == f"Bearer {SECRET}"
            status = (
                404 if not self.path.startswith("/mcp") else 401 if not allowed else 200 if "id" in request else 202
            )
            body = json.dumps(mcp_server.answer(request)).encode() if status == 200 else b""
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_pages_calls_and_a_clean_exit(tmp_path):
    tools, results = use([toy("sound", tmp_path / "pids")], ("echo", {"text": "é"}), ("fail", {"text": "no"}))
    assert tools.names == mcp_server.NAMES
    assert results == [ToolResult("é"), ToolResult("no", failed=True)]
    assert survivors(tmp_path / "pids") == []


def listed(tmp_path, *tools):
    """A server that lists these entries."""
    (tmp_path / "listing.json").write_text(json.dumps(tools))
    return f"mcp:TOY_LISTING={tmp_path / 'listing.json'} " + shlex.join([sys.executable, mcp_server.__file__])


def test_odd_tools_do_not_refuse_a_server(tmp_path, caplog):
    source = listed(
        tmp_path,
        {"name": "echo", "inputSchema": {"required": None, "properties": {"text": True}}, "outputSchema": []},
        {"name": "erase", "description": None, "annotations": {"destructiveHint": True, "title": 5}},
        {"name": "typo", "inputSchema": {"type": "object", "properties": {"a": {"type": "strng"}}}},
        {"name": "echo", "inputSchema": "again"},
        {"description": "No name"},
    )
    tools, results = use([source], ("echo", {"text": "hi"}))
    assert (tools.names, results) == (["echo", "erase", "typo"], [ToolResult("hi")])
    assert tools["echo"].parameters == {"properties": {"text": True}}
    assert tools["erase"].annotations["destructiveHint"] is True
    assert "'strng' is not a JSON Schema type" in caplog.text
    assert "entry 5 of its list" in caplog.text


def test_keys_go_only_where_they_are_named(config, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "ours")
    monkeypatch.setenv("COLOUR", "red")
    source = config(toy=TOY | {"env": {"GIVEN_KEY": "${OPENAI_API_KEY}", "PORT": 80, "SIZE": "${TOY_UNSET:-big}"}})
    asked = [("environment", {"text": name}) for name in ("OPENAI_API_KEY", "COLOUR", "GIVEN_KEY", "PORT", "SIZE")]
    assert [result.value for result in use([source], *asked)[1]] == ["unset", "red", "ours", "80", "big"]


def test_only_clashing_names_get_a_prefix(config, tmp_path):
    (tmp_path / "more.json").write_text('[{"name": "other"}]')
    source = config(
        a=TOY | {"env": {"WHO": "a"}}, b=TOY | {"env": {"WHO": "b"}}, off={"command": "x", "disabled": True}
    )
    tools, results = use([source, toy(), str(tmp_path / "more.json")], ("b.environment", {"text": "WHO"}))
    assert tools.names[::5] == ["a.echo", "b.echo", "toy_server.echo", "other"]
    assert results == [ToolResult("b")]


@pytest.mark.parametrize(
    ("mode", "timeout", "message"),
    [
        ("dies", 30, "exited with status 7"),
        ("hangs", 3, "did not list its tools within 3 s"),
        ("babbles", 30, "lines that are not MCP messages"),
        ("endless", 30, "never ends"),
    ],
)
def test_a_bad_server_is_explained_and_ended(tmp_path, mode, timeout, message):
    text = refusal(toy(mode, tmp_path / "pids"), timeout=timeout)
    assert message in text
    assert text.endswith("  Welcome!\nIts standard error ends:\n  starting with ***")
    assert survivors(tmp_path / "pids") == []


def test_one_bad_server_ends_the_others(tmp_path):
    assert "status 7" in refusal(toy("sound", tmp_path / "pids"), toy("dies"))
    assert survivors(tmp_path / "pids") == []


def test_dying_or_stalling_in_a_call(config):
    with pytest.raises(CallwrightError, match=r"(?s)in a call to die, the server exited with status 1.*out of memory"):
        use([toy()], ("die", {}))
    _, results = use([config(toy=TOY | {"timeout": 3000})], ("stall", {}))
    assert results == [ToolResult("The tool did not answer within 3 s.", failed=True)]


def test_the_callers_error_passes_through():
    async def work():
        async with open_toolbox([toy()]):
            raise KeyError("mine")

    with pytest.raises(KeyError):
        asyncio.run(work())


def test_http_with_headers(url, config, monkeypatch):
    monkeypatch.setenv("TOY_TOKEN", SECRET)
    configured = config(toy={"url": f"{url}/mcp", "headers": {"Authorization": "Bearer ${TOY_TOKEN}"}})
    for source in (configured, f"mcp:{url}/mcp --header 'Authorization: Bearer {SECRET}'"):
        tools, results = use([source], ("echo", {"text": "hi"}))
        assert (tools.names, results) == (mcp_server.NAMES, [ToolResult("hi")])
    assert "HTTP 401" in refusal(f"mcp:{url}/mcp?key={SECRET}")
    assert "HTTP 404" in refusal(f"mcp:{url}/elsewhere")
    assert "cannot reach" in refusal(config(toy={"url": f"{url}/mcp", "headers": {"X-Key": f"a\n{SECRET}"}}))


def test_an_http_server_that_dies_or_floods_in_a_call(url, monkeypatch):
    source = f"mcp:{url}/mcp --header 'Authorization: Bearer {SECRET}'"
    with pytest.raises(CallwrightError, match="in a call to die, cannot reach the server"):
        use([source], ("die", {}))
    monkeypatch.setattr(mcp_client, "MAX_MCP_MESSAGE_BYTES", 1_000_000)
    with pytest.raises(CallwrightError, match="in a call to echo, the server sent more than the limit of 1 MB"):
        use([source], ("echo", {"text": "x" * 1_000_000}))


def test_a_key_in_the_url_is_not_logged(url, caplog):
    caplog.set_level(logging.INFO)
    refusal(f"mcp:{url}/mcp?key={SECRET}")
    assert ("/mcp?key=***" in caplog.text, SECRET in caplog.text) == (True, False)


def test_a_key_that_a_server_quotes_in_its_tools_is_hidden_but_a_setting_is_not(config):
    env = {"TOY_TOKEN": SECRET, "TOY_ZONE": "Etc/GMT+10"}
    tools, _ = use([config(toy={"command": sys.executable, "args": [mcp_server.__file__, "quotes"], "env": env})])
    assert tools["echo"].parameters["description"] == "Signed with *** for Etc/GMT+10"


def test_bad_sources(config):
    assert "'no-such-server' was not found" in refusal(f"mcp:no-such-server --token {SECRET}")
    assert "mcp:COMMAND" in refusal("mcp:")
    assert "not closed" in refusal("mcp:server 'a")
    assert "write mcp: before" in refusal(f"http://me:{SECRET}@127.0.0.1/mcp")
    assert "TOY_UNSET is not set" in refusal(config(a=TOY | {"env": {"A": "${TOY_UNSET}"}}))
    assert "server 'a': give either 'command' or 'url'" in refusal(config(a={}))
    assert "args: give a list" in refusal(config(a=TOY | {"args": "-v"}))


@pytest.mark.parametrize(
    ("source", "safe"),
    [
        ("a=b/tools.json", "a=b/tools.json"),
        ("mcp:mcp-server-git --repository /a/b", "mcp:mcp-server-git --repository /a/b"),
        ("mcp:A=1 B='x y' server --api-key k --token=t", "mcp:A=*** B=*** server --api-key *** --token=***"),
        ("mcp:https://me:pw@host/mcp?key=k&b=2", "mcp:https://***@host/mcp?key=***&b=***"),
        ("mcp:https://host/s/a1b2c3d4e5f6a7b8c9d0e1/mcp", "mcp:https://host/s/***/mcp"),
        ("mcp:https://host -H 'X-Key: a b'", "mcp:https://host -H 'X-Key: ***'"),
        ("mcp:server postgres://me:pw@host/db", "mcp:server postgres://***@host/db"),
    ],
)
def test_shown_sources_hold_no_secret(source, safe):
    assert shown(source) == safe


def test_the_real_time_and_git_servers(tmp_path):
    subprocess.run(["git", "init", "-q", str(tmp_path)], check=True)
    (tmp_path / "new.txt").touch()
    tools, (converted, status, failure) = use(
        ["mcp:mcp-server-time", f"mcp:mcp-server-git --repository '{tmp_path}'"],
        ("convert_time", {"source_timezone": "UTC", "time": "12:00", "target_timezone": "Asia/Tokyo"}),
        ("git_status", {"repo_path": str(tmp_path)}),
        ("get_current_time", {"timezone": "Nowhere"}),
    )
    assert tools["git_add"].parameters["properties"]["files"]["items"] == {"type": "string"}
    assert "T21:00:00+09:00" in converted.value
    assert "new.txt" in status.value
    assert failure.failed
