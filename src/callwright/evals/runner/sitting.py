"""One sitting of a run: the trials that its folder still lacks, many at a time."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

from callwright.core.errors import CallwrightError, ModelError
from callwright.core.model import Model
from callwright.evals.cases import ReadyCase
from callwright.evals.runner.conversation import Conversation
from callwright.evals.runner.own_checks import apply_checks
from callwright.evals.runner.play import Player, make_trial, replies_in, verdict_on
from callwright.evals.runner.settings import Settings, describe_execution
from callwright.evals.store import RunWriter
from callwright.evals.trials import Run, Turn, Verdict

TRIALS_LABEL = "Trials"
ALONE_IN_PROCESS = 5
SAVE_EVERY = 10.0
"""Seconds. Bounds what a power cut loses, and the wall time that a killed run forgets."""


class RunStopped(CallwrightError):
    """An error that every case would meet ended the run. `run` holds what was stored until then."""

    def __init__(self, error: ModelError, run: Run) -> None:
        super().__init__(f"The run stopped ({error.cause}): {error}")
        self.cause = error.cause
        self.run = run


class Job(NamedTuple):
    ready: ReadyCase
    position: int
    repeat: int


class Sitting:
    def __init__(self, cases: Sequence[ReadyCase], settings: Settings, writer: RunWriter) -> None:
        self._settings = settings
        self.writer = writer
        done = {key for key, trial in writer.trials.items() if trial.outcome != "error"}
        self.pending = [
            Job(ready, position, repeat)
            for repeat in range(settings.repeats)
            for position, ready in enumerate(cases)
            if (ready.suite, ready.case.id, repeat) not in done
        ]
        self._done = writer.info.planned - len(self.pending)
        self._saved = 0.0
        self._stopped = False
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
        together, alone = self._split(concurrency)
        info = self.writer.info
        info.execution = {"concurrency": concurrency, "alone": len(alone), **describe_execution(self._settings)}
        player = Player(model)
        self._saved = time.monotonic()
        self._report()
        try:
            await self._work_through(player, together, concurrency)
            # Last, so that the shared prefix is warm, as it is in use.
            await self._work_through(player, alone, 1)
        finally:
            info.active_parameters = info.active_parameters or model.capabilities.active_parameters
            info.memory_bytes = info.memory_bytes or model.capabilities.memory_bytes
            self._save()

    def stop_unopened(self, error: ModelError) -> RunStopped:
        """Records, against the first trial to do, that the model could not be opened."""
        job = self.pending[0]
        self.writer.add(make_trial(*job, [Turn(sent=Conversation(job.ready.case).since_reply())], _errored(error)))
        return RunStopped(error, self.writer.run())

    def _split(self, concurrency: int) -> tuple[list[Job], list[Job]]:
        """Trials to run together, and those to run alone, which are spread evenly over the cases."""
        count, wanted = len(self.pending), self._settings.alone
        if wanted is None:
            wanted = min(ALONE_IN_PROCESS, count // 2) if self._settings.in_process and concurrency > 1 else 0
        wanted = min(wanted, count)
        chosen = {(2 * index + 1) * count // (2 * wanted) for index in range(wanted)}
        together = [job for index, job in enumerate(self.pending) if index not in chosen]
        return together, [self.pending[index] for index in sorted(chosen)]

    async def _work_through(self, player: Player, jobs: list[Job], concurrency: int) -> None:
        queue = iter(jobs)
        workers = [asyncio.create_task(self._worker(player, queue)) for _ in range(min(concurrency, len(jobs)))]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)

    async def _worker(self, player: Player, queue: Iterator[Job]) -> None:
        while not self._stopped and (job := next(queue, None)):
            try:
                await self._do(player, job)
            except BaseException:
                # Other workers can wake before they are cancelled, and must not write after a failed write.
                self._stopped = True
                raise
            await asyncio.sleep(0)  # A model that never waits would otherwise keep Ctrl-C out.

    async def _do(self, player: Player, job: Job) -> None:
        sampling = self._settings.sampling
        if sampling.seed is not None:
            sampling = replace(sampling, seed=sampling.seed + job.repeat)
        turns, error = await player.play(job.ready, sampling)
        verdict = _errored(error) if error else verdict_on(job.ready, replies_in(turns))
        trial = await apply_checks(self._settings.checks, make_trial(*job, turns, verdict), job.ready.case)
        if self._stopped:
            return
        self.writer.add(trial)
        if error and error.fatal:
            raise RunStopped(error, self.writer.run())
        self._done += 1
        self._report()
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


def _errored(error: ModelError) -> Verdict:
    return Verdict(outcome="error", cause=error.cause, reason=str(error))
