"""Progress on standard error: bars on a terminal, and a plain line now and then anywhere else."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.table import Table

QUIET_SECONDS = 15.0
"""The least time between two plain lines about the same work."""


@dataclass(slots=True)
class _Work:
    started: float
    done_at_start: int
    done: int
    total: int
    updated: float
    printed: float | None = None

    def status(self, now: float) -> str:
        count = f"{self.done:,} of {self.total:,}"
        if self.done >= self.total or self.done <= self.done_at_start:
            return count
        # The mean pace since the start: batched trials finish in bursts, which a recent pace would mistake.
        pace = (self.updated - self.started) / (self.done - self.done_at_start)
        left = max(pace * (self.total - self.done) - (now - self.updated), pace)
        return f"{count}, about {duration(left)} left"


def duration(seconds: float) -> str:
    minutes, rest = divmod(max(round(seconds), 1), 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


class ProgressDisplay:
    """A `Progress`. The first label is the whole; later ones are slow parts of it, and go when they finish."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._work: dict[str, _Work] = {}
        self._bars = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._stop: Callable[[], None] | None = None

    def __call__(self, label: str, done: int, total: int) -> None:
        with self._lock:
            now = self._clock()
            work = self._work.get(label)
            if work is None or done < work.done:
                work = self._work[label] = _Work(now, done, done, total, now, work.printed if work else None)
            work.done, work.total, work.updated = done, total, now
            if not self._bars:
                self._print(label, work, now)
            if done >= total:
                self._finish(label, now)
            start = self._bars and self._stop is None
            if start:
                self._stop = lambda: None
        if start:
            self._start_bars()

    def close(self) -> None:
        if self._stop:
            self._stop()

    def _finish(self, label: str, now: float) -> None:
        del self._work[label]
        for waiting in self._work.values():
            if waiting.done == waiting.done_at_start:
                waiting.started = now  # Loading a prefix happens once, and says nothing of the trials' pace.

    def _print(self, label: str, work: _Work, now: float) -> None:
        if work.printed is None:
            due = len(self._work) == 1 or now - work.started >= QUIET_SECONDS / 5
        else:
            due = work.done >= work.total or now - work.printed >= QUIET_SECONDS
        if due:
            work.printed = now
            print(f"{label}: {work.status(now)}", file=sys.stderr, flush=True)

    def _start_bars(self) -> None:
        from rich.console import Console
        from rich.live import Live

        live = Live(console=Console(stderr=True), get_renderable=self._table, transient=True, redirect_stdout=False)
        self._stop = live.stop
        live.start(refresh=True)

    def _table(self) -> "Table":
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        table = Table.grid(padding=(0, 2))
        with self._lock:
            for label, work in self._work.items():
                table.add_row(Text(label), ProgressBar(work.total, work.done, 30), Text(work.status(self._clock())))
        return table


@contextmanager
def progress_display() -> Iterator[ProgressDisplay]:
    display = ProgressDisplay()
    try:
        yield display
    finally:
        display.close()
