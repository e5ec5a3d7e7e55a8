import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from support.project import first_word, stored_lines, write_cases

import callwright
from callwright import Capabilities, ModelError, ModelOptions, RunStopped


class BusyModel:
    def __init__(self, error=None, **capabilities):
        self.capabilities = Capabilities(**capabilities)
        self.error = error
        self.in_flight = 0
        self.crowds = []

    async def complete(self, request):
        self.in_flight += 1
        self.crowds.append(self.in_flight)
        await asyncio.sleep(0)
        self.in_flight -= 1
        if self.error:
            raise self.error
        return first_word(request)


@pytest.fixture
def engine(monkeypatch):
    """Stands in for the in-process engine, and counts its loadings."""
    model = BusyModel(concurrency=100, active_parameters=350, memory_bytes=1400)
    model.loadings, model.refusal = 0, None

    @asynccontextmanager
    async def open_model(spec, options):
        model.loadings += 1
        if model.refusal:
            raise model.refusal
        yield model

    monkeypatch.setattr("callwright.measure.runner.runs.open_model", open_model)
    return model


@pytest.mark.parametrize(("given", "expected"), [(None, 5), (3, 3)])
def test_concurrency_is_the_models_unless_given(given, expected):
    model = BusyModel(concurrency=5)
    callwright.run(write_cases(15), model=model, concurrency=given)
    assert max(model.crowds) == expected


def test_only_requests_that_had_the_model_to_themselves_are_alone_and_those_run_last():
    model = BusyModel(concurrency=4)
    run = callwright.run(write_cases(10), model=model, alone=2, out="out")
    assert [trial.case for trial in run.trials if trial.turns[0].alone] == ["c2", "c7"]
    assert [line["case"] for line in stored_lines("out")][-2:] == ["c2", "c7"]


def test_in_process_a_few_run_alone_and_a_finished_run_loads_nothing(engine):
    for _ in range(2):
        run = callwright.run(write_cases(20), out="out")
    assert sum(trial.turns[0].alone for trial in run.trials) == 5
    assert (engine.loadings, run.info.active_parameters, run.info.memory_bytes) == (1, 350, 1400)


def test_a_curve_loads_the_model_once(engine):
    run = callwright.run(write_cases(2, ["read", *"abcdefghijklmnopqrst"]), curve=True)
    assert engine.loadings == 1
    assert sorted(path.parent.name for path in run.folder.glob("*/run.json")) == ["tools-15", "tools-5"]


def test_bad_input_is_refused_before_the_model_loads(engine):
    for settings in ({"ids": "c9"}, {"strategy": "nonsense"}, {"out": "."}, {"curve": True}, {"repeats": 0}):
        with pytest.raises(callwright.InputError):
            callwright.run(write_cases(2), **settings)
    assert engine.loadings == 0


def test_a_fatal_error_is_recorded_once_however_many_requests_meet_it():
    model = BusyModel(ModelError("auth", "No key.", advice="Set one.", fatal=True), concurrency=8)
    with pytest.raises(RunStopped, match=r"No key\. Set one\."):
        callwright.run(write_cases(30), model=model, out="out")
    assert [line["cause"] for line in stored_lines("out")] == ["auth"]
    assert len(model.crowds) == 8


def test_a_model_that_cannot_be_opened_is_recorded_once(engine):
    engine.refusal = ModelError("model_not_found", "No such model.")
    with pytest.raises(RunStopped) as stopped:
        callwright.run(write_cases(3))
    assert [trial.cause for trial in stopped.value.run.trials] == ["model_not_found"]


def test_settings_that_the_model_refuses_leave_no_folder_behind(engine):
    engine.refusal = callwright.InputError("No such dtype.")
    with pytest.raises(callwright.InputError):
        callwright.run(write_cases(1, ["read", *"abcdef"]), out="out", curve=True, options=ModelOptions(dtype="x"))
    assert not Path("out").exists()


def test_a_bug_in_a_users_model_reaches_the_user_as_it_is():
    with pytest.raises(ZeroDivisionError):
        callwright.run(write_cases(5), model=BusyModel(ZeroDivisionError(), concurrency=3))


def test_progress_hears_of_every_trial():
    heard = []
    callwright.run(write_cases(2), model=BusyModel(), options=ModelOptions(progress=lambda *news: heard.append(news)))
    assert heard == [("Trials", 0, 2), ("Trials", 1, 2), ("Trials", 2, 2)]
