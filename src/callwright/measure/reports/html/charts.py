"""Where things stand in the page's charts. Places are shares of an axis, from 0 to 1; the templates draw them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from callwright.measure.reports import words
from callwright.measure.scorecard import Scorecard
from callwright.measure.scorecard.scores import Group

_MOST_TICKS = 8
_MOST_CATEGORIES = 60
_SHORTEST = 1e-4


@dataclass(frozen=True, slots=True)
class Series:
    rank: int
    """The run's place on the leaderboard, from 1, which gives it its colour and its number."""
    card: Scorecard
    points: list[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Chart:
    ticks: list[tuple[float, str]]
    series: list[Series]


@dataclass(frozen=True, slots=True)
class HeatMap:
    suite: str
    whole: list[Group | None]
    """A cell for each run."""
    categories: dict[str, list[Group | None]]
    more: int
    """Categories that are not shown."""


def latency_chart(ranking: Sequence[Scorecard]) -> Chart | None:
    """Accuracy against median latency, on a logarithmic axis."""
    known = [
        (rank, card, math.log10(max(card.latency.median, _SHORTEST)), card.overall.accuracy.value)
        for rank, card in enumerate(ranking, 1)
        if card.latency and card.overall.accuracy
    ]
    if not known:
        return None
    logs = [log for _, _, log, _ in known]
    low, high = math.floor(min(logs) - 0.1), math.ceil(max(logs) + 0.1)
    multiples = (1, 2, 5) if high - low <= 2 else (1,)
    marks = [multiple * 10.0**power for power in range(low, high) for multiple in multiples] + [10.0**high]
    return Chart(
        [((math.log10(mark) - low) / (high - low), words.duration(mark)) for mark in marks],
        [Series(rank, card, [((log - low) / (high - low), accuracy)]) for rank, card, log, accuracy in known],
    )


def survival_chart(ranking: Sequence[Scorecard]) -> Chart | None:
    curves = [(rank, card, card.overall.chains) for rank, card in enumerate(ranking, 1) if card.overall.chains]
    if not curves:
        return None
    steps = max(len(chains.survival) for _, _, chains in curves)
    return Chart(
        [(step / steps, str(step or "start")) for step in range(0, steps + 1, math.ceil(steps / _MOST_TICKS))],
        [
            Series(rank, card, [(0, 1), *((point.step / steps, point.surviving) for point in chains.survival)])
            for rank, card, chains in curves
        ],
    )


def heat_maps(ranking: Sequence[Scorecard]) -> list[HeatMap]:
    maps = []
    for suite in dict.fromkeys(name for card in ranking for name in card.suites):
        scores = [card.suites.get(suite) for card in ranking]
        names = list(dict.fromkeys(name for score in scores if score for name in score.by_category))
        shown = names[:_MOST_CATEGORIES]
        cells = {name: [score.by_category.get(name) if score else None for score in scores] for name in shown}
        maps.append(HeatMap(suite, list(scores), cells, len(names) - len(shown)))
    return maps
