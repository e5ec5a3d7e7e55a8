"""Several runs side by side, as blocks."""

from collections.abc import Iterator, Sequence

from callwright.measure.reports import words
from callwright.measure.reports.blocks import Block, Facts, Heading, Line, Table, without_empty_columns
from callwright.measure.reports.cards import caveats
from callwright.measure.reports.contrasts import contrast_blocks
from callwright.measure.reports.report import Report
from callwright.measure.reports.standings import suite_blocks
from callwright.measure.scorecard import Scorecard


def ranked(cards: Sequence[Scorecard]) -> list[Scorecard]:
    """Runs that stopped early come last, since a few lucky trials would put them first."""

    def place(card: Scorecard) -> tuple[bool, bool, float]:
        accuracy = card.overall.accuracy
        return accuracy is None, card.overall.trials < card.planned, -accuracy.value if accuracy else 0

    return sorted(cards, key=place)


def cautions(report: Report) -> Iterator[str]:
    """What makes the ranking less than it seems."""
    planned = {run.info.config.get("cases") for run in report.runs}
    tried = {frozenset((trial.suite, trial.case) for trial in run.trials) for run in report.runs}
    if len(tried) > 1 and (len(planned) > 1 or None in planned):
        yield "These runs hold different cases, so their accuracies do not compare directly."
    for card in report.cards:
        yield from (f"{card.run.name}: {text}" for text in caveats(card))
    yield from report.notes


def full_leaderboard(report: Report) -> Iterator[Block]:
    """The ranking, each suite's tables, and what sampling and strategies changed."""
    yield from _ranking(ranked(report.cards))
    yield from suite_blocks(ranked(report.cards))
    yield from contrast_blocks(report)
    yield from (Line(text, "warning") for text in cautions(report))


def leaderboard_blocks(report: Report) -> Iterator[Block]:
    """Short for two runs, whose comparison follows."""
    if report.comparison:
        yield from _ranking(ranked(report.cards))
        yield from (Line(text, "warning") for text in cautions(report))
    else:
        yield from full_leaderboard(report)


def _ranking(best_first: Sequence[Scorecard]) -> Iterator[Block]:
    yield Heading("Leaderboard", 1)
    places = {f"#{rank}": card for rank, card in enumerate(best_first, 1)}
    rows = [[place, card.run.name, *words.figures(card.overall.accuracy)] for place, card in places.items()]
    bars = [card.overall.accuracy.value if card.overall.accuracy else 0 for card in best_first]
    yield Table(["Rank", "Run", "Accuracy", "Passed", "95% interval"], rows, labels=2, bars=bars)
    yield Facts([(place, f"{card.run.model}, strategy {card.run.strategy}") for place, card in places.items()])
    resources = resource_table(best_first)
    if len(resources.columns) > 1:
        yield resources
    if any(card.latency for card in best_first):
        yield Line("Latency comes only from requests that ran alone.", "quiet")
    if (suites := suite_table(best_first)) is not None:
        yield suites


def suite_table(best_first: Sequence[Scorecard]) -> Table | None:
    """Each run's accuracy on each suite, with the shorter of the two lists across. None for a single suite."""
    suites = list(dict.fromkeys(name for card in best_first for name in card.suites))
    if len(suites) < 2:
        return None
    shares = [[words.share(getattr(card.suites.get(name), "accuracy", None)) for name in suites] for card in best_first]
    if len(best_first) > len(suites):
        rows = [[f"#{rank} {card.run.name}", *shares[rank - 1]] for rank, card in enumerate(best_first, 1)]
        return Table(["Run", *suites], rows)
    places = [f"#{rank}" for rank in range(1, len(best_first) + 1)]
    return Table(["Suite", *places], list(zip(suites, *shares, strict=True)))


def resource_table(cards: Sequence[Scorecard]) -> Table:
    """A row for each run, with only the columns that are known for some run."""
    medians = [card.latency.median for card in cards if card.latency]
    fastest = min(medians) if len(medians) > 2 else 0
    rows = [
        [
            card.run.name,
            words.duration(card.latency.median if card.latency else None),
            words.duration(card.latency.p95 if card.latency else None),
            f"{card.latency.median / fastest:,.1f}x" if card.latency and fastest else words.UNKNOWN,
            words.dollars(card.usage.cost),
            words.gigabytes(card.memory_bytes),
            words.billions(card.active_parameters),
            words.UNKNOWN if card.accuracy_per_billion is None else f"{card.accuracy_per_billion * 100:,.1f}",
        ]
        for card in cards
    ]
    columns = ["Run", "Latency", "p95", "Times fastest", "Cost", "Memory", "Active", "Points per B"]
    return without_empty_columns(Table(columns, rows), words.UNKNOWN)
