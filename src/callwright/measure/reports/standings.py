"""Several runs on each suite, as blocks."""

from collections.abc import Iterator, Mapping, Sequence

from callwright.measure.reports import words
from callwright.measure.reports.blocks import Block, Heading, Line, Table, without_empty_columns
from callwright.measure.scorecard import Score, Scorecard
from callwright.measure.scorecard.scores import Group

_RATES = {"call": "Call rate", "wrong_tool": "Wrong tool", "no_call": "No call", "unwanted_call": "Unwanted call"}
_CATEGORIES_SHOWN = 40
_RUNS_ACROSS = 8


def suite_blocks(ranking: Sequence[Scorecard], *, categories: bool = True) -> Iterator[Block]:
    """`#1` is the first of the ranking in every table."""
    for suite in dict.fromkeys(name for card in ranking for name in card.suites):
        scores = {rank: card.suites[suite] for rank, card in enumerate(ranking, 1) if suite in card.suites}
        names = {rank: f"#{rank} {ranking[rank - 1].run.name}" for rank in scores}
        best_first = {names[rank]: scores[rank] for rank in sorted(scores, key=lambda rank: -_share(scores[rank]))}
        yield Heading(suite)
        yield _standings(best_first)
        yield from _difficulties(best_first)
        if categories:
            yield from _categories(scores)


def _share(group: Group) -> float:
    return group.accuracy.value if group.accuracy else -1


def _standings(scores: Mapping[str, Score]) -> Table:
    rows = [
        [
            name,
            *words.figures(score.accuracy),
            words.share(score.partial),
            *(words.share(score.rates.get(rate)) for rate in _RATES),
            words.share(score.chains.overall.step_completion if score.chains else None),
            f"{score.chains.overall.steps_reached:.1f}" if score.chains else words.UNKNOWN,
        ]
        for name, score in scores.items()
    ]
    columns = ["Run", "Accuracy", "Passed", "95% interval", "Partial", *_RATES.values(), "Steps done", "Steps a chain"]
    return without_empty_columns(Table(columns, rows), words.UNKNOWN)


def _difficulties(scores: Mapping[str, Score]) -> Iterator[Table]:
    levels = list(dict.fromkeys(level for score in scores.values() for level in score.by_difficulty))[:_RUNS_ACROSS]
    if levels:
        rows = [
            [name, *(_counted(score.by_difficulty.get(level)) for level in levels)] for name, score in scores.items()
        ]
        yield Table(["By difficulty", *levels], rows)


def _counted(group: Group | None) -> str:
    rate = group.accuracy if group else None
    return f"{words.share(rate)} ({words.count(rate)})" if rate else words.UNKNOWN


def _categories(scores: Mapping[int, Score]) -> Iterator[Block]:
    names = list(dict.fromkeys(name for score in scores.values() for name in score.by_category))
    for measure, title in (("accuracy", "Accuracy by category"), ("partial", "Partial score by category")):
        cells = {
            rank: [words.share(getattr(score.by_category.get(name), measure, None)) for name in names]
            for rank, score in scores.items()
        }
        ranks = [rank for rank in scores if set(cells[rank]) - {words.UNKNOWN}]
        for start in range(0, len(ranks), _RUNS_ACROSS):
            across = ranks[start : start + _RUNS_ACROSS]
            rows = list(zip(names[:_CATEGORIES_SHOWN], *(cells[rank] for rank in across), strict=False))
            yield Table([title, *(f"#{rank}" for rank in across)], rows)
    if len(names) > _CATEGORIES_SHOWN:
        yield Line(f"{len(names) - _CATEGORIES_SHOWN:,} more categories are in the JSON report.", "quiet")
