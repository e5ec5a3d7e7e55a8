"""Making trials, many at a time, wherever they are to be stored."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from callwright.core.errors import ModelError
from callwright.core.model import Model
from callwright.measure.cases import ReadyCase
from callwright.measure.runner.conversation import Conversation
from callwright.measure.runner.own_checks import apply_checks
from callwright.measure.runner.play import CaseResult, CaseRunner, make_trial
from callwright.measure.runner.settings import RunSettings
from callwright.measure.trials import Trial, Turn

ALONE_IN_PROCESS = 5

Keep = Callable[[Trial, ModelError | None], None]
"""Takes each trial as it finishes, with the error that ended it, if one did. Whatever it raises stops the work."""


class PlannedTrial(NamedTuple):
    ready: ReadyCase
    position: int
    repeat: int


def split_alone(
    pending: Sequence[PlannedTrial], settings: RunSettings, concurrency: int
) -> tuple[list[PlannedTrial], list[PlannedTrial]]:
    """Trials to run together, and those to run alone, which are spread evenly over the cases."""
    count, wanted = len(pending), settings.alone
    if wanted is None:
        wanted = min(ALONE_IN_PROCESS, count // 2) if settings.in_process and concurrency > 1 else 0
    wanted = min(wanted, count)
    chosen = {(2 * index + 1) * count // (2 * wanted) for index in range(wanted)}
    return [planned for index, planned in enumerate(pending) if index not in chosen], [
        pending[index] for index in sorted(chosen)
    ]


def unopened_trial(planned: PlannedTrial, error: ModelError) -> Trial:
    """Records that the model could not be opened."""
    turns = [Turn(sent=[message.to_openai() for message in Conversation(planned.ready.case).messages])]
    return make_trial(*planned, turns, CaseResult.of_error(turns, error).verdict)


async def all_or_none(work: Iterable[Coroutine[Any, Any, None]]) -> None:
    """Unlike a task group, it raises the first error as it is, once the others have stopped."""
    workers = [asyncio.create_task(each) for each in work]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()
        await asyncio.gather(*workers, return_exceptions=True)


class TrialPool:
    def __init__(self, model: Model, settings: RunSettings, keep: Keep) -> None:
        self._runner = CaseRunner(model)
        self._settings = settings
        self._keep = keep
        self._stopped = False

    async def run(self, together: Sequence[PlannedTrial], alone: Sequence[PlannedTrial], concurrency: int) -> None:
        await self._work_through(together, concurrency)
        # Last, so that the shared prefix is warm, as it is in use.
        await self._work_through(alone, 1)

    async def _work_through(self, pending: Sequence[PlannedTrial], concurrency: int) -> None:
        queue = iter(pending)
        await all_or_none(self._worker(queue) for _ in range(min(concurrency, len(pending))))

    async def _worker(self, queue: Iterator[PlannedTrial]) -> None:
        while not self._stopped and (planned := next(queue, None)):
            try:
                await self._do(planned)
            except BaseException:
                # Other workers can wake before they are cancelled, and must not write after a failed write.
                self._stopped = True
                raise
            await asyncio.sleep(0)  # A model that never waits would otherwise keep Ctrl-C out.

    async def _do(self, planned: PlannedTrial) -> None:
        sampling = self._settings.sampling
        if sampling.seed is not None:
            sampling = replace(sampling, seed=sampling.seed + planned.repeat)
        result = await self._runner.run(planned.ready, sampling)
        trial = make_trial(*planned, result.turns, result.verdict)
        trial = await apply_checks(self._settings.checks, trial, planned.ready.case)
        if not self._stopped:
            self._keep(trial, result.error)
