"""Two runs, paired case by case."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal

from callwright.evals.scorecard.identity import Identity, identify
from callwright.evals.scorecard.tally import passed, scored
from callwright.evals.statistics import ALPHA, Difference, Rate, paired_difference, rate, sign_test
from callwright.evals.trials import Run, Trial

FEW_CASES = 30

_Cases = dict[tuple[str, str], list[Trial]]


@dataclass(frozen=True, slots=True)
class Pair:
    """One case in both runs, over the same number of tries."""

    suite: str
    case: str
    a: float
    """The share of tries that passed."""
    b: float
    tries: int
    cause_a: str | None
    """The commonest cause of a failure."""
    cause_b: str | None


@dataclass(frozen=True, slots=True)
class Paired:
    cases: int
    a: Rate
    b: Rate
    difference: Difference
    """B minus A."""
    fixed: int
    broken: int
    p_value: float
    verdict: Literal["better", "worse", "unclear"]
    """B against A, by the exact test at 5%."""


@dataclass(frozen=True, slots=True)
class LeftOut:
    """The ids of the cases that could not be paired."""

    only_a: list[str]
    only_b: list[str]
    errors: list[str]
    changed: list[str]


@dataclass(frozen=True, slots=True)
class Comparison:
    a: Identity
    b: Identity
    overall: Paired | None
    """None where no case could be paired."""
    suites: dict[str, Paired]
    fixed: list[Pair]
    broken: list[Pair]
    left_out: LeftOut
    warnings: list[str]


def compare(a: Run, b: Run) -> Comparison:
    """How B differs from A on the cases that both scored."""
    in_a, in_b = _cases(a), _cases(b)
    in_b = _under_same_suites(in_b, in_a)
    left_out = LeftOut(_ids_only_in(in_a, in_b), _ids_only_in(in_b, in_a), [], [])
    suites: defaultdict[str, list[Pair]] = defaultdict(list)
    uneven = 0
    for suite, case in sorted(in_a.keys() & in_b.keys()):
        tries_a, tries_b = scored(in_a[suite, case]), scored(in_b[suite, case])
        if not (tries_a and tries_b):
            left_out.errors.append(case)
        elif _changed(tries_a[0], tries_b[0]):
            left_out.changed.append(case)
        else:
            uneven += len(tries_a) != len(tries_b)
            suites[suite].append(_pair(suite, case, tries_a, tries_b))
    pairs = [pair for members in suites.values() for pair in members]
    return Comparison(
        a=identify(a),
        b=identify(b),
        overall=_paired(pairs) if pairs else None,
        suites={name: _paired(members) for name, members in suites.items()},
        fixed=[pair for pair in pairs if pair.b > pair.a],
        broken=[pair for pair in pairs if pair.b < pair.a],
        left_out=left_out,
        warnings=_warnings(a, b, len(pairs), uneven),
    )


def _cases(run: Run) -> _Cases:
    cases: _Cases = {}
    for trial in sorted(run.trials, key=lambda trial: trial.repeat):
        cases.setdefault((trial.suite, trial.case), []).append(trial)
    return cases


def _under_same_suites(cases: _Cases, others: _Cases) -> _Cases:
    """A suite is named after its file, so follow a renamed file wherever an id alone is unambiguous."""
    uses = Counter(case for _, case in [*cases, *others])
    renamed = {suite for suite, _ in others} - {suite for suite, _ in cases}
    homes = {case: suite for suite, case in others if suite in renamed and uses[case] == 2}
    return {(homes.get(case, suite), case): tries for (suite, case), tries in cases.items()}


def _ids_only_in(cases: _Cases, others: _Cases) -> list[str]:
    return [case for _, case in sorted(cases.keys() - others.keys())]


def _changed(a: Trial, b: Trial) -> bool:
    """Whether one id stands for two questions. Other tools or another system prompt are fair things to compare."""
    if (a.kind, a.steps) != (b.kind, b.steps):
        return True
    if len(a.turns) == len(b.turns) and _right_tools(a) != _right_tools(b):
        return True
    return any(first != second for first, second in zip(_prompts(a), _prompts(b), strict=False))


def _right_tools(trial: Trial) -> list[list[str]]:
    return [] if trial.kind == "task" else sorted(map(sorted, trial.expected))


def _prompts(trial: Trial) -> list[Any]:
    return [message.get("content") for turn in trial.turns for message in turn.sent if message.get("role") == "user"]


def _pair(suite: str, case: str, a: list[Trial], b: list[Trial]) -> Pair:
    # With more tries on one side, the two shares are not exchangeable, and the test would find differences in noise.
    tries = min(len(a), len(b))
    a, b = a[:tries], b[:tries]
    return Pair(suite, case, fmean(map(passed, a)), fmean(map(passed, b)), tries, _cause(a), _cause(b))


def _cause(tries: list[Trial]) -> str | None:
    causes: list[str] = [trial.cause for trial in tries if trial.cause]
    return max(dict.fromkeys(causes), key=causes.count, default=None)


def _paired(pairs: list[Pair]) -> Paired:
    a, b = rate((pair.a, 1) for pair in pairs), rate((pair.b, 1) for pair in pairs)
    assert a and b
    changes = [pair.b - pair.a for pair in pairs]
    difference = paired_difference(changes)
    fixed, broken = sum(change > 0 for change in changes), sum(change < 0 for change in changes)
    p_value = sign_test(fixed, broken)
    # With repeats, many small gains can stand against a few large losses.
    clear = p_value < ALPHA and (fixed - broken) * difference.value > 0
    verdict: Literal["better", "worse"] = "better" if fixed > broken else "worse"
    return Paired(len(pairs), a, b, difference, fixed, broken, p_value, verdict if clear else "unclear")


def _warnings(a: Run, b: Run, paired: int, uneven: int) -> list[str]:
    warnings = [
        f"Run {label} is unfinished: {len(run.trials):,} of {run.info.planned:,} trials."
        for label, run in (("A", a), ("B", b))
        if len(run.trials) < run.info.planned
    ]
    if 0 < paired < FEW_CASES:
        warnings.append(f"Few cases in common ({paired}): only a large difference can show.")
    if uneven:
        warnings.append(f"Cases with more scored repeats in one run ({uneven:,}) use the first that both have.")
    return warnings
