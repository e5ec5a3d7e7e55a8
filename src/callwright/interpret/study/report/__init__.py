"""Reports on stored studies: one study's story, stage by stage, or several models side by side."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from typing import Any

from callwright.core.errors import InputError
from callwright.interpret.study.record import Record
from callwright.interpret.study.report import words
from callwright.interpret.study.report.claims import claims_table
from callwright.interpret.study.report.figures import as_image
from callwright.interpret.study.report.models import models_table
from callwright.interpret.study.settings import STAGES
from callwright.measure.reports.blocks import Block, Heading, Line
from callwright.measure.reports.html import environment, stylesheet
from callwright.measure.reports.markdown import as_markdown
from callwright.measure.reports.text import as_text


def render(records: Sequence[Record], format: str) -> str:
    if format == "json":
        return json.dumps({"studies": list(records)}, indent=2, ensure_ascii=False) + "\n"
    if format == "html":
        return as_html(records)
    if format not in ("text", "markdown"):
        raise InputError(f"A study has no {format} report. Use --format text, markdown, html or json.")
    return (as_text if format == "text" else as_markdown)(_whole(records))


def summary(record: Record) -> Iterator[Block]:
    yield Heading(record["model"], 1)
    for stage, section in _sections(record):
        yield Heading(f"{stage}: {section.TITLE}")
        yield Line(section.finding(record))
    yield from _skipped(record)


def as_html(records: Sequence[Record]) -> str:
    studies = [
        {
            "record": record,
            "claims": claims_table(record),
            "skipped": list(_skipped(record)),
            "sections": [
                {
                    "stage": stage,
                    "title": section.TITLE,
                    "finding": section.finding(record),
                    "image": as_image(partial(section.draw, record)),
                    "details": list(section.details(record)),
                }
                for stage, section in _sections(record)
            ],
        }
        for record in records
    ]
    models = models_table(records) if len(records) > 1 else None
    page = environment(__name__).get_template("study.html")
    return page.render(studies=studies, models=models, style=stylesheet(), figures=words)


def _whole(records: Sequence[Record]) -> Iterator[Block]:
    if len(records) > 1:
        yield Heading("The tool-call vector across models", 1)
        yield models_table(records)
        return
    yield Heading(records[0]["model"], 1)
    for stage, section in _sections(records[0]):
        yield Heading(f"{stage}: {section.TITLE}")
        yield Line(section.finding(records[0]), "strong")
        yield from section.details(records[0])
    yield from _skipped(records[0])
    yield Heading("The paper's claims")
    yield claims_table(records[0])


def _sections(record: Record) -> list[tuple[str, Any]]:
    return [(stage, import_module(f"{__name__}.sections.{stage}")) for stage in STAGES if stage in record]


def _skipped(record: Record) -> Iterator[Block]:
    for reason in dict.fromkeys(record["skipped"].values()):
        stages = ", ".join(stage for stage, own in record["skipped"].items() if own == reason)
        yield Line(f"Not measured: {stages}. {reason}", "warning")
