"""The thread that owns the network, and the way to hand it jobs from asyncio."""

import asyncio
import threading
import time
from collections.abc import Sequence
from concurrent.futures import InvalidStateError
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import torch

from callwright.core.errors import ModelError
from callwright.core.model import Progress
from callwright.models.engine.jobs import EngineJob, Runner
from callwright.models.engine.memory import release_memory
from callwright.models.engine.network import pack
from callwright.models.engine.packed import PackedRunner
from callwright.models.engine.prefix_store import PrefixStore
from callwright.models.engine.sequential import SequentialRunner

_RELEASE_SECONDS = 2.0


@torch.inference_mode()
def make_runner(
    model: Any,
    memory_bytes: int,
    progress: Progress | None = None,
    cache_dtype: torch.dtype | None = None,
    store: PrefixStore | None = None,
) -> Runner:
    if network := pack(model, cache_dtype):
        return PackedRunner(network, memory_bytes, progress, store)
    return SequentialRunner(model, memory_bytes, progress)


class Worker:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._inbox: SimpleQueue[list[EngineJob] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="callwright-engine", daemon=True)
        self._thread.start()

    async def run(self, jobs: Sequence[EngineJob]) -> None:
        """Returns when all are done. Cancelling it stops their work."""
        open_jobs = [job for job in jobs if not job.done]
        self._inbox.put(open_jobs)
        await asyncio.gather(*(asyncio.wrap_future(job.future) for job in open_jobs))

    def close(self) -> None:
        """Waits for the pass in progress: a process that exits in the middle of one aborts."""
        self._inbox.put(None)
        self._thread.join()

    @torch.inference_mode()
    def _work(self) -> None:
        runner, released = self._runner, 0.0
        while True:
            if time.monotonic() - released > _RELEASE_SECONDS:
                release_memory()
                released = time.monotonic()
            while not runner.busy or not self._inbox.empty():
                if (jobs := self._inbox.get()) is None:
                    for job in (*runner.abandon(), *runner.waiting):
                        job.future.cancel()
                    return
                runner.waiting += jobs
            try:
                _settle(runner.step(), None)
            except Exception as error:
                failed = runner.abandon()
                if not failed:  # It failed while taking a job on, and would again.
                    failed, runner.waiting = runner.waiting, []
                _settle(failed, error)


def _settle(jobs: list[EngineJob], error: Exception | None) -> None:
    for job in jobs:
        with suppress(InvalidStateError):  # Cancelled meanwhile.
            if error is None:
                job.future.set_result(None)
            else:
                advice = "If memory ran out, lower --memory-gb or --concurrency."
                job.future.set_exception(ModelError("server_error", f"The engine failed: {error}", advice=advice))
