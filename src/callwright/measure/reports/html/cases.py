"""The trials, as the data that the page's script lists a page at a time.

Each distinct text is stored once and referred to by number. That keeps a system prompt from being repeated for every
trial, and lets a search read each text once.
"""

import json

from callwright.measure.comparison import Comparison
from callwright.measure.reports.report import Report
from callwright.measure.reports.transcript import first_prompt, transcript
from callwright.measure.reports.words import clipped, visible
from callwright.measure.scorecard.tally import UNLABELLED

_LONGEST_TEXT = 20_000


def case_data(report: Report) -> str:
    """JSON that is safe inside a script element. `page.js` names the columns of a trial."""
    numbers: dict[str, int] = {}

    def number(text: str | None) -> int:
        return numbers.setdefault(text or "", len(numbers))

    rows = []
    for side, (run, card) in enumerate(zip(report.runs, report.cards, strict=True)):
        flips = _flips(report.comparison, side)
        for trial in run.trials:
            repeat = f"repeat {trial.repeat + 1}" if trial.repeat else ""
            flip = flips.get((trial.suite, trial.case))
            groups = (trial.category or UNLABELLED, trial.difficulty or UNLABELLED)
            labels = (card.run.name, trial.suite, *groups, trial.outcome, trial.cause, flip)
            passages = [part for entry in transcript(trial) for part in (entry.role, entry.label, entry.text)]
            texts = (*labels, trial.case, repeat, first_prompt(trial), *passages)
            rows.append((trial.position, [number(text) for text in texts]))
    # The same case from every run, side by side.
    rows.sort(key=lambda row: row[0])
    data = {"texts": [_shown(text) for text in numbers], "trials": [row for _, row in rows]}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def filter_data(filters: dict[str, str]) -> str:
    """The values that a link sets the list's filters to, spelt as the list spells them."""
    return json.dumps({name: _shown(value) for name, value in filters.items()})


def _shown(text: str) -> str:
    return visible(clipped(text, _LONGEST_TEXT))


def _flips(comparison: Comparison | None, side: int) -> dict[tuple[str, str], str]:
    if comparison is None:
        return {}
    return {
        (pair.suite_b if side else pair.suite, pair.case): flip
        for flip, pairs in (("fixed", comparison.fixed), ("broken", comparison.broken))
        for pair in pairs
    }
