"""What the held-out cases say of the winner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from callwright.core.model import Usage
from callwright.improve.tuning.split import Group, cases_in, wants_no_call
from callwright.measure.comparison import Comparison, Paired, compare
from callwright.measure.scorecard import scorecard
from callwright.measure.scorecard.effort import Latency
from callwright.measure.scorecard.tally import rate_of, scored
from callwright.measure.statistics import ALPHA, Rate, sign_test
from callwright.measure.trials import Run

ENOUGH = 30
"""Held-out cases with different prompts. With fewer, only a very large gain can show."""

Verdict = Literal["helps", "hurts", "unclear", "too_few", "nothing_helps", "nothing_compared"]


@dataclass(frozen=True, slots=True)
class Side:
    """One run on the held-out part."""

    accuracy: Rate | None
    abstention: Rate | None
    """Of the cases that want no call, those that got none."""
    latency: Latency | None
    usage: Usage
    trials: int
    """Without the errors, as `usage` is."""
    errors: int


@dataclass(frozen=True, slots=True)
class Proof:
    verdict: Verdict
    kept: bool
    """Whether `strategy.yaml` holds the winner. It holds `none` where the winner scored below the bare model."""
    distinct: int
    """Held-out cases that were scored, counting those that share a prompt as one."""
    bare: Side
    tuned: Side | None = None
    """None where `none` won."""
    paired: Paired | None = None
    fixed: tuple[str, ...] = ()
    broken: tuple[str, ...] = ()


def prove(held_out: Sequence[Group], bare: Run, tuned: Run | None, *, compared: bool) -> Proof:
    """`compared` is whether the search scored any strategy."""
    runs = [bare, tuned] if tuned else [bare]
    judged = set.intersection(*({(t.suite, t.case) for t in scored(run.trials)} for run in runs))
    distinct = sum(not judged.isdisjoint(_keys(group)) for group in held_out)
    proof = Proof("nothing_helps" if compared else "nothing_compared", True, distinct, _side(bare, held_out))
    if tuned is None:
        return proof
    comparison = compare(bare, tuned)
    return replace(
        proof,
        verdict=_verdict(comparison, held_out, distinct),
        kept=comparison.overall is None or comparison.overall.difference.value >= 0,
        tuned=_side(tuned, held_out),
        paired=comparison.overall,
        fixed=tuple(pair.case for pair in comparison.fixed),
        broken=tuple(pair.case for pair in comparison.broken),
    )


def _verdict(comparison: Comparison, held_out: Sequence[Group], distinct: int) -> Verdict:
    changes = {(pair.suite, pair.case): pair.b - pair.a for pair in (*comparison.fixed, *comparison.broken)}
    # Ten copies of one request are one piece of evidence, so the test must also hold between the groups.
    by_group = [sum(changes.get(key, 0) for key in _keys(group)) for group in held_out]
    up, down = sum(change > 0 for change in by_group), sum(change < 0 for change in by_group)
    if comparison.overall and sign_test(up, down) < ALPHA:
        if comparison.overall.verdict == "better" and up > down:
            return "helps"
        if comparison.overall.verdict == "worse" and down > up:
            return "hurts"
    return "too_few" if distinct < ENOUGH else "unclear"


def _side(run: Run, held_out: Sequence[Group]) -> Side:
    card, judged = scorecard(run), scored(run.trials)
    quiet = _keys([ready for ready in cases_in(held_out) if wants_no_call(ready)])
    abstention = rate_of(
        [trial for trial in judged if (trial.suite, trial.case) in quiet],
        lambda trial: not trial.calls and trial.cause != "malformed",
    )
    usage = sum((trial.usage for trial in judged), Usage())
    return Side(card.overall.accuracy, abstention, card.latency, usage, len(judged), len(run.errors))


def _keys(group: Group) -> set[tuple[str, str]]:
    return {(ready.suite, ready.case.id) for ready in group}
