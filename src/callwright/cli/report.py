"""`callwright report`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from callwright.cli.output import OutFile, format_for, write
from callwright.core.errors import InputError


def report(
    runs: Annotated[
        list[Path],
        typer.Argument(metavar="RUN", help="Folders of runs, tunings, trainings or studies. Two runs are compared."),
    ],
    format: Annotated[
        Literal["text", "json", "markdown", "html", "junit", "csv"] | None,
        typer.Option(help="By default, what the suffix of --out names, or else text."),
    ] = None,
    out: OutFile = None,
) -> None:
    """Report on one run or study, or set several side by side."""
    from callwright.improve.folders import curves_in, run_folders_in
    from callwright.interpret.study.record import is_study, load_record, trusting
    from callwright.measure.reports import print_report, render
    from callwright.measure.store import load_run

    chosen = format_for(format, out)
    if any(map(is_study, runs)):
        from callwright.interpret.study import report as studies

        if others := [run for run in runs if not is_study(run)]:
            raise InputError(f"{others[0]} is not a study. Report on runs and on studies apart.")
        with trusting(runs):
            write(studies.render([load_record(run) for run in runs], chosen), out)
        return
    loaded = [load_run(run) for run in run_folders_in(runs)]
    curves = list(curves_in(runs))
    if chosen == "text" and out is None:
        print_report(loaded, curves)
    else:
        # Without the byte order mark, Excel reads a file as the local code page.
        write(("\ufeff" if chosen == "csv" and out else "") + render(loaded, chosen, curves), out)
