"""The drafted file: where it goes, and how it reads."""

import json
import os
import textwrap
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.diagnose.drafting.draft import Draft
from callwright.files.yaml_writer import dump_yaml
from callwright.measure.cases import CASE_FORMAT

DEFAULT_NAME = "cases.yaml"

_ADVICE = (
    "A starter file, to be reviewed. For each case: would a person say this, is the expected tool the right one "
    "(list several where more are), and are the arguments the only right ones? Delete what is not worth mending."
)


def destination(out: Path) -> Path:
    """Checked, and its folder made, before any slow work. A folder gets the usual name inside it."""
    path = out / DEFAULT_NAME if out.is_dir() or not (out.suffix or out.exists()) else out
    if os.path.lexists(path):
        raise _taken(path)
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise InputError(f"{path}: a draft is written as YAML or JSON. End the name in .yaml or .json.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot make its folder: {error.strerror}.") from None
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"{path}: its folder cannot be written to. Give another --out.")
    return path


def write_draft(path: Path, draft: Draft, sources: list[str]) -> None:
    """Without sources, the tools' definitions go into the file, after the cases."""
    head: dict[str, Any] = {"format": CASE_FORMAT, "description": draft.description}
    if sources:
        head["tools"] = sources[0] if len(sources) == 1 else sources
    tail = {"tools": draft.tools.to_openai()} if draft.tools and not sources else {}
    if path.suffix.lower() == ".json":
        text = json.dumps(head | {"cases": draft.cases} | tail, ensure_ascii=False, indent=2) + "\n"
    else:
        text = _as_yaml(head, draft, tail)
    try:
        file = path.open("x", encoding="utf-8", errors="backslashreplace", newline="\n")
    except FileExistsError:
        raise _taken(path) from None
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()  # Half a file would load, and would block the next try.
        raise


def printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _taken(path: Path) -> InputError:
    return InputError(f"{path} already exists, and draft never overwrites. Give another --out, or move that file.")


def _as_yaml(head: dict[str, Any], draft: Draft, tail: dict[str, Any]) -> str:
    lines = (line for note in (_ADVICE, *draft.notes) for line in textwrap.wrap(printable(note), 110))
    body = dump_yaml({"cases": draft.cases}).replace("\n  - id: ", "\n\n  - id: ").replace("\n\n", "\n", 1)
    return "\n".join(
        ["".join(f"# {line}\n" for line in lines) + dump_yaml(head), body, *([dump_yaml(tail)] if tail else [])]
    )
