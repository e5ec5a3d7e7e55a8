"""Looking at a job's folder: what a state check finds there, and what is wrong with it."""

import asyncio
import contextlib
import json
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from callwright.core.errors import CallwrightError, InputError
from callwright.measure.jobs.spec import StateCheck
from callwright.measure.jobs.workspace import Workspace
from callwright.measure.matchers import key_faults
from callwright.tools.functions import import_tools


class CheckCrashedError(CallwrightError):
    """The check's own fault, which says nothing about the model."""


@dataclass(frozen=True, slots=True)
class Observation:
    values: dict[str, Any] = field(default_factory=dict)
    """Under the keys that a check expects them by."""
    problem: str = ""
    """Why there is nothing to compare, to follow the check's subject."""
    digests: dict[str, str] = field(default_factory=dict)
    """Of a file, or of all that a folder holds."""


async def observe(check: StateCheck, workspace: Workspace) -> Observation:
    if check.file:
        return _file(check, check.file, workspace)
    if check.command:
        result = await workspace.run(check.command)
        return Observation({"output": result.output}, result.failure)
    if check.database and check.query:
        return _rows(workspace.folder / check.database, check.query)
    return await _python(str(check.python), workspace)


def faults_in(check: StateCheck, seen: Observation) -> dict[str, str]:
    """Empty where the check holds."""
    if check.absent:
        return {"absent": f"{check.subject} exists"} if seen.digests else {}
    if seen.problem:
        return {check.kind: f"{check.subject} {seen.problem}"}
    return {key: f"in {check.subject}, {fault}" for key, fault in key_faults(check.expected, seen.values).items()}


def import_check(name: str, case_folder: Path) -> Callable[[Path], object]:
    found = import_tools(f"py:{name}", case_folder)
    if not (isinstance(found, list) and len(found) == 1 and callable(found[0])):
        raise InputError(f"{name} is not a function.")
    function: Callable[[Path], object] = found[0]
    return function


def _file(check: StateCheck, name: str, workspace: Workspace) -> Observation:
    path, digests = workspace.folder / name, workspace.snapshot(name)
    if not digests:
        return Observation(problem="does not exist")
    try:
        values = {"text": workspace.as_text(path.read_bytes())} if check.expected.keys() - {"absent"} else {}
        return Observation(values if check.data is None else values | {"data": json.loads(values["text"])}, "", digests)
    except OSError as error:
        return Observation({}, f"cannot be read: {error.strerror}", digests)
    except (ValueError, RecursionError) as error:
        return Observation(values, f"is not JSON: {error}", digests)


def _rows(path: Path, query: str) -> Observation:
    try:
        with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
            rows = [
                [cell.hex() if isinstance(cell, bytes) else cell for cell in row] for row in database.execute(query)
            ]
    except sqlite3.Error as error:
        return Observation(problem=f"cannot be read: {error}")
    return Observation({"rows": rows})


async def _python(name: str, workspace: Workspace) -> Observation:
    try:
        answer = await asyncio.to_thread(import_check(name, workspace.case_folder), workspace.folder)
    except (AssertionError, FileNotFoundError) as error:  # The model left the folder in another state.
        answer = False, str(error)
    except Exception as error:
        raise CheckCrashedError(workspace.hide(f"The check {name} crashed: {type(error).__name__}: {error}")) from None
    passed, reason = answer if isinstance(answer, tuple) and len(answer) == 2 else (answer, "")
    if passed not in (True, False):
        raise CheckCrashedError(f"The check {name} returned {answer!r:.200}, not True, False or (passed, reason).")
    return Observation(problem="" if passed else workspace.hide(f"failed: {reason}".removesuffix(": ")))
