"""One session of a run: the trials that its folder still lacks, many at a time."""

import time
from collections.abc import Sequence
from dataclasses import asdict

from callwright.core.errors import CallwrightError, ModelError
from callwright.core.model import Model
from callwright.measure.cases import ReadyCase
from callwright.measure.runner.batch import PlannedTrial, TrialPool, split_alone, unopened_trial
from callwright.measure.runner.settings import RunSettings, describe_execution, weights_of
from callwright.measure.store import RunWriter
from callwright.measure.trials import Run, Trial

TRIALS_LABEL = "Trials"
SAVE_EVERY = 10.0
"""Seconds. Bounds what a power cut loses, and the wall time that a killed run forgets."""


class RunStopped(CallwrightError):
    """An error that every case would meet ended the run. `run` holds what was stored until then."""

    def __init__(self, error: ModelError, run: Run) -> None:
        super().__init__(f"The run stopped ({error.cause}): {error}")
        self.cause = error.cause
        self.run = run


class RunSession:
    def __init__(self, cases: Sequence[ReadyCase], settings: RunSettings, writer: RunWriter) -> None:
        self._settings = settings
        self.writer = writer
        done = {key for key, trial in writer.trials.items() if trial.outcome != "error"}
        self.pending = [
            PlannedTrial(ready, position, repeat)
            for repeat in range(settings.repeats)
            for position, ready in enumerate(cases)
            if (ready.suite, ready.case.id, repeat) not in done
        ]
        self._done = writer.info.planned - len(self.pending)
        self._saved = 0.0
        if stated := {name: value for name, value in asdict(settings.facts).items() if value is not None}:
            writer.info = writer.info.model_copy(update=stated)
            writer.save()

    def outlook(self) -> str:
        folder, planned = self.writer.folder, self.writer.info.planned
        if not self.pending:
            return f"{folder} is finished, so the model is not asked again. To measure anew, give another --out."
        if self.writer.trials:
            return f"Resuming {folder}: {self._done:,} of {planned:,} trials are finished."
        return f"Running {self._settings.model_name} into {folder}."

    async def work(self, model: Model) -> None:
        concurrency = self._settings.concurrency or model.capabilities.concurrency
        together, alone = split_alone(self.pending, self._settings, concurrency)
        info = self.writer.info
        info.weights = info.weights or await weights_of(self._settings)  # A first run has only now downloaded them.
        info.execution = describe_execution(self._settings, concurrency, len(alone))
        if dtype := model.capabilities.dtype:
            info.execution["dtype"] = dtype
        self._saved = time.monotonic()
        self._report()
        try:
            await TrialPool(model, self._settings, self._keep).run(together, alone, concurrency)
        finally:
            info.active_parameters = info.active_parameters or model.capabilities.active_parameters
            info.memory_bytes = info.memory_bytes or model.capabilities.memory_bytes
            if left_out := model.capabilities.left_out:
                info.execution["left_out"] = list(left_out)
            self._save()

    def stop_unopened(self, error: ModelError) -> RunStopped:
        """Records, against the first trial to do, that the model could not be opened."""
        self.writer.add(unopened_trial(self.pending[0], error))
        return RunStopped(error, self.writer.run())

    def add(self, trial: Trial, error: ModelError | None = None) -> None:
        self.writer.add(trial)
        if error and error.fatal:
            raise RunStopped(error, self.writer.run())
        self._done += 1
        self._report()

    def _keep(self, trial: Trial, error: ModelError | None) -> None:
        self.add(trial, error)
        if time.monotonic() - self._saved > SAVE_EVERY:
            self._save()

    def _report(self) -> None:
        if progress := self._settings.options.progress:
            progress(TRIALS_LABEL, self._done, self.writer.info.planned)

    def _save(self) -> None:
        now = time.monotonic()
        self.writer.info.seconds += now - self._saved
        self._saved = now
        self.writer.save()
