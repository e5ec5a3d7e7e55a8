"""The copy of its cases and catalogues that a run folder keeps, so that it needs no other file."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.core.tools import Catalogue, Tool
from callwright.files import write_atomically
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.store.reading import load_info, run_folder

CASES = "cases.jsonl"
CATALOGUES = "catalogues.jsonl"


class Snapshot:
    def __init__(self, cases: Sequence[ReadyCase]) -> None:
        self.cases = cases
        digest = hashlib.sha256()
        for line in self._case_lines():
            digest.update(line.encode())
        self.digest = digest.hexdigest()[:16]
        """Changes with any case or any tool."""

    def write(self, folder: Path) -> None:
        lines = (json.dumps(record) + "\n" for record in catalogue_records(self.cases))
        write_atomically(folder / CATALOGUES, "".join(lines))
        write_atomically(folder / CASES, self._case_lines())

    def _case_lines(self) -> Iterator[str]:
        """One at a time, since each repeats its file's system prompt."""
        return (json.dumps(case_record(ready)) + "\n" for ready in self.cases)


def case_record(ready: ReadyCase) -> dict[str, Any]:
    case = ready.case.model_dump(mode="json", exclude_defaults=True, by_alias=True)
    return {"suite": ready.suite, "catalogue": ready.tools.fingerprint, "case": case}


def catalogue_records(cases: Iterable[ReadyCase]) -> list[dict[str, Any]]:
    catalogues = dict.fromkeys(ready.tools for ready in cases)
    return [_catalogue_record(tools) for tools in catalogues]


def _catalogue_record(tools: Catalogue) -> dict[str, Any]:
    annotations = {tool.name: tool.annotations for tool in tools if tool.annotations}
    return {"id": tools.fingerprint, "tools": tools.to_openai()} | ({"annotations": annotations} if annotations else {})


def _catalogue(record: Any) -> Catalogue:
    functions = [tool["function"] for tool in record["tools"]]
    annotations = dict(record.get("annotations", {}))
    return Catalogue(Tool(**function, annotations=annotations.get(function["name"], {})) for function in functions)


def cases_from_records(cases: Iterable[Any], catalogues: Iterable[Any]) -> list[ReadyCase]:
    by_id = {record["id"]: _catalogue(record) for record in catalogues}
    return [ReadyCase(each["suite"], Case.model_validate(each["case"]), by_id[each["catalogue"]]) for each in cases]


def load_run_cases(folder: str | Path) -> list[ReadyCase]:
    """The cases of a run, as they were when it ran."""
    path = run_folder(folder)
    load_info(path)
    try:
        return cases_from_records(_lines(path / CASES), _lines(path / CATALOGUES))
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        raise InputError(
            f"{path}: {CASES} or {CATALOGUES} is missing or damaged. "
            "Repeat the command that made the run, which writes them again."
        ) from None


def _lines(path: Path) -> Iterator[Any]:
    with path.open("rb") as lines:
        yield from (json.loads(line) for line in lines if line.strip())
