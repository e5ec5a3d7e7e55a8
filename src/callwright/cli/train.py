"""`callwright train`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from callwright.cli.logging import each_warning_once, tell
from callwright.cli.options import ModelFlags, SamplingFlags, ToolsFlag, complete_suite, finite, flag_groups, positive
from callwright.cli.run import ExecuteFlag, HeldOutAloneFlag, SelectionFlags, settings_from
from callwright.core.errors import CallwrightError, InputError

if TYPE_CHECKING:
    from callwright.core.model import Progress
    from callwright.improve.training.record import TrainRecord
    from callwright.improve.training.train import TrainSettings
    from callwright.measure.cases import ReadyCase
    from callwright.measure.runner import RunSettings
    from callwright.measure.trials import Run

TEACHERS_FILE = "teacher.yaml"


@flag_groups
def train(
    suites: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SUITE", autocompletion=complete_suite, help="Case files, tables, traffic logs or chat JSON Lines."
        ),
    ] = None,
    *,
    tools: ToolsFlag = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write. The same command resumes it.")] = Path(
        "runs/train"
    ),
    budget: Annotated[
        float,
        typer.Option(metavar="SECONDS", callback=positive, help="For the training. The held-out runs come on top."),
    ] = 900,
    held_out: Annotated[
        float,
        typer.Option(metavar="SHARE", min=0.05, max=0.9, callback=finite, help="The cases kept back for the proof."),
    ] = 0.2,
    split_seed: Annotated[int, typer.Option(metavar="N", min=0, help="Which split, and which order of examples.")] = 0,
    teacher: Annotated[
        str | None, typer.Option(metavar="SPEC", help="A model that writes more examples, and attempts the tasks.")
    ] = None,
    export: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KIND", help="gguf (with a Modelfile), merged, or jsonl for the training data. Repeatable."
        ),
    ] = None,
    execute: ExecuteFlag = False,
    model: ModelFlags,
    selection: SelectionFlags,
    alone: HeldOutAloneFlag = 3,
    sampling: SamplingFlags,
) -> None:
    """Teach an hf: model your tools, and prove the gain on held-out cases.

    Exit status: 0 finished, whether or not it helped; 2 bad usage or input; 3 errors, or not finished.
    """
    import asyncio

    from callwright.cli.progress import progress_display
    from callwright.cli.results import conclude
    from callwright.cli.train_report import training_blocks
    from callwright.improve.training.train import TrainSettings, check_trainable
    from callwright.measure.gates import Gates
    from callwright.measure.reports.text import print_blocks

    if not suites and not (teacher and tools):
        raise InputError("train needs cases, as in `callwright train cases.yaml`, or else --tools and a --teacher.")
    plan = TrainSettings(budget, held_out, split_seed, export or (), teacher, execute)
    with progress_display() as progress, each_warning_once():
        settings = settings_from(model, "none", sampling, selection, progress, alone=alone)
        check_trainable(settings, plan)
        try:
            record, runs = asyncio.run(_train(suites or [], tools or [], settings, plan, out, progress))
        except KeyboardInterrupt:
            raise CallwrightError(f"Interrupted. {out} keeps the work so far; the same command resumes.") from None
    print_blocks(training_blocks(record, runs, out))
    conclude(runs, Gates())


async def _train(
    suites: list[str],
    sources: list[str],
    settings: "RunSettings",
    plan: "TrainSettings",
    out: Path,
    progress: "Progress",
) -> tuple["TrainRecord", list["Run"]]:
    from callwright.diagnose.drafting.from_logs import cases_from_logs
    from callwright.diagnose.drafting.teacher import teachers_cases
    from callwright.improve.training.train import train
    from callwright.measure.loading import load_cases
    from callwright.measure.logs import is_log
    from callwright.measure.runner import select
    from callwright.models.backends import ModelOptions
    from callwright.tools import load_catalogue

    tools, logs = await load_catalogue(sources), [Path(suite) for suite in suites if is_log(Path(suite))]
    files = [suite for suite in suites if Path(suite) not in logs]
    cases = await load_cases(files, tools, execute=plan.execute) if files else []
    if logs:
        logged = cases_from_logs(logs, tools, answers=True)
        cases += logged.ready_cases("logs")
        tell("\n".join(logged.notes) or f"Took {len(logged.cases):,} turns from the logs.")

    async def teach(
        seeds: Sequence["ReadyCase"], avoided: Sequence["ReadyCase"], file: Path = out / TEACHERS_FILE
    ) -> list["ReadyCase"]:
        options = ModelOptions(timeout=settings.options.timeout, retries=settings.options.retries)
        catalogue = tools or max((ready.tools for ready in cases), key=len)
        written, notes = await teachers_cases(str(plan.teacher), options, catalogue, file, seeds, avoided, progress)
        tell("\n".join([f"The teacher's {len(written):,} cases are in {file}.", *notes]))
        return written

    if not cases:  # They are then the user's only cases, and worth a file beside the folder.
        cases = await teach([], [], out.resolve().with_name(f"{out.resolve().name}-{TEACHERS_FILE}"))
    return await train(
        select(cases, settings.selection), settings, plan, out, tell, teach if plan.teacher and suites else None
    )
