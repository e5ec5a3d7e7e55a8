"""Runs that differ in one thing only, paired case by case: a sampling setting or a strategy against the first."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from callwright.measure.comparison import compare
from callwright.measure.reports import paired
from callwright.measure.reports.blocks import Block, Heading, Line, Table
from callwright.measure.reports.report import Report
from callwright.measure.samplings import sampling_name
from callwright.measure.trials import Run

_NAMES: dict[str, Callable[[Mapping[str, Any]], str]] = {
    "sampling": sampling_name,
    "strategy": lambda strategy: str(strategy.get("name", "custom")),
}


def contrast_blocks(report: Report) -> Iterator[Block]:
    tables = {title: rows for setting in _NAMES for title, rows in _tables(report, setting).items()}
    for title, rows in tables.items():
        yield Heading(title)
        yield Table(["Run B", *paired.COLUMNS], rows, labels=2)
    if tables:
        yield Line("Points are B minus A. Each p is an exact McNemar test, not corrected for their number.", "quiet")


def _tables(report: Report, setting: str) -> dict[str, list[list[str]]]:
    firsts: dict[str, Run] = {}
    tables: dict[str, list[list[str]]] = {}
    for run, card in zip(report.runs, report.cards, strict=True):
        config = run.info.config
        if not isinstance(config.get(setting), Mapping):
            continue
        first = firsts.setdefault(json.dumps({**config, setting: None}, sort_keys=True), run)
        if first.info.config[setting] != config[setting] and (suites := compare(first, run).suites):
            a, b = (_NAMES[setting](each.info.config[setting]) for each in (first, run))
            rows = tables.setdefault(f"{setting.capitalize()}: {a} (A) against {b} (B)", [])
            rows += ([card.run.name, *paired.row(suite, result)] for suite, result in suites.items())
    return tables
