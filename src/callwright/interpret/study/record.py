"""`study.json`: the configuration, and a key for each finished stage."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.files import read_data, write_atomically

FORMAT = 1
RECORD = "study.json"
REPORT = "report.html"

Record = dict[str, Any]
"""Beside the stages' keys: format, model, config, versions, network, options, seconds and skipped."""


def is_study(path: Path) -> bool:
    return (path / RECORD).is_file() or (path.name == RECORD and path.is_file())


def load_record(folder: Path) -> Record:
    path = folder / RECORD if folder.is_dir() else folder
    record = read_data(path)
    if not isinstance(record, dict) or not isinstance(record.get("format"), int):
        raise InputError(f"{path}: this is not a study. Give the folder that 'callwright study' wrote.")
    if record["format"] > FORMAT:
        raise InputError(f"{path}: format {record['format']} is newer than this version reads. Upgrade Callwright.")
    for key in ("config", "versions", "network", "options", "seconds", "skipped"):
        if not isinstance(record.get(key), dict):
            raise InputError(f"{path}: '{key}' is missing or damaged. Restore the file, or run the study anew.")
    return record


@contextmanager
def trusting(folders: Sequence[Path]) -> Iterator[None]:
    """For code that reads the stages' keys, which have no schema to be checked against."""
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        names = " or ".join(str(folder / RECORD if folder.is_dir() else folder) for folder in folders)
        raise InputError(
            f"{names}: a stage's key is damaged ({error!r}). Delete that key, and the same study command runs it again."
        ) from None


def save_record(record: Record, folder: Path) -> None:
    write_atomically(folder / RECORD, json.dumps(_plain(record), indent=1, ensure_ascii=False) + "\n")


def _plain(value: object) -> object:
    """Six digits are all that float32 holds, and JSON has no word for NaN."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return float(f"{value:.6g}") if abs(value) < float("inf") else None
    return value
