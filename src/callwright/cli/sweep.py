"""`callwright sweep`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from callwright.cli.logging import each_warning_once, tell
from callwright.cli.options import LimitFlag, ToolsFlag, positive
from callwright.core.errors import CallwrightError

if TYPE_CHECKING:
    from callwright.measure.reports.report import Report
    from callwright.measure.sweep.running import Coordinator

_FILE_KEYS = ("models", "strategies", "tools", "out", "limit", "concurrency", "retries", "timeout", "parallel")


def sweep(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="YAML with models, strategies, sampling and suites.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="By default runs/ and the file's name. The same command resumes.")
    ] = None,
    models: Annotated[
        list[str] | None, typer.Option("--model", metavar="SPEC", help="In place of the file's models. Repeatable.")
    ] = None,
    strategies: Annotated[
        list[str] | None,
        typer.Option("--strategy", metavar="NAME|FILE", help="In place of the file's strategies. Repeatable."),
    ] = None,
    tools: ToolsFlag = None,
    limit: LimitFlag = None,
    concurrency: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The most requests in flight at each endpoint.")
    ] = None,
    retries: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Further tries after a request fails for now.")
    ] = None,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", callback=positive, help="The longest wait for a reply.")
    ] = None,
    parallel: Annotated[
        bool | None,
        typer.Option("--parallel/--no-parallel", help="Ask the servers of one machine at once, and not in turn."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster, such as tcp://HOST:8786.")
    ] = None,
    wait: Annotated[
        float, typer.Option(metavar="SECONDS", callback=positive, help="How long to wait for a scheduler or a worker.")
    ] = 15,
    format: Annotated[Literal["text", "markdown", "json"], typer.Option(help="Of standard output.")] = "text",
) -> None:
    """Run models × strategies × sampling settings × suites from one file, and rank them.

    Exit status: 0 finished; 2 bad usage or input; 3 some run had errors or did not finish.
    """
    import asyncio

    from callwright.cli.progress import progress_display
    from callwright.measure.runner.runs import RUNS
    from callwright.measure.sweep.cells import load_sweep_cases, make_cells
    from callwright.measure.sweep.conclusion import PAGE, require_finished, write_reports
    from callwright.measure.sweep.file import read_sweep
    from callwright.measure.sweep.folder import own_folder
    from callwright.measure.sweep.running import Coordinator
    from callwright.measure.sweep.shards import refuse_keys
    from callwright.measure.sweep.workers import require_dask

    flags, defaults = _typed_and_configured(context)
    plan = read_sweep(file, flags, defaults)
    cells, folder = make_cells(plan, flags), Path(plan.head.out or RUNS / file.stem)
    if scheduler is not None:
        require_dask()
        refuse_keys(cells)
    cases = asyncio.run(load_sweep_cases(plan, flags))
    with own_folder(folder):
        with progress_display() as progress, each_warning_once():
            coordinator = Coordinator(cells, cases, folder, tell, progress)
            tell(coordinator.outlook())
            try:
                asyncio.run(_work(coordinator, scheduler, wait, parallel=bool(plan.head.parallel)))
            except KeyboardInterrupt:
                raise CallwrightError(
                    f"Interrupted. {folder} keeps the finished trials; the same command resumes."
                ) from None
        results = coordinator.results()
        if report := write_reports(results, folder):
            _print(report, format)
            tell(f"Charts and every case: {folder / PAGE}")
    require_finished(results)


def _typed_and_configured(context: typer.Context) -> tuple[dict[str, Any], dict[str, Any]]:
    """A typed flag wins over the sweep file, which wins over callwright.toml."""
    given = {key: value for key in _FILE_KEYS if (value := context.params[key]) not in (None, (), [])}
    typed = {key for key in given if getattr(context.get_parameter_source(key), "name", "") == "COMMANDLINE"}
    return {key: given[key] for key in typed}, {key: given[key] for key in given.keys() - typed}


async def _work(coordinator: "Coordinator", scheduler: str | None, wait: float, *, parallel: bool) -> None:
    if scheduler is None or coordinator.finished == coordinator.planned:
        await coordinator.run_here(parallel=parallel)
    else:
        from callwright.measure.sweep.cluster import run_on_cluster

        await run_on_cluster(coordinator, scheduler, wait, tell, parallel=parallel)


def _print(report: "Report", format: str) -> None:
    from callwright.cli.output import write
    from callwright.measure.reports.exports import as_json
    from callwright.measure.reports.leaderboard import full_leaderboard
    from callwright.measure.reports.markdown import as_markdown
    from callwright.measure.reports.text import print_blocks

    if format == "text":
        print_blocks(full_leaderboard(report))
    else:
        write(as_json(report) if format == "json" else as_markdown(full_leaderboard(report)), None)
