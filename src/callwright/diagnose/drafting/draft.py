"""A draft: cases as they will stand in the file, and what its reader should know about them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from callwright.core.tools import Catalogue
from callwright.files.data import Document
from callwright.measure.cases import ReadyCase
from callwright.measure.loading.case_file import OpenFile


@dataclass(slots=True)
class Draft:
    description: str
    tools: Catalogue
    """Empty where each case carries its own."""
    cases: list[dict[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _used: Counter[str] = field(default_factory=Counter)

    def add(self, stem: str, category: str, **fields: Any) -> None:
        """Numbers the case after its stem, and leaves out empty fields."""
        stem = re.sub(r"[\W_]+", "-", stem).strip("-").lower() or "case"
        self._used[stem] += 1
        filled = {key: value for key, value in fields.items() if value}
        self.cases.append({"id": f"{stem}-{self._used[stem]}", "category": category, **filled})

    def ready_cases(self, suite: str) -> list[ReadyCase]:
        """As they would read back from the file."""
        data = {"description": self.description, "cases": self.cases}
        return OpenFile(Document(suite, data)).ready_cases(suite, self.tools)
