"""What ends a run: the scorecard, the JUnit file, the gates and the exit status."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import typer

from callwright.cli.output import check_output
from callwright.core.errors import CallwrightError, InputError
from callwright.files import write_atomically
from callwright.measure.gates import Gates
from callwright.measure.reports import print_scorecard, render
from callwright.measure.scorecard import scorecard
from callwright.measure.store import RUN_FILES, load_run_cases
from callwright.measure.trials import Run

GATE_FAILED = 1


def check_junit_path(path: Path | None, folder: Path) -> None:
    """`folder` is the run's, which may not exist yet."""
    check_output(path, "--junit")
    if path and path.resolve() in (folder.resolve() / name for name in ("", *RUN_FILES)):
        raise InputError(f"--junit {path} is part of this run. Give a file such as {folder / 'junit.xml'}.")
    if path and path.is_file():
        with path.open("rb") as file:
            if file.read(100).strip()[:1] not in (b"", b"<"):
                raise InputError(f"--junit {path} exists, and is not XML. Give --junit another name.")


def print_results(runs: Sequence[Run], junit: Path | None = None) -> None:
    """The first run's scorecard; any others are the points of its catalogue-size curve."""
    run, *smaller = runs
    if junit:
        write_atomically(junit, render([run], "junit"))
    if run.judged:
        print_scorecard(run)
    if smaller:
        print("\nTools  Accuracy  Passed       95% interval")
        for point in [*smaller, run]:
            _print_point(point)


def _print_point(run: Run) -> None:
    sizes = [len(ready.tools) for ready in load_run_cases(run.folder)]
    size = f"{sum(sizes) / len(sizes):.0f}"
    if rate := scorecard(run).overall.accuracy:
        print(
            f"{size:>5}  {rate.value:>8.1%}  {f'{run.passed} of {run.judged}':<11}  {rate.low:.1%} to {rate.high:.1%}"
        )
    else:
        print(f"{size:>5}  only errors")


def conclude(runs: Sequence[Run], gates: Gates) -> None:
    """Errors outrank the gates, since an incomplete run proves nothing."""
    if errors := [trial for run in runs for trial in run.errors]:
        causes = ", ".join(f"{count} {cause}" for cause, count in Counter(t.cause for t in errors).most_common())
        total = sum(len(run.trials) for run in runs)
        raise CallwrightError(
            f"{len(errors)} of {total} trials ended in errors ({causes}), which the score leaves out. "
            f"The same command tries them again.\nThe first, in {errors[0].case}: {errors[0].reason}"
        )
    results = gates.check(runs[0])
    for result in results:
        print(f"Gate {'passed' if result.passed else 'failed'}: {result.reason}")
    if not all(result.passed for result in results):
        raise typer.Exit(GATE_FAILED)
