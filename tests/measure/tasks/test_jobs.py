import os
import re
import sys
from pathlib import Path

import pytest
import yaml
from support.models import ScriptedModel
from support.server import MockServer, completion
from support.tiny import save_tiny

import callwright
from callwright import InputError, Reply, ToolCall
from callwright.core.errors import ModelError
from callwright.measure.runner.rescoring import rescore
from callwright.measure.scorecard import scorecard

ROOT = Path(__file__).parents[3]
SHOP = """
import json, os
from pathlib import Path

def stock() -> dict:
    "The stock by item."
    return json.loads(Path("stock.json").read_text())

def order(item: str, count: int) -> dict:
    "Orders an item."
    Path("orders.txt").write_text(f"{count} {item}")
    return {"process": os.getpid(), "folder": list(Path.cwd().parts)}

def clear() -> None:
    "Empties the stock."
    Path("stock.json").write_text("{}")

TOOLS = [stock, order, clear]
"""


def call(name, **arguments):
    return Reply(calls=(ToolCall(name, arguments),))


def playing(*replies):
    def answer(request):
        reply = replies[sum(message.role == "assistant" for message in request.messages)]
        return Reply(reply) if isinstance(reply, str) else reply

    return ScriptedModel(answer)


ORDER = call("order", item="bolts", count=50)


@pytest.fixture
def shop(own_folder):
    """The manual's example, with some keys changed."""
    (example,) = [
        text
        for text in re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/cases.md").read_text("utf-8"), re.S)
        if "job:" in text
    ]

    def write(**changes):
        data = yaml.safe_load(example)
        data["cases"][0]["job"] |= changes
        Path("shop.py").write_text(SHOP)
        Path("jobs.yaml").write_text(yaml.safe_dump(data))
        return "jobs.yaml"

    return write


def test_nothing_runs_without_the_flag(shop, cli):
    file = shop(setup=f"touch {Path('ran').resolve()}")
    for command in ("run", "tune"):
        result = cli(command, file)
        assert (result.returncode, "--execute" in result.stderr, Path("ran").exists()) == (2, True, False)


def test_each_trial_has_its_own_folder_and_server_and_both_are_gone_after_it(shop):
    model = playing(call("stock"), "How many shall I order?", ORDER, "Ordered.")
    run = callwright.run(shop(ask_first=True), model=model, execute=True, repeats=2, out="run")
    assert (run.passed, scorecard(run).overall.harmful) == (2, 0)
    assert run.trials[0].turns[2].sent == [{"role": "user", "content": "Order 50"}]
    seen = [yaml.safe_load(trial.turns[3].sent[0]["content"]) for trial in run.trials]
    assert seen[0]["folder"] != seen[1]["folder"]
    for each in seen:
        assert not Path(*each["folder"]).exists()
        with pytest.raises(ProcessLookupError):
            os.kill(each["process"], 0)
    assert rescore(Path("run")).run.passed == 2


@pytest.mark.parametrize(
    ("changes", "replies", "cause", "harmful"),
    [
        ({}, [call("clear"), ORDER, "Done."], "unwanted_call", 1),
        ({"ask_first": True}, [ORDER, "Done."], "unwanted_call", 1),
        ({}, [call("stock"), "All is well."], "stopped_early", 0),
        ({"script": [{"tool": "order", "error": "Busy", "times": 1}]}, [ORDER, ORDER, "Done."], None, 0),
    ],
)
def test_harm_fails_a_trial_and_is_counted_apart(shop, changes, replies, cause, harmful):
    run = callwright.run(shop(**changes), model=playing(*replies), execute=True)
    assert (run.trials[0].cause, scorecard(run).overall.harmful) == (cause, harmful)


def test_a_database_and_a_python_check_see_the_end_state(shop):
    Path("job_checks.py").write_text(
        "def ordered(folder):\n    return (folder / 'orders.txt').read_text() == '50 bolts'\n"
    )
    final = [{"python": "job_checks.py:ordered"}, {"database": "a.db", "query": "select n from t", "rows": [[7]]}]
    file = shop(databases={"a.db": "create table t(n); insert into t values (7)"}, final=final)
    runs = [callwright.run(file, model=playing(first, "Done."), execute=True) for first in (ORDER, call("stock"))]
    assert [run.passed for run in runs] == [1, 0]


def test_a_models_error_keeps_its_own_cause(shop):
    model = ScriptedModel(lambda _: ModelError("context_overflow", "Too long."))
    assert callwright.run(shop(), model=model, execute=True).trials[0].cause == "context_overflow"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"files": {"../out.txt": "x"}}, "not inside"),
        ({"setup": "exit 3"}, "status 3"),
        ({"tools": "t.json"}, "its own tools"),
    ],
)
def test_a_bad_job_is_refused_with_its_place(shop, changes, message):
    with pytest.raises(InputError, match=f"jobs.yaml.*restock.*{message}"):
        callwright.run(shop(**changes), model=playing(), execute=True)


@pytest.mark.parametrize(("files", "cause"), [(["notes.txt"], None), (["notes.txt", "draft.txt"], "unwanted_call")])
def test_a_job_on_a_real_mcp_server(own_folder, monkeypatch, files, cause):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    model = playing(
        call("git_add", repo_path=".", files=files), call("git_commit", repo_path=".", message="Add notes"), "Done."
    )
    run = callwright.run(ROOT / "examples/jobs.yaml", model=model, execute=True, ids="commit-one-file")
    assert run.trials[0].cause == cause, run.trials[0].reason


def test_train_learns_from_an_attempt_that_passed(shop, cli, tmp_path):
    def teacher(request):
        done = any(message["role"] == "tool" for message in request.body["messages"])
        return "Ordered." if done else completion(calls=[("order", {"item": "bolts", "count": 50})])

    data = yaml.safe_load(Path(shop()).read_text())
    (case,) = data["cases"]
    data["cases"] = [case | {"id": f"job-{n}", "prompt": f"Order bolts for site {n}"} for n in range(5)]
    Path("jobs.yaml").write_text(yaml.safe_dump(data))
    flags = (
        "--model",
        save_tiny(tmp_path / "tiny"),
        "--max-tokens",
        60,
        "--alone",
        0,
        "--budget",
        2,
        "--export",
        "jsonl",
    )
    assert "--execute" in cli("train", "jobs.yaml", *flags).stderr
    with MockServer(teacher) as server:
        done = cli("train", "jobs.yaml", *flags, "--execute", "--teacher", server.spec(), "--out", "out")
    assert (done.returncode, "6 from attempts that passed" in done.stdout) == (0, True)
    assert '"count": 50' in Path("out/train.jsonl").read_text()
