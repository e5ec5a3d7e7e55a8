import json
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from support.project import chain, serving, single, stored_lines, write_cases
from support.server import Response, completion

import callwright


@pytest.fixture
def run(cli, server):
    write_cases(4)
    return lambda *flags: cli("run", "cases.json", "--model", server.spec(), "--retries", 0, *flags)


def test_the_default_suite_runs_into_a_folder_named_for_it(cli, server):
    result = cli("run", "--model", server.spec(), "--limit", 2)
    assert result.returncode == 0
    assert [line["suite"] for line in stored_lines("runs/selection-mock")] == ["selection"] * 2
    assert len(server.requests[0].tool_names) == 67
    assert "Trials: 2 of 2" in result.stderr and "Trials:" not in result.stdout


@pytest.mark.parametrize(("minimum", "status"), [(0, 0), (0.75, 0), (0.76, 1), (75, 2), ("nan", 2)])
def test_the_minimum_decides_the_exit_status(run, minimum, status):
    assert run("--min", minimum).returncode == status


def test_errors_outrank_the_gate_and_the_same_command_mends_them(run, server):
    server.script = lambda request: Response("Oops \x1b[2J", 500) if "2" in request.prompt else serving([1])(request)
    result = run("--min", 1, "--out", "out")
    assert result.returncode == 3
    assert "1 of 4 trials ended in errors (1 server_error)" in result.stderr and "\x1b" not in result.stderr
    server.script = serving([1])
    result = run("--min", 1, "--out", "out")
    assert (result.returncode, len(server.requests)) == (1, 5)
    assert "Resuming out: 3 of 4" in result.stderr
    assert "Gate failed: 3 of 4 (75.0%) is below --min 1" in result.stdout


def test_a_refused_key_stops_the_run_once_and_is_stored_nowhere(run, server, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-very-secret-123")
    server.script = [Response({"error": {"message": "Incorrect API key: sk-very-secret-123"}}, 401)]
    result = run("--api-key-env", "MY_KEY", "--concurrency", 4, "--out", "out", "--junit", "junit.xml")
    assert (result.returncode, [line["cause"] for line in stored_lines("out")]) == (3, ["auth"])
    assert len(ElementTree.parse("junit.xml").findall(".//error")) >= 1
    written = [path.read_text() for path in Path("out").iterdir()]
    assert "very-secret" not in "".join([*written, result.stdout, result.stderr])


def test_a_baseline_fails_a_drop_beyond_what_is_allowed(run, server):
    run("--out", "base")
    assert run("--baseline", "base").returncode == 0
    server.script = serving(wrong=[1, 2])
    result = run("--baseline", "base", "--junit", "reports/junit.xml")
    assert (result.returncode, "Broken: c2." in result.stdout) == (1, True)
    assert len(ElementTree.parse("reports/junit.xml").findall(".//failure")) == 2
    assert run("--baseline", "base", "--max-drop", 0.25).returncode == 0


def test_a_useless_baseline_or_junit_path_is_refused_before_any_request(run, server):
    run("--out", "base", "--id", "c0")
    for flags in (
        ["--baseline", "nowhere"],
        ["--baseline", "base", "--id", "c1"],
        ["--baseline", "base", "--id", "c0", "--out", "base"],
        ["--junit", "base"],
        ["--junit", "cases.json/junit.xml"],
    ):
        assert run(*flags).returncode == 2
    assert len(server.requests) == 1


def test_earlier_failures_can_be_run_again(run, server):
    run("--out", "first")
    server.script = serving()
    run("--failed-in", "first", "--out", "second")
    assert [line["case"] for line in stored_lines("second")] == ["c1"]
    assert "No case failed in second" in run("--failed-in", "second").stderr


def test_the_curve_shows_accuracy_at_each_size(run, server):
    write_cases(4, ["read", "erase", *(f"t{number}" for number in range(38))])
    server.script = lambda request: serving(wrong=range(len(request.tool_names) // 10))(request)
    rows = run("--curve").stdout.splitlines()[-4:]
    assert [row.split()[:2] for row in rows] == [["5", "100.0%"], ["15", "75.0%"], ["30", "25.0%"], ["40", "0.0%"]]


def test_facts_and_prices_can_be_stated_after_the_run(run, server):
    server.script = [completion("No.", usage={"prompt_tokens": 1000, "completion_tokens": 100})]
    run("--out", "out")
    run("--out", "out", "--input-price", 2, "--output-price", 10, "--active-billions", 2.3, "--model-memory-gb", 14.5)
    stored = callwright.load_run("out")
    assert (stored.info.active_parameters, stored.info.memory_bytes) == (2_300_000_000, 14_500_000_000)
    assert ([trial.usage.cost for trial in stored.trials], len(server.requests)) == ([0.003] * 4, 4)


def test_rescore_lists_the_verdicts_that_changed(run, cli):
    run("--out", "out")
    assert "Verdicts that changed: 0" in cli("rescore", "out").stdout
    write_cases([single(1, expect={"tool": "erase"})])
    assert "c1: wrong_tool -> pass" in cli("rescore", "out", "--cases", "cases.json", "--out", "new").stdout


def test_the_schema_takes_a_good_file_and_refuses_an_unknown_key(cli):
    validator = jsonschema.Draft202012Validator(json.loads(cli("schema").stdout))
    assert validator.is_valid({"tools": "tools.json", "cases": [single(1), chain("read", "move")]})
    assert not validator.is_valid({"cases": [single(1, promt="x")]})
