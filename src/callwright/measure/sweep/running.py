"""The coordinator: it alone writes results, wherever the trials are made."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from callwright.core.errors import CallwrightError, InputError
from callwright.core.model import Progress
from callwright.measure.cases import ReadyCase
from callwright.measure.reports.words import counted
from callwright.measure.runner import RunStopped
from callwright.measure.runner.session import TRIALS_LABEL, RunSession
from callwright.measure.runner.settings import describe_run, weights_of
from callwright.measure.store import Snapshot, load_run, open_writer
from callwright.measure.store.reading import INFO
from callwright.measure.sweep.cells import Cell
from callwright.measure.sweep.folder import finished_trials, write_record
from callwright.measure.sweep.local import LocalLane, lanes_of
from callwright.measure.trials import Run


class CellError(CallwrightError):
    """Ends one cell, and not the sweep."""


class Executor(Protocol):
    width: int
    """How many cells it takes at once."""

    async def work(self, cell: Cell, session: RunSession) -> None: ...


@dataclass(frozen=True, slots=True)
class Result:
    cell: Cell
    run: Run | None
    """None where the cell could not start."""
    problem: CallwrightError | None


class Coordinator:
    def __init__(
        self,
        cells: Sequence[Cell],
        cases: Sequence[ReadyCase],
        out: Path,
        tell: Callable[[str], None],
        progress: Progress,
    ) -> None:
        """Checks every folder, before any model loads."""
        self._out, self._tell, self._progress = out, tell, progress
        self._snapshot = Snapshot(cases)
        self._cells = [self._reporting(cell) for cell in cells]
        self._done = {cell.name: finished_trials(cell, self._snapshot, out) for cell in cells}
        self._problems: dict[str, CallwrightError] = {}
        self.finished = sum(self._done.values())
        self.planned = sum(map(self._size, cells))
        write_record(out, cells)

    def outlook(self) -> str:
        if self.finished == self.planned:
            return f"{self._out} is finished, so no model is asked again. To measure anew, give another --out."
        if self.finished:
            return f"Resuming {self._out}: {self.finished:,} of {self.planned:,} trials are finished."
        return f"Sweeping into {self._out}: {counted(len(self._cells), 'run')}, {counted(self.planned, 'trial')}."

    async def run_here(self, *, parallel: bool) -> None:
        async def through(cells: list[Cell]) -> None:
            async with aclosing(LocalLane()) as lane:
                await self._work_through(lane, iter(cells))

        await all_of(map(through, lanes_of(self._cells, share_machine=not parallel)))

    async def run_on(self, cluster: Executor) -> None:
        self._progress(TRIALS_LABEL, self.finished, self.planned)
        queues = map(iter, lanes_of(self._cells, share_machine=False))
        await all_of(self._work_through(cluster, queue) for queue in queues for _ in range(cluster.width))

    def results(self) -> list[Result]:
        folders = [self._out / cell.name for cell in self._cells]
        return [
            Result(cell, load_run(folder) if (folder / INFO).exists() else None, self._problems.get(cell.name))
            for cell, folder in zip(self._cells, folders, strict=True)
        ]

    async def _work_through(self, lane: Executor, cells: Iterator[Cell]) -> None:
        for cell in cells:
            try:
                await self._work(lane, cell)
            except (RunStopped, InputError, CellError) as error:
                self._problems[cell.name] = error
                self._tell(f"{cell.name}: {error}")
                self.planned -= self._size(cell) - self._done[cell.name]

    async def _work(self, lane: Executor, cell: Cell) -> None:
        snapshot = self._snapshot
        info = describe_run(cell.settings, snapshot, await weights_of(cell.settings))
        with open_writer(self._out / cell.name, info, snapshot) as writer:
            session = RunSession(snapshot.cases, cell.settings, writer)
            if session.pending:
                try:
                    await lane.work(cell, session)
                except CallwrightError:
                    raise
                except Exception as error:  # One model's crash must not cost the others their night.
                    raise CellError(f"The run crashed: {type(error).__name__}: {error}") from error
                run = writer.run()
                errors = f", {len(run.errors):,} ended in errors" if run.errors else ""
                self._tell(f"{cell.name}: {run.passed:,} of {run.judged:,} passed{errors}.")

    def _size(self, cell: Cell) -> int:
        return len(self._snapshot.cases) * cell.settings.repeats

    def _reporting(self, cell: Cell) -> Cell:
        """The trials of all cells count towards one total."""

        def report(label: str, done: int, total: int) -> None:
            if label == TRIALS_LABEL:
                self.finished += done - self._done[cell.name]
                self._done[cell.name] = done
                done, total = self.finished, self.planned
            self._progress(label, done, total)

        return replace(cell, settings=replace(cell.settings, options=replace(cell.settings.options, progress=report)))


async def all_of(works: Iterable[Coroutine[Any, Any, None]]) -> None:
    """The first error ends the others, and is raised as it is."""
    try:
        async with asyncio.TaskGroup() as group:
            for work in works:
                group.create_task(work)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
