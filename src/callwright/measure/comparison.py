"""Two runs, paired case by case."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from callwright.core.errors import InputError
from callwright.measure.cases import ReadyCase
from callwright.measure.scorecard.identity import Identity, identify
from callwright.measure.scorecard.tally import passed, scored
from callwright.measure.statistics import ALPHA, Difference, Rate, paired_difference, rate, sign_test
from callwright.measure.store import load_run_cases
from callwright.measure.trials import Run, Trial

_FEW_CASES = 30

_NOT_THE_QUESTION = {"category", "difficulty", "system", "tools"}
_SETTINGS = ("sampling", "tool_format", "tool_names", "dtype", "checks")

_Key = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Pair:
    """One case in both runs, over the same number of tries."""

    suite: str
    suite_b: str
    """The same, unless the case's file was renamed."""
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
    also_differ: list[str]
    """What sets the runs apart besides the model and the strategy."""
    overall: Paired | None
    """None where no case could be paired."""
    suites: dict[str, Paired]
    fixed: list[Pair]
    broken: list[Pair]
    left_out: LeftOut
    warnings: list[str]


def compare(a: Run, b: Run) -> Comparison:
    """How B differs from A on the cases that both scored."""
    in_a, in_b = _tries(a), _tries(b)
    partners = _partners(in_a, in_b)
    taken = set(partners.values())
    only_a, only_b = [key[1] for key in in_a if key not in partners], [key[1] for key in in_b if key not in taken]
    left_out = LeftOut(only_a, only_b, errors=[], changed=[])
    edits = _edits(a, b, partners)
    suites: defaultdict[str, list[Pair]] = defaultdict(list)
    uneven = 0
    for key, partner in partners.items():
        tries_a, tries_b = in_a[key], in_b[partner]
        if key in edits.changed:
            left_out.changed.append(key[1])
        elif not (tries_a and tries_b):
            left_out.errors.append(key[1])
        else:
            uneven += len(tries_a) != len(tries_b)
            suites[key[0]].append(_pair(tries_a, tries_b))
    pairs = [pair for members in suites.values() for pair in members]
    return Comparison(
        a=identify(a),
        b=identify(b),
        also_differ=sorted({*edits.conditions, *_other_settings(a, b)}),
        overall=_paired(pairs) if pairs else None,
        suites={name: _paired(members) for name, members in suites.items()},
        fixed=[pair for pair in pairs if pair.b > pair.a],
        broken=[pair for pair in pairs if pair.b < pair.a],
        left_out=left_out,
        warnings=_warnings(a, b, len(pairs), uneven) + edits.warnings,
    )


def _tries(run: Run) -> dict[_Key, list[Trial]]:
    """Each case's trials, without the errors."""
    cases: dict[_Key, list[Trial]] = {(trial.suite, trial.case): [] for trial in run.trials}
    for trial in scored(run.trials):
        cases[trial.suite, trial.case].append(trial)
    return cases


def _partners(in_a: Collection[_Key], in_b: Collection[_Key]) -> dict[_Key, _Key]:
    """A's cases to B's. A suite is named after its file, so an id that each run uses once pairs across suites."""
    uses = Counter(case for _, case in [*in_a, *in_b])
    by_id = {key[1]: key for key in in_b if uses[key[1]] == 2}
    return {key: key if key in in_b else by_id[key[1]] for key in in_a if key in in_b or key[1] in by_id}


@dataclass(frozen=True, slots=True)
class _Edits:
    changed: set[_Key] = field(default_factory=set)
    """One id stands for two questions."""
    conditions: set[str] = field(default_factory=set)
    """Other tools or another system prompt are fair things to compare, so they are only named."""
    warnings: list[str] = field(default_factory=list)


def _edits(a: Run, b: Run, partners: dict[_Key, _Key]) -> _Edits:
    edits = _Edits()
    if not partners or a.info.config.get("cases") == b.info.config.get("cases"):
        return edits
    try:
        stored_a, stored_b = _stored_cases(a), _stored_cases(b)
        both = [(key, stored_a[key], stored_b[partner]) for key, partner in partners.items()]
    except (InputError, KeyError):
        return _Edits(warnings=["The cases may have changed: a run folder lacks its copy of them."])
    for key, first, second in both:
        if first.case.model_dump(exclude=_NOT_THE_QUESTION) != second.case.model_dump(exclude=_NOT_THE_QUESTION):
            edits.changed.add(key)
        if first.tools.fingerprint != second.tools.fingerprint:
            edits.conditions.add("tools")
        if first.case.system != second.case.system:
            edits.conditions.add("system prompt")
    return edits


def _stored_cases(run: Run) -> dict[_Key, ReadyCase]:
    return {(ready.suite, ready.case.id): ready for ready in load_run_cases(run.folder)}


def _other_settings(a: Run, b: Run) -> list[str]:
    # Strategies of two names differ for all to see; two of one name may differ too.
    names = (*_SETTINGS, "strategy") if identify(a).strategy == identify(b).strategy else _SETTINGS
    return [name for name in names if a.info.config.get(name) != b.info.config.get(name)]


def _pair(a: list[Trial], b: list[Trial]) -> Pair:
    # With more tries on one side, the two shares are not exchangeable, and the test would find differences in noise.
    tries = min(len(a), len(b))
    a, b = a[:tries], b[:tries]
    shares = fmean(map(passed, a)), fmean(map(passed, b))
    return Pair(a[0].suite, b[0].suite, a[0].case, *shares, tries, _cause(a), _cause(b))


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
    if 0 < paired < _FEW_CASES:
        warnings.append(f"Few cases in common ({paired}): only a large difference can show.")
    if uneven:
        warnings.append(f"Cases with more scored repeats in one run ({uneven:,}) use the first that both have.")
    return warnings
