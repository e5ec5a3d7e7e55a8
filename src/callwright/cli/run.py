"""`callwright run`."""

import shlex
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from callwright.cli.options import (
    ConcurrencyFlag,
    FallbackFlag,
    LimitFlag,
    ModelFlags,
    OutFlag,
    SamplingFlags,
    StrategyFlag,
    ToolsFlag,
    complete_suite,
    finite,
    flag_groups,
    positive,
)
from callwright.core.errors import CallwrightError
from callwright.core.model import Progress

if TYPE_CHECKING:
    from callwright.measure.runner import ModelFacts, RunSettings, Selection

SuitesArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="SUITE",
        autocompletion=complete_suite,
        help="Built-in suites by name, 'all', or case files by path. By default, selection.",
    ),
]
RepeatsFlag = Annotated[int, typer.Option(metavar="N", min=1, help="Trials of each case. The seed rises by 1 in each.")]
AloneFlag = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=0, help="Trials to run on their own, last, for their latency. By default 5 for hf:, else 0."
    ),
]
HeldOutAloneFlag = Annotated[
    int, typer.Option(metavar="N", min=0, help="Held-out trials to run on their own, for their latency.")
]
ExecuteFlag = Annotated[
    bool, typer.Option("--execute", help="Let jobs run their real tools and commands, with your rights.")
]
CurveFlag = Annotated[
    bool, typer.Option("--curve/--no-curve", help="Also measure with only 5, 15 and 30 tools on offer.")
]


@dataclass(frozen=True)
class SelectionFlags:
    category: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this category. Repeatable.")] = None
    ids: Annotated[
        list[str] | None,
        typer.Option("--id", metavar="PATTERN", help="Only this case; * matches any text. Repeatable."),
    ] = None
    failed_in: Annotated[
        Path | None, typer.Option(metavar="RUN", help="Only the cases that failed or ended in an error in that run.")
    ] = None
    sample: Annotated[int | None, typer.Option(metavar="N", min=1, help="N cases of each suite, at random.")] = None
    sample_seed: Annotated[int, typer.Option(metavar="N", min=0, help="Which sample to draw.")] = 0
    limit: LimitFlag = None

    def selection(self) -> "Selection":
        from callwright.measure.runner import Selection

        return Selection(self.category or (), self.ids or (), self.failed_in, self.sample, self.sample_seed, self.limit)


@dataclass(frozen=True)
class GateFlags:
    minimum: Annotated[
        float | None,
        typer.Option("--min", metavar="RATE", min=0, max=1, callback=finite, help="Exit 1 below this accuracy."),
    ] = None
    baseline: Annotated[
        Path | None, typer.Option(metavar="RUN", help="Exit 1 below that run's accuracy on the same cases.")
    ] = None
    max_drop: Annotated[
        float, typer.Option(metavar="RATE", min=0, max=1, callback=finite, help="How far below the baseline passes.")
    ] = 0.0
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the results as JUnit XML.")] = None


@dataclass(frozen=True)
class FactFlags:
    active_billions: Annotated[
        float | None, typer.Option(metavar="X", callback=positive, help="For reports: billions of active parameters.")
    ] = None
    model_memory_gb: Annotated[
        float | None,
        typer.Option(metavar="GB", callback=positive, help="For reports: the memory that the model takes."),
    ] = None
    input_price: Annotated[
        float | None, typer.Option(metavar="USD", min=0, callback=finite, help="For a million prompt tokens.")
    ] = None
    output_price: Annotated[
        float | None, typer.Option(metavar="USD", min=0, callback=finite, help="For a million reply tokens.")
    ] = None

    def facts(self) -> "ModelFacts":
        from callwright.measure.runner import ModelFacts

        return ModelFacts.stated(self.active_billions, self.model_memory_gb, self.input_price, self.output_price)


def settings_from(
    model: ModelFlags,
    strategy: str,
    sampling: SamplingFlags,
    selection: SelectionFlags,
    progress: Progress,
    fallback: str | None = None,
    **rest: Any,
) -> "RunSettings":
    from callwright.measure.runner import RunSettings
    from callwright.strategies import load_strategy

    options = model.options(progress)
    return RunSettings(
        model.model,
        options,
        load_strategy(strategy).with_fallback(fallback),
        sampling.sampling(),
        selection.selection(),
        **rest,
    )


@flag_groups
def run(
    suites: SuitesArgument = None,
    *,
    tools: ToolsFlag = None,
    strategy: StrategyFlag = "none",
    fallback: FallbackFlag = None,
    out: OutFlag = None,
    model: ModelFlags,
    concurrency: ConcurrencyFlag = None,
    selection: SelectionFlags,
    repeats: RepeatsFlag = 1,
    alone: AloneFlag = None,
    curve: CurveFlag = False,
    execute: ExecuteFlag = False,
    gates: GateFlags,
    sampling: SamplingFlags,
    facts: FactFlags,
) -> None:
    """Run suites or case files against a model, and print the scorecard.

    Exit status: 0 finished; 1 below --min or --baseline; 2 bad usage or input; 3 errors, or not finished.
    """
    import asyncio

    from callwright.cli.progress import progress_display
    from callwright.cli.results import check_junit_path, conclude, print_results
    from callwright.measure.gates import Gates, load_baseline
    from callwright.measure.loading import load_cases
    from callwright.measure.runner import RunStopped, default_folder, run_folders, select
    from callwright.measure.runner.curve import curve_folders

    with progress_display() as progress:
        pace = {"repeats": repeats, "concurrency": concurrency, "alone": alone}
        settings = settings_from(model, strategy, sampling, selection, progress, fallback, facts=facts.facts(), **pace)
        loaded = asyncio.run(
            load_cases(suites or ["selection"], tools or (), timeout=model.tools_timeout, execute=execute)
        )
        cases = select(loaded, settings.selection)
        folder = out or asyncio.run(default_folder(cases, settings))
        limits = Gates(gates.minimum, load_baseline(gates.baseline, cases, folder), gates.max_drop)
        check_junit_path(gates.junit, folder)
        smaller = curve_folders(cases, folder) if curve else {}
        try:
            runs = asyncio.run(run_folders({folder: cases, **smaller}, settings, _tell))
        except KeyboardInterrupt:
            raise CallwrightError(
                f"Interrupted. {folder} keeps the finished trials; the same command resumes."
            ) from None
        except RunStopped as stopped:
            progress.close()
            print_results([stopped.run], gates.junit)
            raise
    print_results(runs, gates.junit)
    if runs[0].failures:
        _tell(f"To see why cases failed: callwright show {shlex.quote(folder.as_posix())}")
    conclude(runs, limits)


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
