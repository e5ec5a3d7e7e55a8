import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from support.models import ScriptedModel, calling
from support.server import MockServer, completion

from callwright.core.messages import Message
from callwright.core.model import Sampling
from callwright.serve.agent.loop import Agent, Limits
from callwright.serve.agent.permission import Permission
from callwright.tools import python_toolbox

pty = pytest.importorskip("pty")


def command(server, *flags):
    agent = [sys.executable, "-m", "callwright", "agent", "Do it", "--tools", "py:agent_tools.py:tools"]
    return [*agent, "--model", server.spec(), "--strategy", "none", *flags]


def writing(*names):
    return [completion(calls=[("write", {"name": name})]) for name in names]


def ending():
    return json.loads(Path("runs/agent/transcript.jsonl").read_text().splitlines()[-1])["status"]


@contextmanager
def at_terminal(server, **streams):
    """Gives the process, and a function that waits for a question, types an answer and returns what was shown."""
    ours, theirs = pty.openpty()

    def answer(typed):
        shown = b""
        while not shown.endswith(b"[q]uit: "):
            shown += os.read(ours, 4096)
        os.write(ours, typed.encode())
        return shown.decode()

    streams = {"stdin": theirs, "stdout": subprocess.PIPE, "stderr": theirs} | streams
    # A shell's background jobs inherit an ignored SIGINT.
    streams["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command(server), text=True, **streams) as process:
        os.close(theirs)
        try:
            yield process, answer
        finally:
            process.kill()
            os.close(ours)


def test_each_call_waits_for_its_answer():
    with MockServer([*writing(*"abcde"), "Done."]) as server, at_terminal(server) as (process, answer):
        assert 'call    write {"name": "a"}' in answer("yeah\n")
        assert not Path("a").exists()
        for typed in ("y\n", "n\n", "\n", "a\n"):
            answer(typed)
        assert (process.communicate(timeout=60)[0], process.returncode) == ("Done.\n", 0)
    assert [name for name in "abcde" if Path(name).exists()] == ["a", "d", "e"]
    assert "declined" in server.requests[2].body["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("typed", "sent", "status"),
    [("\x04", None, "quit"), ("", signal.SIGINT, "interrupted"), ("", signal.SIGTERM, "interrupted")],
)
def test_leaving_at_a_question_runs_nothing(typed, sent, status):
    with MockServer(writing("a")) as server, at_terminal(server, stderr=subprocess.PIPE) as (process, answer):
        assert '{"name": "a"}' in answer(typed)
        if sent:
            process.send_signal(sent)
        said = process.communicate(timeout=60)[1]
    assert (process.returncode, ending(), Path("a").exists(), "Traceback" in said) == (3, status, False, False)


def test_a_piped_yes_is_no_consent():
    with MockServer(writing("a")) as server:
        result = subprocess.run(command(server), input="y\n", text=True, capture_output=True, timeout=120)
    assert (result.returncode, ending(), Path("a").exists()) == (2, "no_terminal", False)


def test_the_process_does_not_wait_for_a_tool_that_hangs():
    with MockServer([completion(calls=[("hang", {})])]) as server:
        result = subprocess.run(command(server, "--allow", "hang", "--time-limit", "2"), timeout=120)
    assert (result.returncode, ending()) == (3, "time_limit")


def test_the_wait_for_the_user_is_not_counted():
    async def ping() -> str:
        return "pong"

    async def main():
        loop, waits = asyncio.get_running_loop(), []
        now = loop.time
        loop.time = lambda: now() + sum(waits)

        async def after_an_hour(_call, _tool):
            waits.append(3600)
            await asyncio.sleep(0.01)
            return "yes"

        toolbox = python_toolbox([ping])
        permission = Permission(toolbox.tools, [], after_an_hour)
        model = ScriptedModel([calling("ping"), "Done."])
        agent = Agent(model, toolbox, permission, Sampling(), Limits(5, 600, 100), lambda *_, **__: None)
        return await agent.run([Message("user", "Ping")])

    assert asyncio.run(main()).status == "answered"
