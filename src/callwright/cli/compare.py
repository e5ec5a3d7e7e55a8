"""`callwright compare`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from callwright.cli.output import OutFile, format_for, write
from callwright.core.errors import InputError


def compare(
    a: Annotated[Path, typer.Argument(metavar="RUN_A", help="The run before, or alone a folder of tune or train.")],
    b: Annotated[
        Path | None, typer.Argument(metavar="RUN_B", help="The run after. The difference is B minus A.")
    ] = None,
    format: Annotated[
        Literal["text", "json", "markdown"] | None,
        typer.Option(help="By default, what the suffix of --out names, or else text."),
    ] = None,
    out: OutFile = None,
) -> None:
    """Compare two runs, case by case.

    Gives the paired difference with its interval, an exact test, and the cases that flipped.
    """
    from callwright.improve.folders import run_folders_in
    from callwright.measure import comparison
    from callwright.measure.reports import print_comparison, render_comparison
    from callwright.measure.reports.paired import warnings
    from callwright.measure.reports.words import one_line
    from callwright.measure.store import load_run

    sides = [[*run_folders_in([side])][-1] for side in (a, b)] if b else [*run_folders_in([a])]
    if len(sides) != 2:
        raise InputError(f"{a} holds one run. Give a second to compare it with.")
    a, b = sides
    result = comparison.compare(load_run(a), load_run(b))
    if result.overall is None:
        reasons = "".join(f"\n  {one_line(line.text)}" for line in warnings(result))
        raise InputError(f"{a} and {b} have no scored cases in common. Run both on the same cases.{reasons}")
    chosen = format_for(format, out)
    if chosen == "text" and out is None:
        print_comparison(result)
    else:
        write(render_comparison(result, chosen), out)
