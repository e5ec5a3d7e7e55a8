"""The files that the running command has read, so that none of its outputs replaces one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from callwright.core.errors import InputError

_inputs: ContextVar[list[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def recording_inputs() -> Iterator[None]:
    """Spans one command. Outside it nothing is recorded, since a program may well rewrite a file that it has read."""
    token = _inputs.set([])
    try:
        yield
    finally:
        _inputs.reset(token)


def record_input(path: Path) -> None:
    if (inputs := _inputs.get()) is not None:
        inputs.append(path)


def refuse_input(output: Path, flag: str) -> None:
    """Compares the files and not their names, so a link or another spelling of the path counts too."""
    for path in _inputs.get() or ():
        with suppress(OSError, ValueError):
            if output.is_file() and output.samefile(path):
                raise InputError(
                    f"{flag}: writing {output} would overwrite an input of this command. Give another name."
                )
