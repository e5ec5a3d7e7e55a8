"""What a Dask worker does with a shard. It writes no results, and takes keys from its own environment."""

import asyncio
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from distributed import get_worker

from callwright.core.errors import CallwrightError, InputError, ModelError
from callwright.measure.runner.batch import TrialPool, unopened_trial
from callwright.measure.runner.settings import versions
from callwright.measure.sweep.bench import Bench
from callwright.measure.sweep.shards import Delivery, Order
from callwright.measure.trials import Trial

IDLE_SECONDS = 60.0
"""A model that no shard has asked for in this time is closed, so that it does not outlive its sweep."""
_WATCH_SECONDS = 0.2


class _Station:
    """One place's open model, kept from shard to shard."""

    def __init__(self) -> None:
        self._bench = Bench()
        self._turn = asyncio.Lock()
        self._sweep = ""
        self._closing: asyncio.Task[None] | None = None

    async def play(self, order: Order) -> Delivery:
        async with self._turn:
            if self._closing:
                self._closing.cancel()
            try:
                if order.sweep != self._sweep:  # The weights behind a name may have changed since.
                    await self._bench.close()
                    self._sweep = order.sweep
                return await _play(order, self._bench)
            finally:
                self._closing = asyncio.create_task(self._close_when_idle())

    async def _close_when_idle(self) -> None:
        await asyncio.sleep(IDLE_SECONDS)
        async with self._turn:
            await self._bench.close()


async def _play(order: Order, bench: Bench) -> Delivery:
    settings, shard = order.settings, order.shard
    delivery = Delivery(versions=versions(settings.in_process))

    def keep(trial: Trial, error: ModelError | None) -> None:
        delivery.trials.append(trial)
        if error and error.fatal:
            delivery.fatal = error.cause
            raise CallwrightError(error)

    try:
        model = await bench.model_for(settings)
        delivery.concurrency = settings.concurrency or model.capabilities.concurrency
        started = time.monotonic()
        await TrialPool(model, settings, keep).run(shard.together, shard.alone, delivery.concurrency)
    except ModelError as error:
        delivery.trials.append(unopened_trial([*shard.together, *shard.alone][0], error))
        delivery.fatal = error.cause
    except InputError as error:
        delivery.refusal = str(error)
    except CallwrightError:
        if not delivery.fatal:
            raise
    else:
        delivery.seconds = time.monotonic() - started
        delivery.facts = {name: getattr(model.capabilities, name) for name in ("active_parameters", "memory_bytes")}
    return delivery


# Open models belong to one event loop, which must outlast the tasks and stay clear of the worker's own.
_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, name="callwright-shards", daemon=True).start()
_stations: defaultdict[tuple[str, str], _Station] = defaultdict(_Station)
_scratch = TemporaryDirectory(prefix="callwright-")


def play_shard(text: str) -> str:
    """The Dask task."""
    order, worker = Order.read(text, Path(_scratch.name)), get_worker()
    key = worker.get_current_task()

    def wanted() -> bool:
        # Dask cannot stop a thread. It only marks the task, when its coordinator cancels it or dies.
        return getattr(worker.state.tasks.get(key), "state", None) != "cancelled"

    work = _play_while(wanted, order, worker.address)
    return asyncio.run_coroutine_threadsafe(work, _loop).result().write()


async def _play_while(wanted: Callable[[], bool], order: Order, worker: str) -> Delivery:
    playing = asyncio.create_task(_stations[worker, order.place].play(order))
    while not playing.done() and wanted():
        await asyncio.wait([playing], timeout=_WATCH_SECONDS)
    playing.cancel()
    with suppress(asyncio.CancelledError):
        return await playing
    return Delivery(refusal="The shard was cancelled.")
