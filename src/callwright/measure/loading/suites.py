"""From the names and paths on the command line to checked cases with their catalogues."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from callwright.core.collector import no_collection
from callwright.core.errors import InputError, did_you_mean
from callwright.core.limits import MCP_START_SECONDS
from callwright.core.tools import Catalogue
from callwright.files.data import read_document
from callwright.files.tables import TABLE_SUFFIXES
from callwright.files.text import neighbours
from callwright.measure.bfcl import is_bfcl, load_bfcl
from callwright.measure.cases import ReadyCase
from callwright.measure.jobs.loading import JobLoader
from callwright.measure.loading.case_file import OpenFile
from callwright.measure.loading.tables import read_case_table
from callwright.measure.suites import BUILT_IN, SUITES, suite_path
from callwright.tools import load_catalogue


async def load_cases(
    suites: Sequence[str],
    tools: Sequence[str] | Catalogue = (),
    *,
    timeout: float = MCP_START_SECONDS,
    execute: bool = False,
) -> list[ReadyCase]:
    """`tools` overrides each file's own. `timeout` is how long an MCP server has to list its tools.

    Without `execute`, a file with a job is refused.
    """
    paths = _named_paths(suites)
    override = tools if isinstance(tools, Catalogue) else await load_catalogue(tools, timeout=timeout)
    catalogues: dict[tuple[Path, tuple[str, ...]], Catalogue] = {}
    cases: list[ReadyCase] = []
    for suite, path in paths.items():
        is_table = path.suffix.lower() in TABLE_SUFFIXES
        if not is_table and path.is_file() and is_bfcl(path):
            cases += (replace(ready, suite=suite) for ready in load_bfcl(path))
            continue
        with no_collection():
            file = OpenFile(read_case_table(path) if is_table else read_document(path))
        folder = path.resolve().parent
        await file.start_jobs(JobLoader(folder, timeout) if execute else None)
        key = path.parent, tuple(file.head.tools)
        if not override and key not in catalogues:
            catalogues[key] = await _own_catalogue(file, path.parent, timeout)
        with no_collection():
            found = file.ready_cases(suite, override or catalogues[key])
        cases += (replace(ready, folder=folder) if ready.case.job else ready for ready in found)
    return cases


async def _own_catalogue(file: OpenFile, folder: Path, timeout: float) -> Catalogue:
    try:
        return await load_catalogue(file.head.tools, folder, timeout=timeout)
    except InputError as error:
        raise InputError(f"{file.document.place(['tools'])}, tools: {error}") from None


def _named_paths(suites: Sequence[str]) -> dict[str, Path]:
    """Each file once, under its stem, or under as much of its path as tells it from the others."""
    names = [name for suite in map(str, suites) for name in (SUITES if suite == "all" else [suite])]
    paths = {os.path.realpath(path): path for path in map(_path, names)}
    built_in = {os.path.realpath(suite_path(name)): name for name in BUILT_IN}
    spellings = {whole: [built_in[whole]] if whole in built_in else _spellings(Path(whole)) for whole in paths}
    users = Counter(name for options in spellings.values() for name in options)
    return {
        next((name for name in options if users[name] == 1), options[-1]): paths[whole]
        for whole, options in spellings.items()
    }


def _spellings(path: Path) -> list[str]:
    return [path.stem, *(Path(*path.parts[-count:]).as_posix() for count in range(1, len(path.parts) + 1))]


def _path(name: str) -> Path:
    if name in BUILT_IN:
        return suite_path(name)
    path = Path(os.path.expanduser(name))  # noqa: PTH111 - Path raises for an unknown user.
    if path.suffix or path.name != name or path.name in neighbours(path):
        return path
    hint = did_you_mean(name, [*BUILT_IN, "all", *neighbours(path)])
    known = ", ".join(SUITES)
    raise InputError(f"'{name}' is neither a built-in suite nor a file.{hint} The suites are {known} and jobs.")
