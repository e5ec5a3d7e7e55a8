"""A sweep's folder: a run folder for each cell, and `sweep.json`, which lists them."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from callwright.core.errors import InputError
from callwright.files import read_data, write_atomically
from callwright.measure.runner.settings import describe_run
from callwright.measure.store import Snapshot, load_run
from callwright.measure.store.reading import INFO
from callwright.measure.store.writing import claim, discard, only_writer, refuse_another
from callwright.measure.sweep.cells import Cell

RECORD = "sweep.json"
RECORD_FORMAT = 1


@contextmanager
def own_folder(out: Path) -> Iterator[None]:
    claim(out, RECORD, "sweep")
    if (out / RECORD).exists():
        _check_record(out / RECORD)
    with only_writer(out):
        yield


def _check_record(path: Path) -> None:
    record = read_data(path)
    if not isinstance(record, dict) or "runs" not in record or not isinstance(record.get("format"), int):
        raise InputError(f"{path} was not written by `callwright sweep`. Give --out a new or empty folder.")
    if record["format"] > RECORD_FORMAT:
        raise InputError(f"{path} has format {record['format']}, from a newer Callwright. Upgrade to resume it.")


def write_record(out: Path, cells: Sequence[Cell]) -> None:
    runs = [{"folder": c.name, "model": c.model, "strategy": c.strategy, "sampling": c.sampling} for c in cells]
    write_atomically(out / RECORD, json.dumps({"format": RECORD_FORMAT, "runs": runs}, indent=2) + "\n")


def finished_trials(cell: Cell, snapshot: Snapshot, out: Path) -> int:
    """Refuses a folder that holds results of another configuration."""
    folder = out / cell.name
    if not (folder / INFO).exists():
        return 0
    run = load_run(folder)
    try:
        refuse_another(folder, run.info, describe_run(cell.settings, snapshot), snapshot)
    except InputError as error:
        if run.judged:
            raise InputError(f"{error} To measure only this run anew, remove its folder.") from None
        # It holds only errors, and the change, such as another port, is probably their cure.
        with only_writer(folder):
            discard(folder)
    return run.judged
