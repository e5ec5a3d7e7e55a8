"""Writing a run folder: one writer at a time, and a line for each trial as it finishes."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout

from callwright.core.errors import CallwrightError, InputError
from callwright.files import write_atomically
from callwright.files.text import WriteError
from callwright.measure.store.differences import case_difference, in_same_format, setting_differences, weight_difference
from callwright.measure.store.reading import INFO, TRIALS, assemble, compacted, load_info, load_run, read_trials
from callwright.measure.store.snapshot import CASES, CATALOGUES, Snapshot, load_run_cases
from callwright.measure.trials import Run, RunInfo, Trial

LOCK = ".lock"
RUN_FILES = (TRIALS, CASES, CATALOGUES, INFO)


class RunWriter:
    def __init__(self, folder: Path, info: RunInfo, file: FileIO) -> None:
        self.folder = folder
        self.info = info
        self._file = file
        self.trials, intact = read_trials(folder / TRIALS)
        with _writing(folder):
            file.truncate(intact)
            file.seek(max(intact - 1, 0))
            if file.read(1) not in (b"", b"\n"):
                file.write(b"\n")

    def add(self, trial: Trial) -> None:
        """Hands the line to the operating system at once, where it outlives this process."""
        line = memoryview(json.dumps({"case": trial.case, **trial.model_dump()}, default=str).encode() + b"\n")
        with _writing(self.folder):
            while line:
                line = line[self._file.write(line) :]
        self.trials[trial.key] = compacted(trial)

    def save(self) -> None:
        """Stores `info`, and has the trials so far reach the disk itself."""
        with _writing(self.folder):
            os.fsync(self._file.fileno())
            _write_info(self.folder, self.info)

    def run(self) -> Run:
        return assemble(self.folder, self.info, self.trials.values())


@contextmanager
def open_writer(folder: Path, info: RunInfo, snapshot: Snapshot) -> Iterator[RunWriter]:
    """Starts the run that `info` describes, or resumes it. The writer's `info` is the stored one, if there is one."""
    created = not os.path.lexists(folder)
    claim(folder, INFO, "run")
    if (folder / INFO).exists():
        load_info(folder)  # Before a lock file is left in a folder that is not ours.
    with only_writer(folder):
        if (folder / INFO).exists():
            stored = load_info(folder)
            refuse_another(folder, stored, info, snapshot)
            info = stored.model_copy(update={"weights": stored.weights | info.weights})
        with _writing(folder):
            # First, so that a folder left by a crash is known as a run.
            _write_info(folder, info)
            snapshot.write(folder)
            file = FileIO(folder / TRIALS, "a+")
        try:
            with file:
                yield RunWriter(folder, info, file)
        except InputError:
            _discard_unused(folder, created)
            raise


def _discard_unused(folder: Path, created: bool) -> None:
    """Input that only the model could refuse must not bind the folder to a configuration that never ran."""
    with suppress(OSError):
        if not (folder / TRIALS).stat().st_size:
            discard(folder)
            if created:
                (folder / LOCK).unlink()
                folder.rmdir()


def discard(folder: Path) -> None:
    """Removes a run's own files, and no others."""
    for name in RUN_FILES:
        (folder / name).unlink(missing_ok=True)


def claim(folder: Path, marker: str, kind: str) -> None:
    """Makes the folder, and refuses one that holds files but not `marker`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = [path.name for path in folder.iterdir() if not path.name.startswith(".")]
    except FileExistsError:
        raise InputError(f"{folder} is a file. Give --out a new or empty folder.") from None
    except OSError as error:
        raise InputError(f"The folder {folder} cannot be used: {error.strerror}. Give another --out.") from None
    if names and marker not in names:
        raise InputError(f"{folder} holds other files ({min(names)}) and no {kind}. Give --out a new or empty folder.")


@contextmanager
def only_writer(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / LOCK)
    with _writing(folder):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InputError(f"Another process is writing {folder}. Wait for it, or give another --out.") from None
    try:
        yield
    finally:
        lock.release()


def refuse_another(folder: Path, stored: RunInfo, info: RunInfo, snapshot: Snapshot) -> None:
    trials = read_trials(folder / TRIALS)[0] if stored.config != info.config else {}
    judged = sum(trial.outcome != "error" for trial in trials.values())
    config = in_same_format(stored.config, info.config) if judged >= stored.planned else stored.config
    differences = list(setting_differences({**config, "cases": None}, {**info.config, "cases": None}))
    if not differences:
        if stored.config.get("cases") == info.config["cases"]:
            return _refuse_other_weights(folder, stored, info)
        differences = [case_difference(load_run_cases(folder), snapshot.cases)]
    raise InputError(
        f"{folder} holds a run with another configuration: {'; '.join(differences)}. "
        "Give another --out, or repeat the first command to resume it."
    )


def _refuse_other_weights(folder: Path, stored: RunInfo, info: RunInfo) -> None:
    """A run that holds only errors has no result to mix, and other weights may be their cure."""
    if (difference := weight_difference(stored.weights, info.weights)) and load_run(folder).judged:
        raise InputError(
            f"{folder} holds a run of other weights under the name {info.config['model']}: {difference}. "
            "Give another --out, or restore those weights to resume it."
        )


def _write_info(folder: Path, info: RunInfo) -> None:
    write_atomically(folder / INFO, json.dumps(info.model_dump(), indent=2) + "\n")


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, WriteError) as error:
        raise CallwrightError(
            f"Cannot write to {folder}: {error.strerror}. The trials stored so far are intact; "
            "once there is room and permission, the same command resumes the run."
        ) from None
