"""Runs and comparisons in every format. The HTML page, and Jinja2 with it, loads only when asked for."""

import shlex
from collections.abc import Iterator, Sequence

from callwright.core.errors import InputError, did_you_mean
from callwright.measure.comparison import Comparison
from callwright.measure.reports.advice import next_steps
from callwright.measure.reports.blocks import Block, Heading, Line
from callwright.measure.reports.cards import card_blocks
from callwright.measure.reports.curves import Curve
from callwright.measure.reports.exports import as_csv, as_json, as_junit, comparison_json
from callwright.measure.reports.leaderboard import leaderboard_blocks, ranked
from callwright.measure.reports.markdown import as_markdown
from callwright.measure.reports.paired import comparison_blocks
from callwright.measure.reports.report import Report, build_report
from callwright.measure.reports.text import as_text, print_blocks
from callwright.measure.scorecard import scorecard
from callwright.measure.trials import Run

__all__ = ["print_comparison", "print_report", "print_scorecard", "render", "render_comparison"]

_COMPACT_FROM_SUITES = 3


def render(runs: Sequence[Run], format: str = "text", curves: Sequence[Curve] = ()) -> str:
    """One report over the runs, as text, json, markdown, html, junit or csv."""
    if not runs:
        raise InputError("A report needs at least one run.")
    match format:
        case "text":
            return as_text(_blocks(build_report(runs, curves)))
        case "markdown":
            return as_markdown(_blocks(build_report(runs, curves)))
        case "json":
            return as_json(build_report(runs, curves))
        case "csv":
            return as_csv(build_report(runs, curves))
        case "junit":
            return as_junit(build_report(runs, curves))
        case "html":
            from callwright.measure.reports.html import as_html

            return as_html(build_report(runs, curves))
    raise _unknown(format, ["text", "json", "markdown", "html", "junit", "csv"])


def render_comparison(comparison: Comparison, format: str = "text") -> str:
    """As text, json or markdown."""
    match format:
        case "text":
            return as_text(comparison_blocks(comparison))
        case "markdown":
            return as_markdown(comparison_blocks(comparison))
        case "json":
            return comparison_json(comparison)
    raise _unknown(format, ["text", "json", "markdown"])


def print_scorecard(run: Run) -> None:
    """To standard output, fitted to the terminal where there is one. So are the other `print_` functions."""
    card = scorecard(run)
    compact = len(card.suites) >= _COMPACT_FROM_SUITES
    blocks = list(card_blocks(card, compact=compact))
    if compact:
        blocks.append(Line(f"Each suite in full: callwright report {shlex.quote(run.folder.as_posix())}", "quiet"))
    print_blocks(blocks)


def print_report(runs: Sequence[Run], curves: Sequence[Curve] = ()) -> None:
    print_blocks(_blocks(build_report(runs, curves)))


def print_comparison(comparison: Comparison) -> None:
    print_blocks(comparison_blocks(comparison))


def _blocks(report: Report) -> Iterator[Block]:
    yield Heading("What to do next", 1)
    yield from (Line(f"{n}. {step}") for n, step in enumerate(next_steps(report, ranked(report.cards)[0]), 1))
    if len(report.runs) > 1:
        yield from leaderboard_blocks(report)
    if report.comparison and report.comparison.overall:
        yield from comparison_blocks(report.comparison, most_flips=20)
    for curve in report.curves:
        yield from curve.blocks()
    for card in report.cards:
        yield from card_blocks(card)


def _unknown(format: str, choices: list[str]) -> InputError:
    return InputError(f"There is no format '{format}'.{did_you_mean(format, choices)} Use {', '.join(choices)}.")
