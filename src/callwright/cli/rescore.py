"""`callwright rescore`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from callwright.cli.options import ToolsFlag


def rescore(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")],
    cases: Annotated[
        list[str] | None,
        typer.Option(metavar="SUITE", help="Take corrected expectations from here. Needs --out. Repeatable."),
    ] = None,
    tools: ToolsFlag = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a new run here, and leave RUN as it is.")
    ] = None,
) -> None:
    """Score a run again from its stored replies, without the model."""
    import asyncio

    from callwright.cli.results import print_results
    from callwright.measure.loading import load_cases
    from callwright.measure.reports.words import visible
    from callwright.measure.runner import rescoring

    result = rescoring.rescore(folder, out, asyncio.run(load_cases(cases, tools or ())) if cases else ())
    print_results([result.run])
    print(f"\nVerdicts that changed: {len(result.changed)}")
    for old, new in result.changed:
        print(visible(f"  {new.case}: {old.cause or 'pass'} -> {new.cause or 'pass'}"))
    if result.undecided:
        names = ", ".join(dict.fromkeys(trial.case for trial in result.undecided))
        fate = f"are left out; resuming the run in {out} makes them" if out else "keep their old verdicts"
        print(visible(f"These would now have gone further than what is stored, and {fate}: {names}"), file=sys.stderr)
