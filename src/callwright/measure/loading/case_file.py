"""One case file, in two steps: its head names the tools, and the tools decide how its cases read."""

import json
import re
from typing import Any

from pydantic import ValidationError

from callwright.core.errors import InputError
from callwright.core.tools import Catalogue
from callwright.files.data import Document, Keys
from callwright.files.faults import Fault, fault_from
from callwright.files.scalars import as_text
from callwright.measure.cases import CASE_FORMAT, Case, CaseFile, ReadyCase
from callwright.measure.jobs.loading import NOT_PERMITTED, JobLoader
from callwright.measure.jobs.spec import Job
from callwright.measure.loading.references import check_references
from callwright.measure.loading.values import settled_case
from callwright.tools.definitions import ToolFault, catalogue_of

# The head is checked before any case can be, so this one stands in for them.
_STAND_IN = Case.model_validate({"id": "-", "prompt": "-", "expect": {"no_call": True}})
_MODEL_WRITTEN = re.compile(r"model-(?:written|labell?ed)", re.IGNORECASE)


class OpenFile:
    def __init__(self, document: Document) -> None:
        self.document = document
        data = document.data
        self._keys: Keys = ()
        self._categories: dict[str, str] = {}
        self._own_tools: dict[str, Catalogue] = {}
        self._job_tools: dict[int, Catalogue] = {}
        if isinstance(data, dict) and "cases" not in data and ("prompt" in data or "steps" in data):
            data = [data]
        if isinstance(data, dict):
            self._keys = ("cases",)
        elif isinstance(data, list | None):
            data = {"cases": data}
        else:
            raise InputError(f"{document.name}: a case file holds 'cases', or is a list of cases.")
        try:
            self.head, self._inline_tools = _head(data)
        except Fault as fault:
            raise InputError(f"{document.place(fault.keys)}{_field(fault.keys)}: {fault.problem}") from None
        self._cases = data.get("cases")
        if not self._cases or not isinstance(self._cases, list):
            raise InputError(
                f"{document.place(self._keys)}: there are no cases. Give a list of them under 'cases'."
                if self._keys
                else f"{document.name}: there are no cases."
            )

    async def start_jobs(self, loader: JobLoader | None) -> None:
        """A job's tools are known only once they run. Without a loader, nothing may be executed."""
        for index, data in enumerate(self._cases or ()):
            if not isinstance(data, dict) or data.get("job") is None:
                continue
            try:
                if loader is None:
                    raise InputError(NOT_PERMITTED)
                job = Job.model_validate(settled_case(data["job"], Catalogue()))
                self._job_tools[index] = await loader.catalogue(job)
            except (ValidationError, Fault, InputError) as error:
                fault = fault_from(error, Job) if isinstance(error, ValidationError) else error
                keys, problem = (fault.keys, fault.problem) if isinstance(fault, Fault) else ((), str(fault))
                raise self._error(Fault(("job", *keys), problem), index, data) from None

    def _error(self, fault: Fault, index: int, data: Any) -> InputError:
        place = self.document.place((*self._keys, index, *fault.keys))
        return InputError(f"{place}, case {_label(data, index)}{_field(fault.keys)}: {fault.problem}")

    def ready_cases(self, suite: str, tools: Catalogue) -> list[ReadyCase]:
        cases = []
        first_use: dict[str, int] = {}
        for index, data in enumerate(self._cases or ()):
            try:
                ready = self._ready(data, suite, self._job_tools.get(index) or tools or self._inline_tools)
                if (first := first_use.setdefault(ready.case.id, index)) != index:
                    earlier = self.document.place((*self._keys, first)).removeprefix(self.document.name)
                    raise Fault(("id",), f"this id is repeated (first in case {first + 1}{earlier}). Rename one.")
            except Fault as fault:
                raise self._error(fault, index, data) from None
            cases.append(ready)
        return cases

    def _ready(self, data: Any, suite: str, tools: Catalogue) -> ReadyCase:
        if not isinstance(data, dict):
            raise Fault((), "a case is a mapping with 'id', 'prompt' and 'expect'.")
        own = data.get("tools")
        if own is not None and data.get("job"):
            raise Fault(("tools",), "a job's tools belong under 'job'.")
        if own is not None:
            tools = self._catalogue(own)
        elif not tools:
            raise Fault((), "there are no tools to offer. Give --tools, or 'tools' in a YAML or JSON case file.")
        plain = settled_case(data if own is None else data | {"tools": None}, tools)
        for key in ("system", "now"):
            if plain.get(key) is None:
                plain[key] = getattr(self.head, key)
        try:
            case = Case.model_validate(plain)
        except ValidationError as error:
            raise fault_from(error, Case) from None
        if own is not None:
            case.tools = tools.to_openai()
        if case.category:
            # `Files` and `files ` would otherwise be two rows of the scorecard.
            case.category = self._categories.setdefault(case.category.strip().casefold(), case.category.strip())
        check_references(case, tools)
        return ReadyCase(suite, case, tools, bool(_MODEL_WRITTEN.search(self.head.description or "")))

    def _catalogue(self, definitions: Any) -> Catalogue:
        """Cases drawn from logs repeat the same tools, which are then checked and kept once."""
        key = json.dumps(definitions)
        if key not in self._own_tools:
            self._own_tools[key] = _inline(definitions)
        return self._own_tools[key]


def _head(data: dict[str, Any]) -> tuple[CaseFile, Catalogue]:
    head = {key: value for key, value in data.items() if key not in ("cases", "tools", "$schema")}
    sources, inline = data.get("tools") or [], Catalogue()
    if isinstance(sources, list) and any(isinstance(source, dict) for source in sources):
        sources, inline = [], _inline(sources)
    head = settled_case(head, inline) | {"tools": as_text(sources), "cases": [_STAND_IN]}
    if isinstance(head.get("format"), int) and head["format"] > CASE_FORMAT:
        raise Fault(("format",), f"this Callwright reads format {CASE_FORMAT}. Upgrade it to read this file.")
    try:
        return CaseFile.model_validate(head), inline
    except ValidationError as error:
        raise fault_from(error, CaseFile) from None


def _inline(definitions: Any) -> Catalogue:
    if not isinstance(definitions, list):
        raise Fault(("tools",), "a case's own tools are a list of tool definitions.")
    try:
        return catalogue_of(definitions)
    except ToolFault as fault:
        raise Fault(("tools", *fault.keys), fault.problem) from None


def _label(case: Any, index: int) -> str:
    name = case.get("id") if isinstance(case, dict) else None
    return f"'{name}'" if name and isinstance(name, str | int) else str(index + 1)


def _field(keys: Keys) -> str:
    """Such as `, steps[2].expect.tool`. Items count from 1, as a person counts them."""
    written = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in keys)
    return f", {written.removeprefix('.')}" if keys else ""
