import asyncio
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.fixing import actions, asking, through
from support.models import ScriptedModel
from support.project import command_line, write_cases
from support.server import MockServer
from support.steering import plain_decision, plain_run, prompt_tokens, tiny_direction
from support.tiny import save_tiny

from callwright.core.errors import InputError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Sampling
from callwright.core.tools import Catalogue
from callwright.files.direction import save_direction
from callwright.models.backends import ModelOptions, open_model
from callwright.strategies import Strategy, load_strategy

SHORT = asking(sampling=Sampling(max_tokens=1))
READ = ToolCall("files.read_file", {"path": "a"}, "call_1")
AFTER_RESULT = asking("Read a", Message("assistant", calls=(READ,)), Message.result(READ, "text"))


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    return save_tiny(tmp_path_factory.mktemp("tiny"))


@pytest.fixture
def direction(tmp_path, monkeypatch):
    """In the folder `study` of the working folder."""
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    save_direction(made := tiny_direction(), "study/vector.safetensors")
    return made


def steer(gain, **settings):
    return {"steer": {"direction": "study", "gain": gain, **settings}}


@pytest.mark.parametrize("tool_format", ["native", "json"])
def test_the_gain_decides_whether_a_call_opens(spec, direction, tool_format):
    replies = [through(steer(gain), spec, SHORT, tool_format=tool_format) for gain in (4, -4)]
    assert [reply.raw["content"] == "<tool_call>" for reply in replies] == [True, False]
    assert [note.data for note in replies[0].notes] == [{"gain": 4}]


def test_layers_outside_see_steered_scores(spec, direction):
    async def scores():
        async with (
            open_model(spec, ModelOptions()) as model,
            Strategy.model_validate({"constrain": {}, **steer(0.5)}).wrap(model, ModelOptions()) as wrapped,
        ):
            return [await each.score_tools(SHORT, SHORT.tools.names) for each in (wrapped, model)]

    for found, gain in zip(asyncio.run(scores()), (0.5, 0), strict=True):
        assert (found.call, found.margin) == pytest.approx(plain_decision(SHORT, direction.vector * gain), abs=1e-3)


@pytest.mark.parametrize(
    ("strategy", "asked", "steered"),
    [
        (steer(-1), AFTER_RESULT, True),
        (steer(-1, after_results=False), AFTER_RESULT, False),
        (steer(0), SHORT, False),
        (steer(1), asking(tool_choice="required"), False),
        (steer(1), asking(tool_choice="none"), False),
        (steer(1), asking(tools=Catalogue()), False),
    ],
)
def test_only_an_open_decision_is_steered(direction, strategy, asked, steered):
    model = ScriptedModel(["Fine."], fingerprint=direction.fingerprint)
    through(strategy, model, asked)
    assert (model.requests[0].steering is not None) == steered


def test_the_detector_reads_the_unsteered_state(spec, direction):
    state = plain_run(prompt_tokens(SHORT), -1)[1].numpy()
    position = (state @ direction.vector / np.linalg.norm(direction.vector) + 1) / 4
    chance = 1 / (1 + math.exp(1 - 2 * position))
    for share, wanted in ((0.99, ["steered", "opened"]), (1.01, ["declined"])):
        reply = through({"gate": {"direction": "study", "threshold": chance * share}, **steer(3)}, spec, SHORT)
        assert (actions(reply), reply.notes[-1].data["position"]) == (wanted, pytest.approx(position, abs=1e-3))


def test_a_gate_without_a_direction_is_stored_as_it_always_was():
    assert not {"direction", "digest"} & set(load_strategy("gate").describe()["gate"])


@pytest.mark.parametrize("layer", ["steer", "gate"])
@pytest.mark.parametrize(("fingerprint", "told"), [(None, "vector.gguf"), ("other", "is a direction of tiny")])
def test_a_server_and_another_model_are_refused(direction, layer, fingerprint, told):
    with pytest.raises(InputError, match=told):
        through({layer: {"direction": "study"}}, ScriptedModel([], fingerprint=fingerprint))


def test_a_missing_direction_is_explained(direction):
    with pytest.raises(InputError, match="steer needs the direction"):
        load_strategy("auto+steer")
    Path("s.yaml").write_text("repair:\nsteer: {direction: studdy}")
    with pytest.raises(InputError, match=r"line 2.*steer.direction.*Did you mean 'study'"):
        load_strategy("s.yaml")


def test_a_run_resumes_from_another_folder_and_notices_another_direction(spec, direction, monkeypatch, capsys):
    cli, cases = command_line(monkeypatch, capsys), write_cases(1)
    Path("s.yaml").write_text("steer: {direction: study}")

    def run(up):
        return cli(
            "run", up + cases, "--model", spec, "--strategy", f"{up}s.yaml", "--out", f"{up}r", "--max-tokens", 1
        )

    assert run("").returncode == 0
    monkeypatch.chdir("study")
    assert run("../").returncode == 0
    save_direction(replace(direction, vector=direction.vector * 2), "vector.safetensors")
    refused = run("../")
    assert (refused.returncode, "steer.digest was" in refused.stderr) == (2, True)


def test_tune_refuses_a_direction_on_a_server(direction, monkeypatch, capsys):
    with MockServer(lambda _: "Hello") as server:
        result = command_line(monkeypatch, capsys)(
            "tune", write_cases(6), "--model", server.spec(), "--direction", "study"
        )
    assert (result.returncode, "no server gives" in result.stderr, server.requests) == (2, True, [])
