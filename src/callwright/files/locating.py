"""Paths that a file gives, which start from its own folder."""

import os
import re
import sys
from pathlib import Path


def located(key: str, value: str, base: Path, is_path: bool = False) -> str:
    """Makes a path relative to the file. The names of suites, strategies and hub models stay as they are."""
    prefix, name = "", value
    if key == "model" and value.startswith("hf:"):
        prefix, name = "hf:", value.removeprefix("hf:")
        is_path = os.path.isdir(base / name)  # noqa: PTH112 - never raises
    elif key == "tools" and value.startswith(("mcp:", "py:")):
        return value if base == Path() else _located_code(value, base.resolve())
    elif key in ("suites", "cases", "strategy", "tools"):
        is_path = bool(Path(value).suffix) or "/" in value or any(map(os.path.isfile, _files_at(base / value)))
    return prefix + str(base / os.path.expanduser(name)) if is_path else value  # noqa: PTH111


def _files_at(path: Path) -> tuple[Path, Path]:
    """A bare word can name a file, or the folder that `tune` wrote."""
    return path, path / "strategy.yaml"


def _located_code(source: str, base: Path) -> str:
    kind, _, rest = source.partition(":")
    if kind == "py":
        if rest.rpartition(":")[0].endswith(".py"):
            return f"py:{base / rest}"
        sys.path.insert(0, str(base))
        return source

    def absolute(word: re.Match[str]) -> str:
        path = word[0].strip("'\"")
        is_path = not {".", "/"}.isdisjoint(path) and os.path.exists(base / path)  # noqa: PTH110 - never raises
        return f'"{(base / path).as_posix()}"' if is_path else word[0]

    return "mcp:" + re.sub(r"""(?:"[^"]*"|'[^']*'|\S)+""", absolute, rest)
