"""What a sweep ends in: one leaderboard, and the truth about what is missing from it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from callwright.core.errors import CallwrightError, InputError
from callwright.files import write_atomically
from callwright.measure.reports import words
from callwright.measure.reports.html import as_html
from callwright.measure.reports.leaderboard import full_leaderboard
from callwright.measure.reports.markdown import as_markdown
from callwright.measure.reports.report import Report, build_report
from callwright.measure.sweep.running import Result

PAGE = "report.html"
TABLES = "leaderboard.md"
_PROBLEMS_SHOWN = 10


def write_reports(results: Sequence[Result], out: Path) -> Report | None:
    """None where no trial was scored. A run without a score is a note, and not a row."""
    scored = [result.run for result in results if result.run and result.run.judged]
    if not scored:
        for name in (PAGE, TABLES):
            (out / name).unlink(missing_ok=True)
        return None
    notes = [f"{r.cell.name} has no score. {_reason(r)}" for r in results if not (r.run and r.run.judged)]
    report = replace(build_report(scored), notes=notes)
    write_atomically(out / PAGE, as_html(report))
    write_atomically(out / TABLES, as_markdown(full_leaderboard(report)))
    return report


def require_finished(results: Sequence[Result]) -> None:
    unfinished = [result for result in results if result.problem or not (result.run and result.run.finished)]
    if not unfinished:
        return
    by_reason: dict[str, list[str]] = {}
    for result in unfinished:
        by_reason.setdefault(_reason(result), []).append(result.cell.name)
    lines = [f"  {', '.join(names)}: {reason}" for reason, names in by_reason.items()][:_PROBLEMS_SHOWN]
    heading = (
        f"{len(unfinished):,} of {words.counted(len(results), 'run')} did not finish. The same command tries again."
    )
    all_refused = all(isinstance(result.problem, InputError) for result in results)
    raise (InputError if all_refused else CallwrightError)("\n".join([heading, *lines]))


def _reason(result: Result) -> str:
    if result.problem or not (result.run and result.run.errors):
        return str(result.problem or "It did not run.")
    first, *others = result.run.errors
    return f"{words.counted(len(others) + 1, 'trial')} ended in an error. The first ({first.cause}): {first.reason}"
