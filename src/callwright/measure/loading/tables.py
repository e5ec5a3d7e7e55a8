"""A table of cases, turned into what a case file would say."""

import re
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.files.data import Document
from callwright.files.json_reader import parse_json
from callwright.files.tables import Columns, Row, read_table

_ARGS = ("args", "arg", "arguments", "argument", "params", "param", "parameters", "parameter", "kwargs")
_COLUMNS = Columns(
    required=("prompt", "tool"),
    optional=("id", "category", "difficulty", "args", "system", "now", "history"),
    aliases={
        f"{before}{word}{after}": "args"
        for before in ("", "expected", "tool")
        for word in _ARGS
        for after in ("", "json")
    }
    | {"systemprompt": "system", "systemmessage": "system"},
    vital=dict.fromkeys(_ARGS, "args") | {"system": "system", "history": "history"},
)


def read_case_table(path: Path) -> Document:
    rows = read_table(path, _COLUMNS)
    cases = [_case(row, number, f"{path}, {row.place}") for number, row in enumerate(rows, 1)]
    return Document(str(path), cases, rows=[row.place for row in rows])


def _case(row: Row, number: int, where: str) -> dict[str, Any]:
    # Numbered by case and not by line, so that a title or an empty row changes no id.
    case: dict[str, Any] = {"id": f"case-{number}", **row.cells}
    if "prompt" not in case:
        raise InputError(f"{where}, prompt: the cell is empty. Write the request, or remove the row.")
    if "history" in case:
        case["history"] = parse_json(case["history"], f"{where}, history", line=None)
    tools = [name.strip() for name in re.split(r"[|,;\n]", case.pop("tool", "")) if name.strip()]
    if not tools:
        raise InputError(f"{where}, tool: the cell is empty. Name the right tool, or write none for no call.")
    args = parse_json(case.pop("args"), f"{where}, args", line=None) if "args" in case else None
    if not isinstance(args, dict | None):
        raise InputError(f'{where}, args: give a JSON object, such as {{"path": "notes.txt"}}.')
    if "none" not in map(str.lower, tools):
        return case | {"expect": {"tool": tools, "args": args}}
    if args or len(tools) > 1:
        raise InputError(f"{where}, tool: none means no call, so it takes neither args nor other tools.")
    return case | {"expect": {"no_call": True}}
