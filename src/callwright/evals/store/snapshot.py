"""The copy of its cases and catalogues that a run folder keeps, so that it needs no other file."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.core.tools import Catalogue, Tool
from callwright.evals.cases import Case, ReadyCase
from callwright.evals.store.reading import load_info, run_folder
from callwright.files import write_atomically

CASES = "cases.jsonl"
CATALOGUES = "catalogues.jsonl"


class Snapshot:
    def __init__(self, cases: Sequence[ReadyCase]) -> None:
        self.cases = cases
        self._text = "".join(_case_line(ready) for ready in cases)
        self.digest = hashlib.sha256(self._text.encode()).hexdigest()[:16]
        """Changes with any case or any tool."""

    def write(self, folder: Path) -> None:
        catalogues = dict.fromkeys(ready.tools for ready in self.cases)
        lines = (json.dumps({"id": tools.fingerprint, "tools": tools.to_openai()}) + "\n" for tools in catalogues)
        write_atomically(folder / CATALOGUES, "".join(lines))
        write_atomically(folder / CASES, self._text)


def _case_line(ready: ReadyCase) -> str:
    case = ready.case.model_dump(mode="json", exclude_defaults=True, by_alias=True)
    return json.dumps({"suite": ready.suite, "catalogue": ready.tools.fingerprint, "case": case}) + "\n"


def load_run_cases(folder: str | Path) -> list[ReadyCase]:
    """The cases of a run, as they were when it ran."""
    path = run_folder(folder)
    load_info(path)
    try:
        catalogues = {
            line["id"]: Catalogue(Tool(**tool["function"]) for tool in line["tools"])
            for line in _lines(path / CATALOGUES)
        }
        return [
            ReadyCase(line["suite"], Case.model_validate(line["case"]), catalogues[line["catalogue"]])
            for line in _lines(path / CASES)
        ]
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise InputError(
            f"{path}: {CASES} or {CATALOGUES} is missing or damaged. "
            "Repeat the command that made the run, which writes them again."
        ) from None


def _lines(path: Path) -> Iterator[Any]:
    with path.open("rb") as lines:
        yield from (json.loads(line) for line in lines if line.strip())
