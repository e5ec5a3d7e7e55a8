"""A comparison of two runs, as blocks."""

from collections.abc import Iterator

from callwright.measure.comparison import Comparison, Pair, Paired
from callwright.measure.reports import words
from callwright.measure.reports.blocks import Block, Facts, Heading, Line, Table

COLUMNS = ("Suite", "Cases", "A", "B", "Points", "95% interval", "p")

_IDS_SHOWN = 5
_VERDICTS = {
    "better": "B is better than A.",
    "worse": "B is worse than A.",
    "unclear": "No clear difference: these cases cannot tell the runs apart.",
}


def comparison_blocks(comparison: Comparison, most_flips: int = 200) -> Iterator[Block]:
    yield Heading("Comparison", 1)
    yield sides(comparison)
    yield from _flips("Fixed in B", comparison.fixed, most_flips)
    yield from _flips("Broken in B", comparison.broken, most_flips)
    yield Heading("Result")
    if len(comparison.suites) > 1:
        yield Table(COLUMNS, [row(name, paired) for name, paired in comparison.suites.items()])
    if comparison.overall:
        yield Facts(list(_facts(comparison.overall)))
    yield Line(verdict(comparison), "strong")
    yield from warnings(comparison)


def sides(comparison: Comparison) -> Facts:
    runs = (("A", comparison.a), ("B", comparison.b))
    pairs = [(label, f"{run.name}: {run.model}, strategy {run.strategy}") for label, run in runs]
    return Facts(pairs + ([("Also differ", ", ".join(comparison.also_differ))] if comparison.also_differ else []))


def verdict(comparison: Comparison) -> str:
    if comparison.overall is None:
        return "These runs have no scored cases in common, so they cannot be compared."
    return _VERDICTS[comparison.overall.verdict]


def warnings(comparison: Comparison) -> list[Line]:
    return [Line(text, "warning") for text in [*_left_out(comparison), *comparison.warnings]]


def _facts(overall: Paired) -> Iterator[tuple[str, str]]:
    difference = overall.difference
    yield "Paired", f"{words.counted(overall.cases, 'case')}: {overall.fixed:,} fixed, {overall.broken:,} broken"
    yield "A", words.in_full(overall.a)
    yield "B", words.in_full(overall.b)
    yield "Difference", f"{words.points(difference.value)} points, 95% interval {words.points_interval(difference)}"
    yield "p-value", f"{words.p_value(overall.p_value)} (exact McNemar test, two-sided)"


def row(name: str, paired: Paired) -> list[str]:
    return [
        name,
        f"{paired.cases:,}",
        words.share(paired.a),
        words.share(paired.b),
        words.points(paired.difference.value),
        words.points_interval(paired.difference),
        words.p_value(paired.p_value),
    ]


def _flips(title: str, pairs: list[Pair], most: int) -> Iterator[Block]:
    if not pairs:
        return
    yield Heading(f"{title}: {words.counted(len(pairs), 'case')}")
    rows = [
        [pair.case, pair.suite, _side(pair.a, pair.tries, pair.cause_a), _side(pair.b, pair.tries, pair.cause_b)]
        for pair in pairs[:most]
    ]
    yield Table(["Case", "Suite", "A", "B"], rows, labels=4)
    if len(pairs) > len(rows):
        yield Line(f"{len(pairs) - len(rows):,} more are in the JSON format.", "quiet")


def _side(share: float, tries: int, cause: str | None) -> str:
    outcome = cause or "pass"
    return outcome if tries == 1 else f"{round(share * tries)}/{tries} {outcome}"


def _left_out(comparison: Comparison) -> Iterator[str]:
    out = comparison.left_out
    reasons = {
        "only in A": out.only_a,
        "only in B": out.only_b,
        "with an error in either run": out.errors,
        "whose request or expectation changed": out.changed,
    }
    for reason, ids in reasons.items():
        if ids:
            named = ", ".join(ids[:_IDS_SHOWN]) + (", ..." if len(ids) > _IDS_SHOWN else "")
            yield f"Left out {words.counted(len(ids), 'case')} {reason}: {named}"
