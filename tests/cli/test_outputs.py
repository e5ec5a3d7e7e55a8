"""No output of any command replaces an input, or anything else that a user cannot make again."""

import json
from pathlib import Path

import pytest
from support.project import serving, write_cases
from support.server import MockServer


@pytest.fixture
def model(cli):
    with MockServer(serving()) as server:
        write_cases(4)
        Path("strategy.json").write_text('{"repair": {}}')
        Path("cases.csv").write_text("prompt,tool\nread it,read\n")
        Path("tools.py").write_text("def read(path: str):\n    'Reads.'\nTOOLS = [read]\n")
        Path("link.xml").hardlink_to("cases.json")
        Path("weights").mkdir()
        Path("weights/config.json").write_text("{}")
        cli("run", "cases.json", "--model", server.spec(), "--out", "base")
        server.requests.clear()
        yield server


@pytest.mark.parametrize(
    "command",
    [
        "run cases.json --junit cases.json",
        "run cases.json --junit ./base/../cases-tools.json",
        "run cases.json --junit link.xml",
        "run cases.json --junit cases.csv",
        "run cases.csv --tools py:tools.py:TOOLS --junit tools.py",
        "run cases.json --strategy strategy.json --junit strategy.json",
        "run cases.json --baseline base --junit base/trials.jsonl",
        "run cases.json --out new --junit new/run.json",
        "run cases.json --out new --junit new",
        "run cases.json --out .",
        "serve --port 0 --strategy strategy.json --log strategy.json",
        "serve --port 0 --log base/trials.jsonl",
        "why Go --model hf:weights --tools cases-tools.json --out cases-tools.json",
        "why Go --model hf:weights --out weights/config.json",
        "report base --out base/cases.jsonl",
        "report base --out tools.py",
        "compare base base --out base/run.json",
        "draft --tools cases-tools.json --out cases-tools.json",
        "rescore base --cases cases.json --out cases.json",
    ],
)
def test_the_command_is_refused_and_nothing_changes(cli, model, command):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file() and path.suffix != ".pyc"}

    before, words = files(), command.split()
    result = cli(*words, *(["--model", model.spec()] if words[0] in ("run", "serve") else []))
    assert (result.returncode, model.requests, files()) == (2, [], before)
    assert Path(words[-1]).name in result.stderr


def test_tune_keeps_the_strategy_that_it_started_from(cli, model):
    Path("tuned").mkdir()
    Path("tuned/strategy.yaml").write_text("repair: {}")
    record = {"format": 1, "config": {}, "tuning": [], "held_out": [], "no_call_cases": 0}
    Path("tuned/tune.json").write_text(json.dumps(record))
    result = cli("tune", "cases.json", "--model", model.spec(), "--strategy", "tuned", "--out", "tuned")
    assert (result.returncode, Path("tuned/strategy.yaml").read_text()) == (2, "repair: {}")


def test_an_earlier_output_is_replaced(cli, model):
    for _ in range(2):
        assert (
            cli("run", "cases.json", "--model", model.spec(), "--out", "base", "--junit", "base/j.xml").returncode == 0
        )
        assert cli("report", "base", "--out", "base/report.json").returncode == 0
