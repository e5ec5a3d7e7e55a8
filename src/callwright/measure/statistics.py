"""Intervals and tests in closed form, so that a run never pays for importing SciPy.

The case is the unit of evidence throughout: its repeats, and the steps of a chain, rise and fall together.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist

ALPHA = 0.05
_Z = NormalDist().inv_cdf(1 - ALPHA / 2)


@dataclass(frozen=True, slots=True)
class Rate:
    """A share from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float
    hits: float
    """A whole number, unless it sums partial scores."""
    count: int


@dataclass(frozen=True, slots=True)
class Difference:
    """The second share minus the first, with its 95% interval."""

    value: float
    low: float
    high: float


def wilson(share: float, size: float) -> tuple[float, float]:
    """Wilson's score interval. `size` may be an effective, fractional sample size."""
    pull = _Z**2 / size
    centre = (share + pull / 2) / (1 + pull)
    half = _Z * math.sqrt(share * (1 - share) / size + pull / (4 * size)) / (1 + pull)
    return (centre - half if share > 0 else 0.0), (centre + half if share < 1 else 1.0)


def rate(cases: Iterable[tuple[float, int]]) -> Rate | None:
    """The pooled rate of each case's (hits, count); None where nothing was counted."""
    counted = [(hits, count) for hits, count in cases if count]
    if not counted:
        return None
    hits, count = sum(hits for hits, _ in counted), sum(count for _, count in counted)
    share = hits / count
    return Rate(share, *wilson(share, min(count, _effective_size(counted, share))), hits, count)


def _effective_size(cases: Sequence[tuple[float, int]], share: float) -> float:
    """How many independent observations would give the cluster-robust variance."""
    total = sum(count for _, count in cases)
    squares = sum(count**2 for _, count in cases)
    if not 0 < share < 1:
        return total**2 / squares
    seen = sum((hits - share * count) ** 2 for hits, count in cases)
    all_or_nothing = share * (1 - share) * squares
    # One imagined all-or-nothing case keeps a handful of similar cases from looking certain.
    return total**2 / squares / min(1.0, seen / all_or_nothing + 1 / len(cases))


def paired_difference(changes: Sequence[float]) -> Difference:
    """The mean of each case's change, from -1 to 1, with Bonett and Price's adjusted Wald interval.

    The adjustment imagines one more case fixed and one more broken, so the interval never has zero width.
    """
    size = len(changes) + 2
    total = math.fsum(changes)
    centre = total / size
    half = _Z * math.sqrt(((math.fsum(change**2 for change in changes) + 2) / size - centre**2) / size)
    return Difference(total / len(changes), max(-1.0, centre - half), min(1.0, centre + half))


def sign_test(better: int, worse: int) -> float:
    """The exact two-sided p-value. On pass-or-fail pairs this is McNemar's exact test."""
    if abs(better - worse) <= 1:
        return 1.0
    flips = better + worse
    scale = math.lgamma(flips + 1) - flips * math.log(2)
    tail = range(min(better, worse) + 1)
    return 2 * math.fsum(math.exp(scale - math.lgamma(k + 1) - math.lgamma(flips - k + 1)) for k in tail)


def pass_power(cases: Iterable[tuple[float, int]]) -> list[float]:
    """pass^k for k = 1, 2, ...: the chance that k tries of a case all pass, from each case's (passes, tries).

    The unbiased C(passes, k) / C(tries, k), averaged over the cases with at least k tries.
    """
    sums: dict[int, float] = {}
    sizes: Counter[int] = Counter()
    for passes, tries in cases:
        chance = 1.0
        for k in range(tries):
            chance *= max(passes - k, 0) / (tries - k)
            sums[k] = sums.get(k, 0.0) + chance
            sizes[k] += 1
    return [total / sizes[k] for k, total in sums.items()]


def quantile(ordered: Sequence[float], share: float) -> float:
    """Interpolates linearly between the two nearest of the sorted values."""
    place = share * (len(ordered) - 1)
    below, above = ordered[math.floor(place)], ordered[math.ceil(place)]
    return below + (above - below) * (place % 1)
