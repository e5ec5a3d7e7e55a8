import json
import signal
from dataclasses import replace
from pathlib import Path

import pytest
from safetensors.torch import load_file
from support.drafter import drafting_model
from support.server import MockServer
from support.tiny import save_tiny

from callwright.improve.training import fitting, packing, train
from callwright.strategies import load_strategy

TOOLS = [{"name": "lamp", "description": "Switch the lamp."}, {"name": "fan", "description": "Start the fan."}]
QUICK = ("--max-tokens", 50, "--alone", 0, "--budget", 600)


@pytest.fixture
def flags(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(packing, "_FEWEST_STEPS", 0)
    Path("tools.json").write_text(json.dumps(TOOLS))
    rows = [f"{name} number {number},{name}" for name in ("lamp", "fan") for number in range(8)]
    Path("cases.csv").write_text("\n".join(["prompt,tool", *rows]))
    return "--tools", "tools.json", "--model", save_tiny(tmp_path / "tiny"), *QUICK


def record(folder="out"):
    return json.loads(Path(folder, "train.json").read_text())


def test_a_trained_folder_serves_every_command(cli, flags):
    done = cli("train", "cases.csv", *flags, "--out", "out", "--export", "jsonl")
    assert (done.returncode, "added that want no call" in done.stdout, "too few" in done.stdout) == (0, True, True)
    parts, checks = (
        [{id for _, id in record()[part]} for part in ("training", "validation", "held_out")],
        record()["fit"]["checks"],
    )
    assert (sum(map(len, parts)), len(set.union(*parts)), checks[-1]["loss"] < checks[0]["loss"]) == (16, 16, True)
    assert sum(map(len, load_strategy("out").retrieve.examples.values())) == len(parts[0] | parts[1])
    again = cli(
        "run",
        "cases.csv",
        "--tools",
        "tools.json",
        "--model",
        "hf:out",
        "--strategy",
        "out/strategy.yaml",
        "--limit",
        1,
        "--max-tokens",
        5,
    )
    assert (again.returncode, cli("compare", "out").returncode) == (0, 0)
    assert "<h2>Loss</h2>" in cli("report", "out", "--format", "html").stdout
    assert cli("train", "out/train.jsonl", *flags[2:], "--out", "from-chats").returncode == 0
    assert "another configuration: budget" in cli("train", "cases.csv", *flags, "--budget", 5, "--out", "out").stderr


def test_an_interrupted_training_ends_in_the_same_weights(cli, flags, monkeypatch):
    cli("train", "cases.csv", *flags, "--out", "whole")
    step = fitting.Trainer._step

    def dying(trainer, *arguments):
        if len(trainer._fit.losses) == 4:
            raise KeyboardInterrupt
        step(trainer, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(fitting, "_SAVE_SECONDS", 0)
        patch.setattr(fitting.Trainer, "_step", dying)
        assert cli("train", "cases.csv", *flags, "--out", "out").returncode == 3
    assert "Resuming after 4 steps" in cli("train", "cases.csv", *flags, "--out", "out").stderr
    assert record()["fit"]["losses"] == pytest.approx(record("whole")["fit"]["losses"], abs=1e-3)


def test_one_ctrl_c_ends_a_training_after_its_step(cli, flags, monkeypatch):
    step, taken = fitting.Trainer._step, []

    def interrupted(trainer, *arguments):
        taken.append(step(trainer, *arguments))
        if len(taken) == 1:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(fitting.Trainer, "_step", interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background ignores it.
    try:
        done = cli("train", "cases.csv", *flags, "--out", "out")
    finally:
        signal.signal(signal.SIGINT, before)
    assert (done.returncode, "Interrupted" in done.stderr, len(taken)) == (3, True, 1)


def test_a_worse_model_is_not_the_result(cli, flags, monkeypatch):
    prove = train.prove
    monkeypatch.setattr(
        train, "prove", lambda *given, **more: replace(prove(*given, **more), kept=False, verdict="hurts")
    )
    for _ in range(2):
        done = cli("train", "cases.csv", *flags, "--out", "out", "--export", "merged")
        assert ("did not help" in done.stdout, load_strategy("out").layers, Path("out/merged").exists()) == (
            True,
            {},
            False,
        )
    kept, rejected = (load_file(f"{folder}/adapter_model.safetensors").values() for folder in ("out", "out/rejected"))
    assert (any(tensor.any() for tensor in kept), any(tensor.any() for tensor in rejected)) == (False, True)


def test_a_teacher_never_sees_the_held_out_cases(cli, flags):
    with MockServer(drafting_model) as teacher:
        cli("train", "cases.csv", *flags, "--teacher", teacher.spec(), "--out", "out")
    prompts = [row.partition(",")[0] for row in Path("cases.csv").read_text().splitlines()]
    seen = {
        prompt for prompt in prompts for request in teacher.requests if prompt in request.prompt and "number" in prompt
    }
    assert seen and seen <= {prompts[int(id.removeprefix("case-"))] for _, id in record()["training"]}
    assert record()["examples"]["teacher"] > 10


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (("--model", "ollama:x"), "callwright tune"),
        (("--export", "onnx"), "not one of gguf"),
        (("--limit", 3), "too few"),
    ],
)
def test_bad_usage_names_the_remedy(cli, flags, more, words):
    done = cli("train", "cases.csv", *flags, *more)
    assert (done.returncode, words in done.stderr) == (2, True)
