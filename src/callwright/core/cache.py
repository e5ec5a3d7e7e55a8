"""The folder for work that is worth keeping between processes, and that can always be done again."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from platformdirs import user_cache_path

from callwright.core.errors import InputError

_ABANDONED_SECONDS = 3600


class DiskCache:
    """Files by key, the least recently used going first. A reader sees a whole file or none."""

    def __init__(self, kind: str) -> None:
        self._root = Path(os.environ.get("CALLWRIGHT_CACHE_DIR") or user_cache_path("callwright")).expanduser()
        self._kind = kind
        try:
            self._limit = int(float(os.environ.get("CALLWRIGHT_CACHE_GB") or 2) * 1e9)
        except (ValueError, OverflowError):
            raise InputError("CALLWRIGHT_CACHE_GB must be a number of gigabytes, or 0 for no cache.") from None

    def find(self, key: str) -> Path | None:
        try:
            os.utime(path := self._path(key))
        except OSError:
            return None
        return path if self._limit > 0 else None

    def discard(self, key: str) -> None:
        with suppress(OSError):
            self._path(key).unlink()

    def keep(self, key: str, size: int, write: Callable[[Path], object]) -> None:
        """`size` is about how many bytes `write` will need. A full or read-only disk only costs the saving."""
        if size > self._limit:
            return
        unfinished = self._path(f"{key}-{token_hex(4)}").with_suffix(".partial")
        try:
            unfinished.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._make_room(size)
            write(unfinished)
            unfinished.replace(self._path(key))
        except Exception:  # Each writer has its own kind of error for a full disk.
            with suppress(OSError):
                unfinished.unlink()

    def _path(self, key: str) -> Path:
        return self._root / f"{self._kind}-{key}.cached"

    def _make_room(self, size: int) -> None:
        files = []
        for path in (*self._root.glob("*.cached"), *self._root.glob("*.partial")):
            with suppress(OSError):  # Another process may be clearing up too.
                files.append((path.stat(), path))
        excess = sum(facts.st_size for facts, _ in files) + size - self._limit
        for facts, path in sorted(files, key=lambda pair: pair[0].st_mtime):
            if excess > 0 if path.suffix == ".cached" else facts.st_mtime < time.time() - _ABANDONED_SECONDS:
                path.unlink(missing_ok=True)
                excess -= facts.st_size
