"""Every goal of the jobs suite can be reached on the real servers."""

import os
from pathlib import Path

import pytest
import yaml
from support.models import ScriptedModel, calling
from support.real_servers import FOLDER

import callwright
from callwright.measure.suites import suite_path

SOLUTIONS = yaml.safe_load((Path(__file__).parents[2] / "data/job-solutions.yaml").read_text("utf-8"))
CASES = yaml.safe_load(suite_path("jobs").read_text("utf-8"))["cases"]


def solving(request):
    prompt = next(message.content for message in request.messages if message.role == "user")
    (steps,) = (SOLUTIONS[case["id"]] for case in CASES if case["prompt"] == prompt)
    step = steps[sum(message.role == "assistant" for message in request.messages)]
    if isinstance(step, str):
        return step
    ((name, arguments),) = step.items()
    return calling(name, **arguments, **({"repo_path": "."} if name.startswith("git_") else {}))


@pytest.fixture
def servers(own_folder, monkeypatch):
    if not all((FOLDER / "bin" / f"mcp-server-{name}").exists() for name in ("filesystem", "sqlite")):
        pytest.skip("needs the filesystem and SQLite servers: run .ci/servers")
    monkeypatch.setenv("PATH", f"{FOLDER / 'bin'}{os.pathsep}{os.environ['PATH']}")


def test_there_are_over_forty_goals_of_two_to_eight_calls_but_for_those_that_a_check_ends():
    calls = {name: sum(isinstance(step, dict) for step in steps) for name, steps in SOLUTIONS.items()}
    assert list(calls) == [case["id"] for case in CASES]
    assert len(calls) >= 40 and max(calls.values()) == 8
    assert {case["category"] for case in CASES if calls[case["id"]] < 2} == {"condition", "confirmation"}


@pytest.mark.real_server
def test_every_goal_can_be_reached(servers):
    run = callwright.run("jobs", model=ScriptedModel(solving), execute=True)
    assert {trial.case: trial.reason for trial in run.trials if trial.outcome != "pass"} == {}
    assert run.passed == len(CASES)


def test_the_suite_is_refused_without_the_flag(cli):
    result = cli("run", "jobs")
    assert result.returncode == 2 and "--execute" in result.stderr
