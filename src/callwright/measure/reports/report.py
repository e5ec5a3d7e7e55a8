"""What every format draws from: runs, their scorecards, and the comparison where there are two."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from callwright.measure.comparison import Comparison, compare
from callwright.measure.reports.curves import Curve
from callwright.measure.scorecard import Scorecard, scorecard
from callwright.measure.trials import Run


@dataclass(frozen=True, slots=True)
class Report:
    runs: Sequence[Run]
    cards: Sequence[Scorecard]
    """One for each run, under a name that no other has."""
    comparison: Comparison | None
    notes: Sequence[str] = ()
    """What a reader must know that no run says, such as which are missing."""
    curves: Sequence[Curve] = ()


def build_report(runs: Sequence[Run], curves: Sequence[Curve] = ()) -> Report:
    cards = [
        replace(card, run=replace(card.run, name=name))
        for card, name in zip(map(scorecard, runs), _distinct_names(runs), strict=True)
    ]
    comparison = replace(compare(*runs), a=cards[0].run, b=cards[1].run) if len(runs) == 2 else None
    return Report(runs, cards, comparison, curves=curves)


def _distinct_names(runs: Sequence[Run]) -> list[str]:
    """Folder names, with the parent's name and then a number where two would be the same."""
    folders = [run.folder.resolve() for run in runs]
    uses = Counter(folder.name for folder in folders)
    names = [folder.name if uses[folder.name] == 1 else f"{folder.parent.name}/{folder.name}" for folder in folders]
    uses = Counter(names)
    return [name if uses[name] == 1 else f"{name} ({number})" for number, name in enumerate(names, 1)]
