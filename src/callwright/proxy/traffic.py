"""The log of answered requests, which `draft --logs` reads."""

import json
import logging
import os
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.core.model import Note

FORMAT = 1

_log = logging.getLogger(__name__)


class TrafficLog:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._failed = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._append("")
        except OSError as error:
            raise InputError(f"--log {path}: cannot write the file: {error.strerror}.") from None

    def record(self, request: dict[str, Any], response: dict[str, Any] | None, notes: Sequence[Note] = ()) -> None:
        entry = {
            "format": FORMAT,
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "request": request,
            "response": response,
            "notes": [asdict(note) for note in notes],
        }
        try:
            self._append(json.dumps(entry, default=str) + "\n")
        except OSError as error:
            if not self._failed:
                _log.warning("Cannot write to %s: %s. Requests are still answered.", self._path, error.strerror)
            self._failed = True

    def _append(self, text: str) -> None:
        # Opened each time, so that it can be rotated; for its owner alone, as it holds whole conversations.
        with open(self._path, "a", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(text)
