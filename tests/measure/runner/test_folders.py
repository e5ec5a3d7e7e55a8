import json
import shutil
from pathlib import Path

import pytest
from support.models import ScriptedModel, calling
from support.project import chain, first_word, single, stored_lines, write_cases

import callwright
from callwright import InputError, ModelError, ModelOptions, Reply, RunStopped, Sampling, ToolCall
from callwright.measure.store import load_run_cases

TRIALS = Path("out/trials.jsonl")


def run(script=first_word, **settings):
    model = ScriptedModel(script)
    return callwright.run("cases.json", model=model, **{"out": "out", **settings}), len(model.requests)


def test_a_stored_run_reads_back_as_it_was_returned_and_needs_no_other_file():
    cases = write_cases([single(0, category="files"), chain("read", "move")], now="2031-03-04T09:00:00")
    result, _ = run()
    Path(cases).unlink()
    shutil.move("out", "moved")
    assert callwright.load_run("moved/run.json").trials == result.trials
    first, second = load_run_cases("moved")
    assert (first.case.now.day, second.case.steps[1].result) == (4, {"of": "move"})
    assert first.tools is second.tools and first.tools.names == ["read", "move", "erase"]
    line = stored_lines("moved")[0]
    assert {name: line[name] for name in ("case", "outcome", "cause", "calls", "leaked")} == {
        "case": "c0",
        "outcome": "pass",
        "cause": None,
        "calls": [{"name": "read", "arguments": {}}],
        "leaked": False,
    }
    assert "Does read." not in json.dumps(line)


def test_a_finished_run_asks_nothing_and_errors_are_tried_again():
    write_cases(3)
    first, _ = run([calling("read"), ModelError("server_error", "Oops."), calling("move")])
    assert (first.passed, first.judged, first.finished) == (1, 2, False)
    second, asked = run()
    assert (asked, [trial.outcome for trial in second.trials]) == (1, ["pass", "pass", "fail"])
    assert [line["case"] for line in stored_lines("out")] == ["c0", "c1", "c2", "c1"]
    assert run()[1] == 0


@pytest.mark.parametrize(
    ("cut", "tail", "asked"), [(1, b"", 0), (2, b"", 1), (200, b"", 1), (200, b"\n", 1), (0, b"\0\0\0", 0)]
)
def test_a_torn_last_line_loses_only_itself(cut, tail, asked):
    write_cases(3)
    run()
    whole = TRIALS.read_bytes()
    TRIALS.write_bytes(whole[: len(whole) - cut] + tail)
    assert len(callwright.load_run("out").trials) == 3 - asked
    assert run()[1] == asked
    assert [line["case"] for line in stored_lines("out")] == ["c0", "c1", "c2"]
    assert TRIALS.read_bytes().endswith(b"}\n")


def test_a_damaged_line_in_the_middle_is_named_and_nothing_is_cut():
    write_cases(3)
    run()
    damaged = TRIALS.read_text().replace('{"case": "c1"', "?")
    TRIALS.write_text(damaged)
    with pytest.raises(InputError, match=r"trials\.jsonl, line 2"):
        run()
    assert TRIALS.read_text() == damaged


def test_whatever_a_model_writes_is_stored():
    nested = json.loads("[" * 300 + "]" * 300)
    arguments = {"path": "\ud83d\u2028\x00", "big": 10**30, "deep": nested}
    write_cases(2)
    run(lambda _: Reply(text="\udc00", calls=(ToolCall("\ud83d", arguments),)))
    trials = callwright.load_run("out").trials
    assert [(trial.cause, trial.calls[0].arguments) for trial in trials] == [("unknown_tool", arguments)] * 2


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"sampling": Sampling(temperature=0.5)}, "temperature was 0.0 and is now 0.5"),
        ({"repeats": 2}, "repeats was 1 and is now 2"),
        ({"limit": 1}, "limit was not set and is now 1"),
        ({"options": ModelOptions(tool_format="json")}, 'tool_format was "native" and is now "json"'),
    ],
)
def test_other_settings_are_refused_by_name(settings, named):
    write_cases(2)
    run()
    before = {path: path.read_bytes() for path in Path("out").glob("*.json*")}
    with pytest.raises(InputError, match=named):
        run(**settings)
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize(
    ("cases", "tools", "named"),
    [
        ([single(0), single(1, prompt="Other")], ["read"], "the case 'c1' changed its prompt"),
        (3, ["read"], "the case 'c2' of cases is new"),
        (1, ["read"], "the case 'c1' of cases is gone"),
        (2, ["read", "move"], "the tools changed: move is new"),
    ],
)
def test_other_cases_or_tools_are_refused_by_name(cases, tools, named):
    write_cases(2, ["read"])
    run()
    write_cases(cases, tools)
    with pytest.raises(InputError, match=named):
        run()


def test_how_a_run_is_carried_out_may_change():
    write_cases(2)
    run([calling("read"), ModelError("timeout", "Slow.")])
    result, _ = run(concurrency=4, alone=1, options=ModelOptions(timeout=9, retries=0, context=9000))
    assert result.finished
    assert result.info.execution == {"concurrency": 4, "alone": 1, "timeout": 9, "retries": 0, "context": 9000}


@pytest.mark.parametrize("name", ["notes.txt", "run.json", "trials.jsonl"])
def test_a_folder_that_is_no_run_is_left_alone(name):
    write_cases(1)
    Path("out").mkdir()
    Path("out", name).write_text('{"mine": 1}')
    with pytest.raises(InputError):
        run()
    assert {path.name: path.read_text() for path in Path("out").iterdir()} == {name: '{"mine": 1}'}
    with pytest.raises(InputError, match="is a file"):
        run(out="cases.json")


def test_a_newer_format_and_a_missing_run_are_explained():
    write_cases(1)
    run(out="runs/a")
    with pytest.raises(InputError, match=r"Runs inside it: runs.a"):
        callwright.load_run("runs")
    with pytest.raises(InputError, match="There is no run folder"):
        callwright.load_run("nowhere")
    Path("runs/a/run.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match="newer Callwright"):
        callwright.load_run("runs/a")


def test_the_default_folder_resumes_an_unfinished_run_and_never_returns_a_finished_one():
    write_cases(2)
    with pytest.raises(RunStopped):
        run([calling("read"), ModelError("unreachable", "Gone.", fatal=True)], out=None)
    outcomes = [run(out=None, limit=1), run(out=None), run(out=None)]
    assert [(result.folder.as_posix(), asked) for result, asked in outcomes] == [
        ("runs/cases-ScriptedModel-2", 1),
        ("runs/cases-ScriptedModel", 1),
        ("runs/cases-ScriptedModel-3", 2),
    ]


def test_trials_share_one_copy_of_their_system_prompt():
    system = "Be brief. " * 100
    made = callwright.run(write_cases(3, system=system, now="2031-03-04T09:00:00"), model=ScriptedModel(first_word))
    for run in (made, callwright.load_run(made.folder)):
        prompts = [trial.turns[0].sent[0]["content"] for trial in run.trials]
        assert (len(set(map(id, prompts))), prompts[2].startswith(system)) == (1, True)
    assert made.trials == run.trials
