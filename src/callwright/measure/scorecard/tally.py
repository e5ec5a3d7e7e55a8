"""Counting trials, always case by case."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from callwright.measure.statistics import Rate, rate
from callwright.measure.trials import Trial

UNLABELLED = "(none)"

_DIFFICULTIES = {"easy": 0, "medium": 1, "hard": 2}


def passed(trial: Trial) -> bool:
    return trial.outcome == "pass"


def scored(trials: Iterable[Trial]) -> list[Trial]:
    """The trials that say something about the model: all but the errors."""
    return [trial for trial in trials if trial.outcome != "error"]


def by_case(
    trials: Iterable[Trial], hits: Callable[[Trial], float], count: Callable[[Trial], int] = lambda _: 1
) -> list[tuple[float, int]]:
    """Each case's hits and count, summed over its repeats."""
    sums: dict[tuple[str, str], tuple[float, int]] = {}
    for trial in trials:
        so_far = sums.get((trial.suite, trial.case), (0, 0))
        sums[trial.suite, trial.case] = so_far[0] + hits(trial), so_far[1] + count(trial)
    return list(sums.values())


def rate_of(
    trials: Iterable[Trial], hits: Callable[[Trial], float], count: Callable[[Trial], int] = lambda _: 1
) -> Rate | None:
    return rate(by_case(trials, hits, count))


def by_suite(trials: Iterable[Trial]) -> dict[str, list[Trial]]:
    suites: dict[str, list[Trial]] = {}
    for trial in trials:
        suites.setdefault(trial.suite, []).append(trial)
    return suites


def grouped(trials: Iterable[Trial], label: Callable[[Trial], str | None]) -> dict[str, list[Trial]]:
    """Sorted by label, easy before hard, the unlabelled last. Empty where no trial has a label."""
    groups: defaultdict[str, list[Trial]] = defaultdict(list)
    for trial in trials:
        groups[label(trial) or ""].append(trial)
    if list(groups) == [""]:
        return {}
    names = sorted(groups, key=lambda name: (not name, _DIFFICULTIES.get(name.casefold(), 3), name))
    return {name or UNLABELLED: groups[name] for name in names}


def commonest(words: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(words).items(), key=lambda item: (-item[1], item[0])))
