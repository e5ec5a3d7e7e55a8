"""JSON, JSON Lines and YAML files behind one door."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.files.json_reader import is_json_lines, parse_json, parse_json_lines
from callwright.files.scalars import settled
from callwright.files.text import read_values

Keys = Sequence[str | int]
"""The way to a value: a key for each mapping, an index for each list."""


@dataclass(frozen=True, slots=True)
class Document:
    """A file's data as it was written: YAML's unquoted numbers and truth values are still `Bare`."""

    name: str
    data: Any
    text: str = ""
    rows: Sequence[str] = ()
    """For data that is a list of lines or rows: the place of each."""

    def place(self, keys: Keys = ()) -> str:
        """The file, and the line of the value at these keys."""
        if self.rows and keys and isinstance(keys[0], int):
            return f"{self.name}, {self.rows[keys[0]]}"
        from callwright.files.yaml_reader import line_of

        line = line_of(self.text, keys)
        return f"{self.name}, line {line}" if line else self.name


def read_document(path: Path | str) -> Document:
    name, text = str(path), read_values(path)
    suffix = Path(name.lower().removesuffix(".gz")).suffix
    start = text.lstrip()[:1]
    if not start:
        raise InputError(f"{name}: the file is empty.")
    if (suffix in (".jsonl", ".ndjson") and start == "{") or is_json_lines(text):
        lines = parse_json_lines(text, name)
        return Document(name, [value for _, value in lines], rows=[f"line {number}" for number, _ in lines])
    if suffix in (".json", ".jsonl", ".ndjson"):
        return Document(name, parse_json(text, name), text)
    from callwright.files.yaml_reader import parse_yaml

    return Document(name, parse_yaml(text, name), text)


def read_data(path: Path | str) -> Any:
    """A JSON or YAML file as plain JSON data. Unquoted `no`, `007`, `12:30` and dates stay text."""
    return settled(read_document(path).data)


def read_json_lines(path: Path | str) -> list[tuple[int, Any]]:
    """Each value with its line number, counted from 1. Blank lines are skipped."""
    return parse_json_lines(read_values(path), str(path))
