"""Paths on the desk are relative to home, use forward slashes and ignore case."""

import posixpath
import re

_HOME = re.compile(r"^(~|/?home(/user)?)(/|$)", re.IGNORECASE)


def clean(path: str) -> str:
    """The path without the spellings of home. Home itself is the empty path, and `..` cannot leave it."""
    return posixpath.normpath("/" + _HOME.sub("", path.strip().replace("\\", "/")).lstrip("/"))[1:]


def suffix(path: str) -> str:
    return posixpath.splitext(path)[1].lower().removeprefix(".")


def with_suffix(path: str, ending: str) -> str:
    return posixpath.splitext(path)[0] + ending


def is_within(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(folder + "/")


def parents(path: str) -> list[str]:
    parts = path.split("/")
    return ["/".join(parts[:end]) for end in range(1, len(parts))]
