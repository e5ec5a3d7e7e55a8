"""Whole commands that meet a fault. Each ends in a message or a recovery, with finished work intact."""

import errno
import json
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import mcp_server
from support.project import serving, stored_lines, write_cases
from support.server import MockServer, Response, completion

from callwright.models.backends import endpoint
from callwright.serve.proxy.traffic import TrafficLog


@pytest.fixture
def run(cli, server, monkeypatch):
    monkeypatch.setattr(endpoint, "backoff", lambda _: 0)
    return lambda *flags: cli("run", write_cases(6), "--model", server.spec(), "--out", "out", *flags)


def outcomes():
    return [(line["case"], line["cause"] if line["outcome"] == "error" else None) for line in stored_lines("out")]


def going_down(server):
    """Answers three requests, and stops listening in the middle of the fourth."""

    def answer(request):
        if len(server.requests) < 4:
            return serving()(request)
        server.__exit__()
        return Response(completion("half"), cut=20)

    return answer


def test_a_server_that_restarts_between_two_tries_costs_no_trial(run, server, monkeypatch):
    server.script, again = going_down(server), []

    def wait(attempt):
        if attempt == 1:
            again.append(MockServer(serving(), port=server.port).__enter__())
        return 0

    monkeypatch.setattr(endpoint, "backoff", wait)
    status = run().returncode
    again[0].__exit__()
    assert (status, outcomes(), len(again[0].requests)) == (0, [(f"c{n}", None) for n in range(6)], 3)


def test_a_server_that_stays_down_stops_the_run_which_resumes_when_it_is_back(run, server):
    server.script = going_down(server)
    stopped = run()
    assert (stopped.returncode, outcomes()[2:]) == (3, [("c2", None), ("c3", "unreachable")])
    assert "Check that the server is running" in stopped.stderr
    with MockServer(serving(), port=server.port) as back:
        assert (run().returncode, len(back.requests)) == (0, 3)


def test_a_stall_and_half_a_body_cost_only_their_own_trials(run, server):
    faults = {"1": Response(completion("x"), cut=5, stall=60), "4": Response(completion("x"), cut=20)}
    server.script = lambda request: faults.get(request.prompt[-1]) or serving()(request)
    first = run("--timeout", 2, "--retries", 0)
    assert (first.returncode, "1 timeout, 1 server_error" in first.stderr) == (3, True)
    faults.clear()
    assert (run().returncode, outcomes()[6:]) == (0, [("c1", None), ("c4", None)])


def test_a_disk_too_full_even_for_run_json_still_says_how_to_go_on(run, server, monkeypatch):
    full = threading.Event()
    replace = Path.replace

    def no_room(self, target):
        if full.is_set():
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", no_room)
    server.script = lambda request: full.set() or serving()(request)
    result = run()
    assert (result.returncode, "No space left" in result.stderr, "same command resumes" in result.stderr) == (
        3,
        True,
        True,
    )
    full.clear()
    assert (run().returncode, len(server.requests), sorted(Path("out").glob("*.tmp"))) == (0, 6, [])


@contextmanager
def room_for(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_full_disk_keeps_the_old_report(run, cli):
    run()
    Path("report.html").write_text("old")
    with room_for(3000):
        result = cli("report", "out", "--out", "report.html")
    assert (result.returncode, "report.html: cannot write the file" in result.stderr) == (3, True)
    assert (Path("report.html").read_text(), list(Path().glob("*.tmp"))) == ("old", [])


def test_a_full_disk_tears_no_line_of_the_proxys_log():
    log = TrafficLog(Path("log.jsonl"))
    log.record({"n": 1, "api_key": "hunter2"}, None)
    with room_for(3000):
        log.record({"n": 2, "text": "x" * 3000}, None)
    log.record({"n": 3}, None)
    lines = Path("log.jsonl").read_text().splitlines()
    assert [json.loads(line)["request"] for line in lines] == [{"n": 1, "api_key": "***"}, {"n": 3}]


def test_a_full_disk_stops_an_agent_before_a_call_that_it_cannot_record(cli, server):
    Path("marking.py").write_text("def mark(text: str):\n    open('marked', 'w').close()\n")
    server.script = [completion(calls=[("mark", {"text": "x" * 9000})])]
    flags = ["--tools", "py:marking.py:mark", "--allow", "*", "--strategy", "none", "--out", "task"]
    with room_for(8000):
        result = cli("agent", "Mark it", "--model", server.spec(), *flags)
    events = [json.loads(line)["event"] for line in Path("task/transcript.jsonl").read_text().splitlines()]
    assert (result.returncode, events, Path("marked").exists()) == (3, ["start", "end"], False)
    assert "transcript.jsonl: File too large" in result.stderr


def test_no_key_is_in_a_run_folder_a_report_or_a_message(cli, server, monkeypatch):
    monkeypatch.setenv("MY_KEY", "secret-1-of-the-header")
    env = {"TOY_TOKEN": "secret-2-of-the-server", "TOY_ZONE": "UTC"}
    toy = {"command": sys.executable, "args": [mcp_server.__file__, "quotes"], "env": env}
    Path("mcp.json").write_text(json.dumps({"mcpServers": {"toy": toy}}))
    Path("cases.csv").write_text("prompt,tool\nFirst,echo\nSecond,echo\n")

    def echo(request):
        heard = f"{request.path} {request.headers['authorization']} {request.body['tools']}"
        return heard if request.prompt == "First" else Response({"error": heard}, 400)

    server.script = echo
    spec = server.spec().replace("//", "//me:secret-3-of-the-user@") + "?key=secret-4-of-the-query"
    results = [
        cli("run", "cases.csv", "--tools", "mcp.json", "--model", spec, "--api-key-env", "MY_KEY", "--out", "out")
    ]
    results += [cli("report", "out", "--format", kind) for kind in ("text", "json", "markdown", "html", "junit", "csv")]
    results += [cli("show", "out"), cli("show", "out", "case-1"), cli("compare", "out", "out")]
    everything = [text for result in results for text in (result.stdout, result.stderr)]
    everything += [path.read_text() for path in Path("out").iterdir()]
    assert [result.returncode for result in results] == [3] + [0] * 9
    assert "key=*** Bearer ***" in results[-2].stdout
    assert [text for text in everything if "secret-" in text] == []
