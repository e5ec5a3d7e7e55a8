"""Naming the tools in a case file, whose paths start from its own folder."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from callwright.core.errors import CallwrightError
from callwright.core.tools import Catalogue
from callwright.tools import load_catalogue, shown


async def sources_from(folder: Path, sources: Sequence[str], tools: Catalogue) -> list[str]:
    """The sources as a file in `folder` must write them. Empty where they hold a secret, or would not work there."""
    if any(shown(source) != source for source in sources):
        return []
    if folder.resolve() == Path.cwd().resolve():
        return list(sources)
    moved = [_moved(source, folder) for source in sources]
    # Which words of a command are paths is a guess, so the guess is tried.
    try:
        return moved if await load_catalogue(moved, folder) == tools else []
    except CallwrightError:
        return []


def _moved(source: str, folder: Path) -> str:
    if source.startswith("mcp:"):
        words = shlex.split(source.removeprefix("mcp:"), posix=os.name != "nt")
        moved = [_moved_word(word, folder) for word in words]
        return source if moved == words else f"mcp:{shlex.join(moved)}"
    if source.startswith("py:"):
        module, _, attribute = source.removeprefix("py:").rpartition(":")
        file = module if module.endswith(".py") else f"{module.replace('.', '/')}.py"
        return f"py:{_relative(file, folder)}:{attribute}" if Path(file).is_file() else source
    return _relative(source, folder)


def _moved_word(word: str, folder: Path) -> str:
    flag, equals, value = word.rpartition("=")
    if not os.path.exists(value):  # noqa: PTH110 - Path.exists raises on a word that is too long for a name.
        return word
    return f"{flag}{equals}{_relative(value, folder)}"


def _relative(path: str, folder: Path) -> str:
    if Path(path).is_absolute() or path.startswith("~"):
        return path
    try:
        return Path(os.path.relpath(path, folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return Path(path).resolve().as_posix()
