import json
import math
from dataclasses import replace
from pathlib import Path

import pytest
from support.project import chain, command_line, serving, tool, write_cases
from support.server import MockServer
from support.steering import plain_decision, tiny_direction
from support.tiny import TEMPLATE, save_tiny

from callwright.core.messages import Message, ToolCall, call_id
from callwright.core.model import Request
from callwright.core.tools import Catalogue, Tool
from callwright.files.direction import save_direction

TOOLS = Catalogue(Tool(**tool(name)["function"]) for name in ("read", "move", "erase"))
GIVEN = ("--tools", "cases-tools.json")


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return "--model", save_tiny(tmp_path_factory.mktemp("tiny"))


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    write_cases([chain("read", "move")])
    return command_line(monkeypatch, capsys)


def why(cli, *arguments):
    result = cli("why", *arguments, "--format", "json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def margin(prompt, tools=TOOLS, added=0.0):
    return plain_decision(Request((Message("user", prompt),), tools), added)[1]


def test_every_figure_is_that_of_plain_forwards(cli, model):
    save_direction(direction := tiny_direction(), "study/vector.safetensors")
    found = why(cli, "Read my notes", *model, *GIVEN, "--study", "study")
    logprob, whole = plain_decision(Request((Message("user", "Read my notes"),), TOOLS))
    assert found["decision"] == pytest.approx({"calls": False, "probability": math.exp(logprob), "margin": whole}, 1e-3)
    assert {each["text"]: each["call"] for each in found["words"]["effects"]} == pytest.approx(
        {"Read": whole - margin("my notes"), "my": whole - margin("Read notes"), "notes": whole - margin("Read my")},
        abs=1e-3,
    )
    for effect in found["descriptions"]["effects"]:
        blanked = Catalogue(replace(each, description="") if each.name == effect["name"] else each for each in TOOLS)
        assert effect["call"] == pytest.approx(whole - margin("Read my notes", blanked), abs=1e-3)
    assert [each["name"] for each in found["descriptions"]["effects"]] == [each["name"] for each in found["tools"]]
    flip = found["direction"]["flip_gain"]
    before, after = (margin("Read my notes", added=direction.vector * gain) for gain in (flip * 0.8, flip))
    assert before < 0 < after


def test_the_text_says_how_a_large_catalogue_and_a_long_request_were_cut_down(cli, model):
    write_cases(1, tools=[f"tool{number}" for number in range(8)])
    text = cli("why", "[bold]\x1b " + "go " * 45, *model, *GIVEN, "--limit", 2).stdout
    for part in ("only the 4 competing tools", "run of words", "[bold]\\x1b", "2. tool", "callwright study"):
        assert part in text
    assert "3. tool" not in text


def test_a_server_run_is_refused_and_then_explained_on_local_weights(cli, model):
    with MockServer(serving(wrong=["now"])) as server:
        cli("run", write_cases([chain("erase", "move")]), "--model", server.spec(), "--out", "run")
    refused = cli("why", "run", "chain")
    assert (refused.returncode, "run was made with" in refused.stderr, "hf:NAME" in refused.stderr) == (2, True, True)
    last, first = why(cli, "run", "chain", *model), why(cli, "run", "chain", *model, "--turn", 1)
    call = ToolCall("erase", {}, call_id(1))
    said = Message("user", "erase now"), Message("assistant", calls=(call,)), Message.result(call, {"of": "erase"})
    assert (last["trial"]["cause"], last["trial"]["turn"], last["prompt"]) == ("wrong_tool", 2, "move now")
    conversation = (*said, Message("assistant", "OK."), Message("user", "move now"))
    assert last["decision"]["margin"] == pytest.approx(plain_decision(Request(conversation, TOOLS))[1], abs=1e-3)
    assert first["decision"]["margin"] == pytest.approx(margin("erase now"), abs=1e-3)
    assert [[each["name"] for each in found["tools"] if each["expected"]] for found in (first, last)] == [
        ["erase"],
        ["move"],
    ]


def test_a_run_brings_its_model_and_its_steering(cli, model):
    save_direction(direction := tiny_direction(), "study/vector.safetensors")
    Path("s.yaml").write_text("steer: {direction: study, gain: 2}")
    cli("run", write_cases(1), *model, "--strategy", "s.yaml", "--out", "run", "--max-tokens", 1)
    Path("callwright.toml").write_text('model = "ollama:another"')
    found = why(cli, "run", "c0")
    assert found["decision"]["margin"] == pytest.approx(margin("read number 0", added=direction.vector * 2), abs=1e-3)
    assert dict(found["direction"]["margins"])[0] == pytest.approx(margin("read number 0"), abs=1e-3)
    for arguments, told in (
        (["run"], "Add the id"),
        (["run", "c9"], "no trial"),
        (["run", "c0", "--turn", 2], "up to 1"),
    ):
        refused = cli("why", *arguments)
        assert (refused.returncode, told in refused.stderr) == (2, True)


def test_a_template_that_ignores_tools_gets_them_in_the_prompt(cli):
    spec = save_tiny(Path("plain").resolve(), template=TEMPLATE.replace("if tools", "if false"))
    found = why(cli, "Read it", "--model", spec, *GIVEN)
    assert (len(found["tools"]), found["prompt_tokens"] > 500, "--tool-format json" in found["notes"][0]) == (
        3,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ([" "], "empty"),
        (["read", "this"], "needs quotes"),
        (["Hi", "--model", "ollama:llama3.2"], "--model hf:NAME"),
        (["Hi", "--study", "nowhere"], "no such file"),
        (["Hi", "--tool-format", "bracket"], "--tool-format json"),
        (["Hi", "--turn", 1], "stored trial"),
    ],
)
def test_bad_input_is_refused_before_a_model_loads(cli, arguments, told):
    result = cli("why", *arguments)
    assert (result.returncode, told in result.stderr) == (2, True)
