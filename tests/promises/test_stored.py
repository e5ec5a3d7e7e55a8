"""What users stored with a release opens in every later one. Add samples to `stored/`; never change one."""

import json
import shutil
from pathlib import Path

import pytest
from support.project import serving, stored_lines
from support.server import MockServer

import callwright
from callwright.files.direction import load_direction
from callwright.interpret.study.settings import STAGES
from callwright.strategies import load_strategy

ADDRESS = "http://127.0.0.1:18642/v1"


@pytest.fixture(autouse=True)
def server(own_folder):
    """A copy of the samples, as if they had been made against this server."""
    shutil.copytree(Path(__file__).with_name("stored"), ".", dirs_exist_ok=True)
    with MockServer(serving(wrong=[1])) as mock:
        for path in (*Path().rglob("*.json"), *Path().rglob("*.yaml")):
            path.write_text(path.read_text("utf-8").replace(ADDRESS, mock.spec().partition("@")[2]), "utf-8")
        yield mock


def test_a_run_opens_whole(cli):
    run = callwright.load_run("run")
    assert (run.passed, run.judged, [trial.case for trial in run.failures]) == (10, 12, ["c1", "thanks"])
    assert "erase" in cli("show", "run", "c1").stdout
    assert "10/12" in cli("report", "run", "--format", "html").stdout
    assert cli("rescore", "run", "--out", "again").returncode == 0
    assert callwright.load_run("again").passed == 10


def halved(folder):
    lines = Path(folder, "trials.jsonl").read_text().splitlines()
    Path(folder, "trials.jsonl").write_text("\n".join(lines[: len(lines) // 2]) + "\n")
    return [json.loads(line) for line in lines[: len(lines) // 2]]


def test_a_run_of_the_bare_model_resumes_from_its_case_file(cli, server):
    info = json.loads(Path("run/run.json").read_text())
    info["config"]["strategy"] = json.loads(Path("tuned/bare/run.json").read_text())["config"]["strategy"]
    Path("run/run.json").write_text(json.dumps(info))
    kept = halved("run")
    assert cli("run", "cases.json", "--model", server.spec(), "--out", "run").returncode == 0
    assert (stored_lines("run")[: len(kept)], callwright.load_run("run").passed) == (kept, 10)


def test_a_run_opens_but_does_not_go_on_under_another_meaning_of_its_strategy(cli, server):
    command = ["run", "cases.json", "--model", server.spec(), "--strategy", "repair", "--out", "run"]
    assert cli(*command).returncode == 0
    kept, refused = halved("run"), cli(*command)
    assert (refused.returncode, stored_lines("run"), server.requests) == (2, kept, [])
    assert "this strategy did something else" in " ".join(refused.stderr.split())


def test_a_strategy_keeps_its_meaning():
    strategy = load_strategy("strategy.yaml")
    assert (strategy.retrieve.top_k, strategy.gate.threshold, strategy.choose.retrieval_weight) == (6, 0.3, 2)
    assert set(strategy.describe()) >= {"prompt", "repair", "retrieve", "gate", "choose", "constrain"}
    assert strategy.plan is None


def test_a_tuning_folder_opens_without_new_requests(cli, server):
    flags = ["--model", server.spec(), "--strategy", "repair", "--budget", 0.01, "--out", "tuned"]
    before = load_strategy("tuned/strategy.yaml")
    assert cli("tune", "cases.json", *flags).returncode == 0
    assert (load_strategy("tuned/strategy.yaml"), server.requests) == (before, [])


def test_a_traffic_log_becomes_cases(cli):
    assert cli("draft", "--logs", "traffic.jsonl", "--out", "drafted.yaml").returncode == 0
    assert "read number 3" in Path("drafted.yaml").read_text()


def test_a_sweep_file_runs(cli):
    assert cli("sweep", "sweep.yaml", "--out", "swept").returncode == 0
    assert [callwright.load_run(path.parent).passed for path in Path("swept").rglob("run.json")] == [10, 10]


def test_a_study_opens_with_every_stage(cli):
    report = cli("report", "study", "--format", "html").stdout
    assert all(f'id="{stage}-1"' in report for stage in STAGES)
    assert "One verb flips the decision" in cli("report", "study").stdout


def test_a_direction_opens():
    direction = load_direction("study/vector.safetensors")
    assert (direction.layer, direction.layers, direction.vector.shape) == (2, 4, (32,))


def test_a_trained_folder_opens(cli):
    """The sample leaves out the adapter, whose format is PEFT's."""
    page = cli("report", "trained", "--format", "html").stdout
    assert ["13/27" in page, "20/27" in page, "Validation" in page] == [True] * 3
    assert len(load_strategy("trained/strategy.yaml").retrieve.examples) == 12
