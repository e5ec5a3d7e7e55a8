"""`callwright tune`."""

from pathlib import Path
from typing import Annotated

import typer

from callwright.cli.logging import each_warning_once, tell
from callwright.cli.options import (
    ConcurrencyFlag,
    FallbackFlag,
    ModelFlags,
    SamplingFlags,
    ToolsFlag,
    complete_suite,
    finite,
    flag_groups,
    positive,
)
from callwright.cli.run import HeldOutAloneFlag, SelectionFlags, settings_from
from callwright.core.errors import CallwrightError

DEFAULT_OUT = Path("runs/tune")

SuitesArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="SUITE",
        autocompletion=complete_suite,
        help="Built-in suites by name, 'all', or case files by path. By default, selection and abstain.",
    ),
]


@flag_groups
def tune(
    suites: SuitesArgument = None,
    *,
    tools: ToolsFlag = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder to write. The same command resumes it.")
    ] = DEFAULT_OUT,
    strategy: Annotated[str, typer.Option(metavar="NAME|FILE", help="Where the search starts.")] = "small",
    direction: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A study's vector, or its folder: also try steer, and gate as a detector."),
    ] = None,
    budget: Annotated[
        float, typer.Option(metavar="SECONDS", callback=positive, help="For the search. The held-out runs come on top.")
    ] = 600,
    held_out: Annotated[
        float,
        typer.Option(metavar="SHARE", min=0.1, max=0.9, callback=finite, help="The cases kept back for the proof."),
    ] = 0.5,
    split_seed: Annotated[int, typer.Option(metavar="N", min=0, help="Which split to draw.")] = 0,
    fallback: FallbackFlag = None,
    accuracy: Annotated[
        float,
        typer.Option(
            metavar="RATE", min=0, max=1, callback=finite, help="What the threshold of --fallback should reach."
        ),
    ] = 0.9,
    model: ModelFlags,
    concurrency: ConcurrencyFlag = None,
    selection: SelectionFlags,
    repeats: Annotated[int, typer.Option(metavar="N", min=1, help="Trials of each held-out case.")] = 1,
    alone: HeldOutAloneFlag = 5,
    sampling: SamplingFlags,
) -> None:
    """Find the best strategy, prove it on held-out cases, and write strategy.yaml.

    Exit status: 0 finished, whether or not anything helps; 2 bad usage or input; 3 errors, or not finished.
    """
    import asyncio

    from callwright.cli.progress import progress_display
    from callwright.cli.results import conclude
    from callwright.cli.tune_report import tuning_blocks
    from callwright.improve import tuning
    from callwright.measure.gates import Gates
    from callwright.measure.loading import load_cases
    from callwright.measure.reports.text import print_blocks
    from callwright.measure.runner import select

    with progress_display() as progress, each_warning_once():
        settings = settings_from(
            model, strategy, sampling, selection, progress, repeats=repeats, concurrency=concurrency, alone=alone
        )
        loaded = asyncio.run(load_cases(suites or ["selection", "abstain"], tools or (), timeout=model.tools_timeout))
        cases, scope = (
            select(loaded, settings.selection),
            tuning.Scope(budget, held_out, split_seed, direction, fallback, accuracy),
        )
        try:
            record, runs = asyncio.run(tuning.tune(cases, settings, scope, out, tell))
        except KeyboardInterrupt:
            raise CallwrightError(f"Interrupted. {out} keeps the work so far; the same command resumes.") from None
    print_blocks(tuning_blocks(record, out))
    conclude(runs, Gates())
