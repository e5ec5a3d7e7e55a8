import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.choosing import HOME
from support.models import ScriptedModel
from support.project import command_line, stored_lines
from support.proxy import ask, calls_in, proxied
from support.server import MockServer, completion

from callwright.strategies import load_strategy

WEATHER, THANKS = "What is the weather in Bergen?", "Thanks a lot, have a nice day!"


@pytest.fixture
def server(tmp_path, monkeypatch):
    """It calls the first tool on offer."""

    def answer(request):
        if not request.tool_names or request.body["messages"][-1]["role"] == "tool":
            return "All done."
        return completion(calls=[(request.tool_names[0], {})])

    (tmp_path / ".git").mkdir()  # Ends the search for callwright.toml.
    monkeypatch.chdir(tmp_path)
    with MockServer(answer) as running:
        yield running


def test_run_needs_no_torch(server):
    cases = [
        {"id": "weather", "prompt": WEATHER, "expect": {"tool": "get_weather"}},
        {"id": "thanks", "prompt": THANKS, "expect": {"no_call": True}},
    ]
    Path("tools.json").write_text(json.dumps(HOME.to_openai()))
    Path("cases.json").write_text(json.dumps({"tools": "tools.json", "cases": cases}))
    code = "import sys; sys.modules.update(torch=None, transformers=None); from callwright.cli import main; main()"
    flags = ["--model", server.spec("vllm"), "--strategy", "small", "--out", "out"]
    done = subprocess.run([sys.executable, "-c", code, "run", "cases.json", *flags], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    assert [trial["outcome"] for trial in stored_lines("out")] == ["pass", "pass"]


def test_serve(server):
    with proxied(server.spec("vllm"), strategy=load_strategy("small")) as client:
        replies = [
            ask(client, messages=[{"role": "user", "content": words}], tools=HOME.to_openai())
            for words in (WEATHER, THANKS)
        ]
    assert [calls_in(reply) for reply in replies] == [[("get_weather", "{}")], []]


def test_serve_tells_the_model_when_one_call_is_wanted():
    model = ScriptedModel(lambda _: "Hello.")
    with proxied(model) as client:
        for fields in ({"parallel_tool_calls": False}, {"parallel_tool_calls": True}, {}):
            ask(client, **fields)
    assert [request.single for request in model.requests] == [True, False, False]


def test_agent(server, monkeypatch, capsys):
    Path("home_tools.py").write_text(
        'def get_weather():\n    "Get the weather forecast."\n    return "Rain"\n'
        'def play_music():\n    "Play a song."\n    return "Playing"\n'
        "tools = [get_weather, play_music]\n"
    )
    flags = ["--strategy", "small", "--tools", "py:home_tools.py:tools", "--allow", "get_weather"]
    done = command_line(monkeypatch, capsys)("agent", WEATHER, "--model", server.spec("vllm"), *flags)
    assert (done.returncode, "All done." in done.stdout) == (0, True)
    assert server.requests[-1].body["messages"][-1]["content"] == "Rain"
