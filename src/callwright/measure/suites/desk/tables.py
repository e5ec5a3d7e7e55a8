"""Tables are kept as CSV text, so that every tool sees the same file."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

Row = dict[str, Any]

# A leading zero marks a code, and so does a run of digits too long for a quantity.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?")


def columns_of(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    return list(dict.fromkeys(column for row in rows for column in row))


def to_csv(rows: Sequence[Mapping[str, Any]]) -> str:
    out = io.StringIO()
    writer = csv.DictWriter(out, columns_of(rows), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def from_csv(text: str) -> list[Row]:
    """The rows under the first line; none where the text is not CSV."""
    try:
        rows = list(csv.DictReader(io.StringIO(text.strip()), restval="", skipinitialspace=True))
    except csv.Error:
        return []
    return [{column: cell(value) for column, value in row.items() if column is not None} for row in rows]


def cell(value: Any) -> Any:
    """A number where the text is plainly one, as in a spreadsheet."""
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        return float(value) if "." in value else int(value)
    return value
