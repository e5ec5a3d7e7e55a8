"""Several runs side by side, as blocks."""

from collections.abc import Iterator, Sequence

from callwright.evals.scorecard import Scorecard
from callwright.evals.trials import Run
from callwright.reports import words
from callwright.reports.blocks import Block, Facts, Heading, Line, Table, without_empty_columns
from callwright.reports.cards import caveats


def ranked(cards: Sequence[Scorecard]) -> list[Scorecard]:
    return sorted(cards, key=lambda card: -card.overall.accuracy.value if card.overall.accuracy else 1)


def cautions(runs: Sequence[Run], cards: Sequence[Scorecard]) -> Iterator[str]:
    """What makes the ranking less than it seems."""
    if len({frozenset((trial.suite, trial.case) for trial in run.trials) for run in runs}) > 1:
        yield "These runs hold different cases, so their accuracies do not compare directly."
    for card in cards:
        yield from (f"{card.run.name}: {text}" for text in caveats(card))


def leaderboard_blocks(runs: Sequence[Run], cards: Sequence[Scorecard]) -> Iterator[Block]:
    best_first = ranked(cards)
    yield Heading("Leaderboard", 1)
    places = {f"#{rank}": card for rank, card in enumerate(best_first, 1)}
    rows = [[place, card.run.name, *words.figures(card.overall.accuracy)] for place, card in places.items()]
    bars = [card.overall.accuracy.value if card.overall.accuracy else 0 for card in best_first]
    yield Table(["Rank", "Run", "Accuracy", "Passed", "95% interval"], rows, labels=2, bars=bars)
    yield Facts([(place, f"{card.run.model}, strategy {card.run.strategy}") for place, card in places.items()])
    resources = resource_table(best_first)
    if len(resources.columns) > 1:
        yield resources
    if any(card.latency for card in cards):
        yield Line("Latency comes only from requests that ran alone.", "quiet")
    suites = dict.fromkeys(name for card in cards for name in card.suites)
    if len(suites) > 1:
        rows = [
            [name, *(words.share(card.suites[name].accuracy if name in card.suites else None) for card in best_first)]
            for name in suites
        ]
        yield Table(["Suite", *places], rows)
    yield from (Line(text, "warning") for text in cautions(runs, cards))


def resource_table(cards: Sequence[Scorecard]) -> Table:
    """A row for each run, with only the columns that are known for some run."""
    rows = [
        [
            card.run.name,
            words.duration(card.latency.median if card.latency else None),
            words.duration(card.latency.p95 if card.latency else None),
            words.dollars(card.usage.cost),
            words.gigabytes(card.memory_bytes),
            words.billions(card.active_parameters),
            words.UNKNOWN if card.accuracy_per_billion is None else f"{card.accuracy_per_billion * 100:,.1f}",
        ]
        for card in cards
    ]
    columns = ["Run", "Latency", "p95", "Cost", "Memory", "Active", "Points per B"]
    return without_empty_columns(Table(columns, rows), words.UNKNOWN)
