"""`callwright report`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from callwright.cli.output import OutFile, format_for, write


def report(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN", help="Run folders. Two are also compared.")],
    format: Annotated[
        Literal["text", "json", "markdown", "html", "junit", "csv"] | None,
        typer.Option(help="By default, what the suffix of --out names, or else text."),
    ] = None,
    out: OutFile = None,
) -> None:
    """Report on one run, or rank several."""
    from callwright.evals.store import load_run
    from callwright.reports import print_report, render

    loaded = [load_run(run) for run in runs]
    chosen = format_for(format, out)
    if chosen == "text" and out is None:
        print_report(loaded)
    else:
        # Without the byte order mark, Excel reads a file as the local code page.
        write(("\ufeff" if chosen == "csv" and out else "") + render(loaded, chosen), out)
