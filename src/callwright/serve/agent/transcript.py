"""The record of a task: a line of JSON for each event, written as it happens and free of secrets."""

import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from callwright.core.errors import CallwrightError, InputError
from callwright.files.text import append_line
from callwright.models.backends import ModelOptions, parse_spec
from callwright.models.backends.spec import url_secrets
from callwright.tools.configs import configured_servers, read_source
from callwright.tools.masking import SECRET_NAME, masked_data
from callwright.tools.servers import Server, parse_server

FORMAT = 1
_SHORTEST_SECRET = 8
"""Shorter values are switches and stand-ins, and masking them would garble ordinary words."""

Event = dict[str, Any]


class Transcript:
    def __init__(self, folder: Path, secrets: Iterable[str], show: Callable[[Event], None]) -> None:
        # A tool's result is often JSON within text, where a secret stands escaped.
        self._secrets = {spelling for secret in secrets for spelling in (secret, json.dumps(secret)[1:-1])}
        self._show = show
        try:
            self.path = _new_file(folder)
        except OSError as error:
            raise InputError(f"{folder}: cannot write a transcript here: {error.strerror}. Check --out.") from None

    def record(self, event: str, /, **fields: Any) -> None:
        entry = {"event": event, "time": datetime.now(UTC).isoformat(timespec="milliseconds"), **self.hide(fields)}
        try:
            append_line(self.path, json.dumps(entry, default=str) + "\n")
        except OSError as error:
            raise CallwrightError(
                f"Cannot write to {self.path}: {error.strerror}. The task stops here, as no call may go unrecorded."
            ) from None
        self._show(entry)

    def hide(self, value: Any) -> Any:
        return masked_data(value, self._secrets)


def known_secrets(model: str, options: ModelOptions, sources: Sequence[str]) -> set[str]:
    """Those of the environment, of the model's URL and of the tools' servers."""
    found = [value for name, value in os.environ.items() if SECRET_NAME.search(name) or name == options.api_key_env]
    found += url_secrets(parse_spec(model).url)
    for server in (server for source in sources for server in _servers(source)):
        found += server.secrets
    # A path is no secret, and is often the very folder that the task is about.
    secrets = {secret.strip() for secret in found}
    return {s for s in secrets if len(s) >= _SHORTEST_SECRET and not os.path.exists(s)}  # noqa: PTH110 - never raises


def _servers(source: str) -> list[Server]:
    with suppress(InputError):  # Opening the source says what is wrong with it.
        if source.startswith("mcp:"):
            return [parse_server(source, None)]
        if not re.match(r"py:|\w+://", source):
            path = Path(os.path.expanduser(source))  # noqa: PTH111 - never raises
            return configured_servers(read_source(path), path.parent) or []
    return []


def _new_file(folder: Path) -> Path:
    """Never an earlier task's. For its owner alone, as it holds whatever the tools read."""
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(1)
    while True:
        number = next(numbers)
        path = folder / ("transcript.jsonl" if number == 1 else f"transcript-{number}.jsonl")
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)
            return path
