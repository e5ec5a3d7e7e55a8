"""Handing shards to Dask workers.

The coordinator picks the worker, since Dask knows neither which one has a model loaded nor which endpoint is busy.
"""

import asyncio
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from callwright.core.errors import InputError, ModelError
from callwright.measure.runner.session import RunSession
from callwright.measure.runner.settings import describe_execution
from callwright.measure.sweep.cells import IN_PROCESS, THIS_MACHINE, Cell
from callwright.measure.sweep.running import CellError, Coordinator, all_of
from callwright.measure.sweep.shards import Delivery, Shard, cut, write_order
from callwright.measure.sweep.workers import Workers, connect

MOST_LOSSES = 3
"""A shard that has cost this many workers is probably what kills them."""
_MUSTER_SECONDS = 0.5


@dataclass(eq=False, slots=True)
class _OpenCell:
    cell: Cell
    session: RunSession
    waiting: deque[Shard]
    alone: int
    done: asyncio.Future[None] = field(default_factory=asyncio.Future)


@dataclass(frozen=True, slots=True)
class _Loan:
    """A shard that a worker has."""

    owner: _OpenCell
    shard: Shard
    worker: str
    places: frozenset[str]


class Cluster:
    width = 24
    """Each open cell holds two files, and some systems allow few."""

    def __init__(self, workers: Workers, tell: Callable[[str], None], *, parallel: bool) -> None:
        self._workers, self._tell, self._parallel = workers, tell, parallel
        self._id = uuid.uuid4().hex
        self._open: list[_OpenCell] = []
        self._loans: dict[asyncio.Task[str], _Loan] = {}
        self._loaded: dict[str, str] = {}
        """The in-process model that each worker last had."""
        self._changed = asyncio.Event()
        self._closed = False

    async def work(self, cell: Cell, session: RunSession) -> None:
        shards = cut(session.pending, cell.settings)
        owner = _OpenCell(cell, session, deque(shards), sum(len(shard.alone) for shard in shards))
        self._open.append(owner)
        self._changed.set()
        try:
            await owner.done
        finally:
            self._open.remove(owner)
            for task in [task for task, loan in self._loans.items() if loan.owner is owner]:
                task.cancel()

    async def dispatch(self) -> None:
        """Runs until `close`."""
        mustered = 0.0
        while not self._closed:
            self._changed.clear()
            for task in [task for task in self._loans if task.done()]:
                await self._settle(task)
            if time.monotonic() - mustered >= _MUSTER_SECONDS:
                await self._muster()
                mustered = time.monotonic()
            self._hand_out()
            with suppress(TimeoutError):
                async with asyncio.timeout(_MUSTER_SECONDS):
                    await self._changed.wait()

    def close(self) -> None:
        self._closed = True
        self._changed.set()

    async def _muster(self) -> None:
        await self._workers.muster()
        for task, loan in self._loans.items():
            if loan.worker not in self._workers.threads:
                task.cancel()

    def _hand_out(self) -> None:
        busy = Counter(loan.worker for loan in self._loans.values())
        taken = {place for loan in self._loans.values() for place in loan.places}
        while free := [worker for worker, threads in self._workers.threads.items() if busy[worker] < threads]:
            choices = [
                (self._reloading(owner.cell, worker), index, busy[worker], worker)
                for index, owner in enumerate(self._open)
                if owner.waiting and not owner.done.done()
                for worker in free
                if taken.isdisjoint(self._places(owner.cell, worker))
            ]
            if not choices:
                return
            _, index, _, worker = min(choices)
            taken |= self._lend(self._open[index], worker).places
            busy[worker] += 1

    def _reloading(self, cell: Cell, worker: str) -> int:
        """0 for no loading, 1 for a model that no worker has yet, and 2 for a second copy of one."""
        if cell.places[0] != IN_PROCESS or self._loaded.get(worker) == cell.model:
            return 0
        return 1 + any(self._loaded.get(other) == cell.model for other in self._workers.threads)

    def _places(self, cell: Cell, worker: str) -> frozenset[str]:
        """As the worker sees them: its own process, and the servers on its own machine."""
        host = urlsplit(worker).hostname or worker

        def seen(place: str) -> str:
            if place.startswith(THIS_MACHINE):
                return f"{place if self._parallel else THIS_MACHINE} {host}"
            return worker if place == IN_PROCESS else place

        return frozenset(map(seen, cell.places))

    def _lend(self, owner: _OpenCell, worker: str) -> _Loan:
        cell, shard = owner.cell, owner.waiting.popleft()
        if cell.places[0] == IN_PROCESS:
            self._loaded[worker] = cell.model
        task = asyncio.create_task(self._workers.play(worker, write_order(shard, cell, self._id)))
        task.add_done_callback(lambda _: self._changed.set())
        self._loans[task] = _Loan(owner, shard, worker, self._places(cell, worker))
        return self._loans[task]

    async def _settle(self, task: asyncio.Task[str]) -> None:
        from distributed import KilledWorker

        loan = self._loans.pop(task)
        owner = loan.owner
        lost = task.cancelled() or isinstance(task.exception(), KilledWorker | CancelledError)
        if lost and not owner.done.done():
            await self._muster()  # It may be the scheduler that is gone.
        if owner.done.done():
            return
        try:
            if lost:
                self._take_back(loan)
            else:
                _store(Delivery.read(task.result()), owner, loan.worker)
        except Exception as error:  # For `work` to raise, where the cell's fate is decided.
            owner.done.set_exception(error)
            return
        if not owner.waiting and all(other.owner is not owner for other in self._loans.values()):
            owner.done.set_result(None)

    def _take_back(self, loan: _Loan) -> None:
        loan.shard.losses += 1
        self._loaded.pop(loan.worker, None)
        if loan.shard.losses >= MOST_LOSSES:
            raise CellError(
                f"{MOST_LOSSES} workers died on the same trials, the last at {loan.worker}. See their logs. "
                "If memory ran out, raise the workers' --memory-limit."
            )
        self._tell(f"The worker {loan.worker} is gone. Its {len(loan.shard)} trials go to another.")
        loan.owner.waiting.appendleft(loan.shard)


def _store(delivery: Delivery, owner: _OpenCell, worker: str) -> None:
    session, info = owner.session, owner.session.writer.info
    info.execution = describe_execution(owner.cell.settings, delivery.concurrency, owner.alone)
    info.versions |= delivery.versions
    info.seconds += delivery.seconds
    for name, value in delivery.facts.items():
        setattr(info, name, getattr(info, name) or value)
    for trial in delivery.trials:
        if delivery.fatal and trial is delivery.trials[-1]:
            session.add(trial, ModelError(delivery.fatal, f"On the worker {worker}: {trial.reason}", fatal=True))
        else:
            session.add(trial)
    session.writer.save()
    if delivery.refusal:
        raise InputError(f"On the worker {worker}: {delivery.refusal}")


async def run_on_cluster(
    coordinator: Coordinator, address: str, wait: float, tell: Callable[[str], None], *, parallel: bool
) -> None:
    async with connect(address, wait, tell) as workers:
        cluster = Cluster(workers, tell, parallel=parallel)

        async def run() -> None:
            await coordinator.run_on(cluster)
            cluster.close()

        await all_of([run(), cluster.dispatch()])
