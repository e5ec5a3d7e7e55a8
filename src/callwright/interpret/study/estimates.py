"""Rates, means and ratios with 95% intervals, in the form that study.json stores: value, low, high, count.

The unit of evidence is the task: its pairs, in whatever language, rise and fall together.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np

from callwright.measure.statistics import ALPHA, rate

Estimate = dict[str, Any]

_RESAMPLES = 2000


def share(observations: Iterable[tuple[Hashable, float]]) -> Estimate | None:
    """From each observation's (task, whether it holds). None where there are none."""
    tasks: dict[Hashable, list[float]] = defaultdict(list)
    for task, holds in observations:
        tasks[task].append(float(holds))
    found = rate((sum(own), len(own)) for own in tasks.values())
    return {"value": found.value, "low": found.low, "high": found.high, "count": found.count} if found else None


def ratio(observations: Iterable[tuple[Hashable, float, float]]) -> Estimate | None:
    """A ratio of means, from each observation's (task, numerator, denominator), with a bootstrap over tasks.

    One task gives no interval.
    """
    tasks: dict[Hashable, Any] = defaultdict(lambda: np.zeros(3))
    for task, above, below in observations:
        tasks[task] += (above, below, 1)
    sums = np.array(list(tasks.values())).reshape(-1, 3)
    above, below, count = sums.sum(0)
    if not below:
        return None
    if len(sums) == 1:
        return {"value": float(above / below), "low": None, "high": None, "count": int(count)}
    drawn = np.random.default_rng(0).multinomial(len(sums), np.full(len(sums), 1 / len(sums)), _RESAMPLES) @ sums
    drawn = drawn[drawn[:, 1] != 0]
    low, high = np.quantile(drawn[:, 0] / drawn[:, 1], (ALPHA / 2, 1 - ALPHA / 2))
    return {"value": float(above / below), "low": float(low), "high": float(high), "count": int(count)}


def mean(observations: Iterable[tuple[Hashable, float]]) -> Estimate | None:
    return ratio((task, value, 1.0) for task, value in observations)
