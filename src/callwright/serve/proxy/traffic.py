"""The log of answered requests, which `draft --logs` reads."""

import json
import logging
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.files.text import append_line
from callwright.serve.chat import Answer
from callwright.tools.masking import MASK

FORMAT = 1
_KEY_FIELDS = ("api_key", "headers", "extra_headers")
"""Where gateways put a key into the body."""

_log = logging.getLogger(__name__)


class TrafficLog:
    """The file is opened for each line, so that it can be rotated."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._failed = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            append_line(self._path, "")
        except OSError as error:
            raise InputError(f"--log {path}: cannot write the file: {error.strerror}.") from None

    def record(self, request: dict[str, Any], answer: Answer | None) -> None:
        """A stream that passed through has no `answer`."""
        entry = {
            "format": FORMAT,
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "request": {name: MASK if name in _KEY_FIELDS else value for name, value in request.items()},
            "response": answer and answer.completion,
            "notes": [asdict(note) for note in answer.notes] if answer else [],
            "model_replies": answer.own_replies if answer else [],
        }
        try:
            append_line(self._path, json.dumps(entry, default=str) + "\n")
        except OSError as error:
            if not self._failed:
                _log.warning("Cannot write to %s: %s. Requests are still answered.", self._path, error.strerror)
            self._failed = True
