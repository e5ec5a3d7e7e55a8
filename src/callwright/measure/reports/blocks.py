"""A report as headings, sentences and tables, which the terminal, Markdown and the HTML page each draw.

All text here is plain and untrusted: whatever draws it must escape it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    tone: Literal["plain", "strong", "quiet", "warning"] = "plain"


@dataclass(frozen=True, slots=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 1
    """How many columns, from the left, hold words. The rest hold figures."""
    bars: Sequence[float] = ()
    """For each row, a share from 0 to 1 to draw where there is room."""


@dataclass(frozen=True, slots=True)
class Facts:
    """Names and values, one pair a line."""

    pairs: Sequence[tuple[str, str]]


Block = Heading | Line | Table | Facts


def without_empty_columns(table: Table, empty: str) -> Table:
    kept = [i for i in range(len(table.columns)) if i < table.labels or any(row[i] != empty for row in table.rows)]
    rows = [[row[i] for i in kept] for row in table.rows]
    return Table([table.columns[i] for i in kept], rows, table.labels, table.bars)
