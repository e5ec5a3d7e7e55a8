"""Where `report` and `compare` write, and in which format."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from callwright.core.errors import InputError

OutFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Write here instead of to standard output.")]

_SUFFIXES = {
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xml": "junit",
    ".csv": "csv",
}


def format_for(format: str | None, out: Path | None) -> str:
    """The format that was asked for, or else the one that the file's suffix names, or else text."""
    return format or _SUFFIXES.get(out.suffix.lower() if out else "", "text")


def write(text: str, out: Path | None) -> None:
    """Always UTF-8, which is what the HTML and the XML declare, whatever the terminal's encoding."""
    from callwright.files import write_atomically
    from callwright.interpret.study.record import RECORD
    from callwright.measure.store.reading import INFO, TRIALS
    from callwright.measure.store.snapshot import CASES, CATALOGUES

    if out is None:
        typer.echo(text.encode("utf-8"), nl=False)
        return
    target = out.resolve()
    if target.name.lower() in (INFO, TRIALS, CASES, CATALOGUES) and target.with_name(TRIALS).exists():
        raise InputError(f"{out} is part of a run, which a report would destroy. Give --out another name.")
    if target.name.lower() == RECORD and target.exists():
        raise InputError(f"{out} is a study's record, which a report would destroy. Give --out another name.")
    write_atomically(out, text)
    print(f"Wrote {out}", file=sys.stderr)
