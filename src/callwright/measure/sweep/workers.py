"""Reaching a Dask scheduler, and knowing which of its workers can take shards."""

import asyncio
import logging
import operator
import pkgutil
import time
import warnings
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib import metadata
from typing import Any

from callwright.core.errors import CallwrightError, InputError

_TASK = "callwright.measure.sweep.worker:play_shard"
_ANSWER_SECONDS = 30.0
_RESUME = "Finished trials are kept, and the same command resumes."


def require_dask() -> None:
    try:
        import distributed  # noqa: F401
    except ImportError:
        raise InputError(
            "--scheduler needs Dask's distributed. Install the 'cluster' extra "
            "(pip install 'callwright[cluster]', or pip install '.[cluster]' in a clone)."
        ) from None


class Workers:
    def __init__(self, client: Any, address: str, wait: float, tell: Callable[[str], None]) -> None:
        self._client, self._address, self._wait, self._tell = client, address, wait, tell
        self._version = metadata.version("callwright")
        self._faults: dict[str, str | None] = {}
        self._none_since: float | None = None
        self.threads: dict[str, int] = {}
        """Of each usable worker, by its address."""

    async def muster(self) -> None:
        """Brings `threads` up to date. Raises once the scheduler is gone, or has long been without a usable worker."""
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                present: dict[str, int] = await self._client.nthreads()
        except (OSError, AttributeError, RuntimeError):  # A client that has lost its scheduler holds None in its place.
            raise CallwrightError(f"The scheduler at {self._address} no longer answers. {_RESUME}") from None
        await asyncio.gather(*(self._examine(worker) for worker in present if worker not in self._faults))
        self._faults = {worker: fault for worker, fault in self._faults.items() if worker in present}
        self.threads = {worker: present[worker] for worker, fault in self._faults.items() if not fault}
        if self.threads:
            self._none_since = None
        elif self._none_since is None:
            self._none_since = time.monotonic()
            self._tell(f"Waiting up to {self._wait:g} s for a usable worker.")
        elif time.monotonic() - self._none_since >= self._wait:
            raise CallwrightError(self._without_workers())

    async def play(self, worker: str, order: str) -> str:
        """Both tasks are the standard library's functions, so the scheduler needs no Callwright."""
        there = {"workers": [worker], "pure": False}
        function = self._client.submit(pkgutil.resolve_name, _TASK, **there)
        future = self._client.submit(operator.call, function, order, **there)
        try:
            delivery: str = await future
            return delivery
        finally:
            future.release()
            function.release()

    async def _examine(self, worker: str) -> None:
        with suppress(OSError, KeyError):  # It is leaving, or too busy. The next muster asks again.
            async with asyncio.timeout(_ANSWER_SECONDS):
                answers = await self._client.run(metadata.version, "callwright", workers=[worker], on_error="return")
            found = answers[worker]
            if isinstance(found, OSError):
                return
            fault = None if found == self._version else f"Callwright {found}, not {self._version}"
            self._faults[worker] = fault if isinstance(found, str) else "no Callwright"
            if fault:
                self._tell(f"The worker {worker} has {self._faults[worker]}, and is left out.")

    def _without_workers(self) -> str:
        if not self._faults:
            return (
                f"The scheduler at {self._address} has no workers. Start some with `dask worker {self._address}`, "
                f"or give them longer with --wait. {_RESUME}"
            )
        faults = " or ".join(sorted(set(map(str, self._faults.values()))))
        return (
            f"Every worker of {self._address} has {faults}. "
            f"Install callwright[cluster]=={self._version} on the workers, and start them again."
        )


@asynccontextmanager
async def connect(address: str, wait: float, tell: Callable[[str], None]) -> AsyncIterator[Workers]:
    from distributed import Client

    # They log tracebacks for a lost connection, which we explain.
    for name in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", "Sending large graph")
    client = Client(address, timeout=max(wait, 1), asynchronous=True, set_as_default=False)
    try:
        await _reach(client, address, max(wait, 1))
        yield Workers(client, address, wait, tell)
    finally:
        with suppress(OSError):
            await client.close(timeout=5)


async def _reach(client: Any, address: str, seconds: float) -> None:
    try:
        await client
    except (ValueError, TypeError) as error:
        raise InputError(f"--scheduler {address}: {error}. Write it as tcp://HOST:8786.") from None
    except OSError:
        raise CallwrightError(
            f"No Dask scheduler answered at {address} in {seconds:g} s. Check that `dask scheduler` is running, "
            "and give the address that it prints, such as tcp://HOST:8786, not its dashboard's."
        ) from None
