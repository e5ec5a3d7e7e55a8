import asyncio
import inspect
from pathlib import Path

import pytest
from support.models import ScriptedModel, calling
from support.project import first_word, single, tool, write_cases

import callwright


def test_every_public_name_loads():
    assert all(getattr(callwright, name).__name__ == name for name in callwright.__all__)
    assert not hasattr(callwright, "RunSettings")
    assert inspect.signature(callwright.run) == inspect.signature(callwright.arun)


def test_run_and_arun_work_inside_a_running_loop():
    async def notebook():
        first = callwright.run(Path(write_cases(4)), model=ScriptedModel(lambda _: calling("move")))
        with pytest.raises(callwright.InputError):
            callwright.run("missing.yaml", model=ScriptedModel([]))
        return first, await callwright.arun("cases.json", model=ScriptedModel(first_word))

    first, second = asyncio.run(notebook())
    comparison = callwright.compare(first, str(second.folder))
    assert (first.accuracy, second.accuracy, comparison.overall.fixed) == (0, 1, 4)


def test_a_cancelled_run_frees_its_folder_and_resumes():
    async def cancel_midway():
        def script(request):
            if len(model.requests) == 2:
                task.cancel()
            return first_word(request)

        model = ScriptedModel(script)
        task = asyncio.create_task(callwright.arun(write_cases(9), model=model, out="out"))
        await asyncio.wait([task])

    asyncio.run(cancel_midway())
    model = ScriptedModel(first_word)
    assert callwright.run("cases.json", model=model, out="out").passed == 9
    assert len(model.requests) == 7


def test_functions_are_offered_as_tools_and_never_executed():
    def read(path: str = "") -> str:
        """Reads a file."""
        raise AssertionError("executed")

    model = ScriptedModel(first_word)
    assert callwright.run(write_cases(1), model=model, tools=[read, tool("other")]).accuracy == 1
    assert [(t.name, t.description) for t in model.requests[0].tools] == [
        ("read", "Reads a file."),
        ("other", "Does other."),
    ]
    with pytest.raises(callwright.InputError, match="two tools are named 'read'"):
        callwright.run("cases.json", model=model, tools=[read, "cases-tools.json"])


def test_a_crashed_check_is_an_error_and_a_failed_one_a_failure():
    async def mine(trial, case):
        trial.calls.clear()
        return {"c0": True, "c1": (False, "Too bold."), "c2": None}[case.id]

    cases = write_cases([*map(single, range(4)), single(4, expect={"tool": "move"})])
    run = callwright.run(cases, model=ScriptedModel(first_word), checks=[mine])
    assert [(trial.outcome, trial.cause) for trial in callwright.load_run(run.folder).trials] == [
        ("pass", None),
        ("fail", "check_failed"),
        ("error", "check_crashed"),
        ("error", "check_crashed"),
        ("fail", "wrong_tool"),
    ]
    assert (run.trials[1].reason, len(run.trials[0].calls)) == ("Too bold.", 1)
    assert "KeyError" in run.trials[3].reason
    assert run.accuracy == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    "settings", [{"model": object()}, {"checks": ["x"]}, {"limit": 0}, {"concurrency": 1.5}, {"suites": []}]
)
def test_a_bad_argument_is_named(settings):
    with pytest.raises(callwright.InputError, match=next(iter(settings))):
        callwright.run(**{"suites": write_cases(1), "model": ScriptedModel([]), **settings})
