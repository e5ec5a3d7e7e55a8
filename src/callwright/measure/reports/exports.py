"""The formats that programs read: JSON, CSV and JUnit."""

import csv
import io
import json
import re
from dataclasses import asdict
from typing import Any
from xml.etree import ElementTree as xml

from callwright.measure.comparison import Comparison
from callwright.measure.reports.report import Report
from callwright.measure.reports.transcript import calls_json, first_prompt, transcript
from callwright.measure.reports.words import clipped, one_line, visible
from callwright.measure.scorecard.tally import by_suite
from callwright.measure.trials import Trial

REPORT_FORMAT = 1

_VERDICT_FIELDS = ("suite", "case", "repeat", "kind", "category", "difficulty", "outcome", "cause", "reason", "score")
_TRIAL_FIELDS = (*_VERDICT_FIELDS, "steps", "steps_passed", "leaked", "seconds")
# Where semicolons separate cells, a spreadsheet ignores our quotes, and a cell can also start in the middle of a text.
_CELL_STARTS = re.compile(r'(?:^|(?<=[;\t\n]))(?=(?:[^\S\t\n]|")*[=+\-@＝＋－＠])|^(?=[\t\n])')
_LONGEST_CELL = 20_000  # Excel holds 32,767 characters, apostrophes included.
_LONGEST_ENTRY = 4_000


def as_json(report: Report) -> str:
    runs = [
        asdict(card) | {"trials": [_fields(trial) for trial in run.trials]}
        for run, card in zip(report.runs, report.cards, strict=True)
    ]
    return _versioned({"runs": runs, "comparison": asdict(report.comparison) if report.comparison else None})


def comparison_json(comparison: Comparison) -> str:
    return _versioned(asdict(comparison))


def _versioned(data: dict[str, Any]) -> str:
    return json.dumps({"format": REPORT_FORMAT} | data, indent=2) + "\n"


def _fields(trial: Trial) -> dict[str, Any]:
    return {name: getattr(trial, name) for name in _TRIAL_FIELDS}


def as_csv(report: Report) -> str:
    """A row for each trial. An apostrophe stands before whatever a spreadsheet could take for a formula."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n")
    details = ("prompt", "expected", "calls", "reply", "prompt_tokens", "completion_tokens", "cost")
    writer.writerow(["run", "model", "strategy", *_TRIAL_FIELDS, *details])
    for run, card in zip(report.runs, report.cards, strict=True):
        names = (card.run.name, card.run.model, card.run.strategy)
        writer.writerows(map(_inert, (*names, *_fields(trial).values(), *_details(trial))) for trial in run.trials)
    return out.getvalue()


def _details(trial: Trial) -> tuple[object, ...]:
    reply = trial.turns[-1].reply if trial.turns else None
    return (
        first_prompt(trial),
        " and ".join(" or ".join(names) for names in trial.expected),
        calls_json(trial),
        reply.text if reply else "",
        trial.usage.prompt_tokens,
        trial.usage.completion_tokens,
        trial.usage.cost,
    )


def _inert(value: object) -> object:
    return _CELL_STARTS.sub("'", clipped(visible(value), _LONGEST_CELL)) if isinstance(value, str) else value


def as_junit(report: Report) -> str:
    """A test for each trial. Trials that an unfinished run lacks are one error, so that CI cannot show it green."""
    root = xml.Element("testsuites", name="callwright")
    for run, card in zip(report.runs, report.cards, strict=True):
        prefix = f"{card.run.name}." if len(report.runs) > 1 else ""
        for name, trials in by_suite(run.trials).items():
            suite = xml.SubElement(root, "testsuite", name=one_line(prefix + name))
            properties = xml.SubElement(suite, "properties")
            for key, value in asdict(card.run).items():
                xml.SubElement(properties, "property", name=key, value=one_line(value))
            suite.extend(_testcase(trial, suite.attrib["name"]) for trial in trials)
        if card.overall.trials < card.planned:
            suite = xml.SubElement(root, "testsuite", name=one_line(f"{prefix}unfinished"))
            test = xml.SubElement(suite, "testcase", classname=suite.attrib["name"], name="every trial ran", time="0")
            message = f"The run is unfinished: {len(run.trials)} of {card.planned} trials."
            xml.SubElement(test, "error", type="unfinished", message=message)
    for element in (root, *root):
        _add_totals(element)
    xml.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml.tostring(root, encoding="unicode")}\n'


def _testcase(trial: Trial, suite: str) -> xml.Element:
    name = one_line(trial.case) + (f" [repeat {trial.repeat + 1}]" if trial.repeat else "")
    test = xml.Element("testcase", classname=suite, name=name, time=f"{trial.seconds:.3f}")
    if trial.outcome != "pass":
        message = one_line(clipped(f"{trial.cause}: {trial.reason}", _LONGEST_ENTRY))
        tag = "error" if trial.outcome == "error" else "failure"
        entries = (entry for entry in transcript(trial) if entry.role != "system")
        body = "\n".join(f"{entry.label}: {clipped(entry.text, _LONGEST_ENTRY)}" for entry in entries)
        xml.SubElement(test, tag, type=str(trial.cause), message=message).text = visible(body)
    return test


def _add_totals(element: xml.Element) -> None:
    for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(name, str(sum(1 for _ in element.iter(tag))))
    element.set("time", f"{sum(float(test.attrib['time']) for test in element.iter('testcase')):.3f}")
