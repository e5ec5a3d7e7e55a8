"""How far chains get. A chain stops at its first wrong step, so its later steps are never tried."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean

from callwright.measure.scorecard.tally import grouped, passed, rate_of
from callwright.measure.statistics import Rate
from callwright.measure.trials import Trial


@dataclass(frozen=True, slots=True)
class ChainGroup:
    completion: Rate
    """Chains with every step right."""
    predicted: float
    """The completion if every step were right independently, at the suite's per-step accuracy."""
    step_completion: Rate
    """Steps passed, of all the steps that the chains have."""
    steps_reached: float
    """The mean number of steps passed."""
    steps: float
    """The mean length."""


@dataclass(frozen=True, slots=True)
class Survival:
    step: int
    """Counted from 1."""
    tried: int
    passed: int
    surviving: float
    """The product of passed / tried up to here (Kaplan and Meier), so a short chain that ends is no loss."""


@dataclass(frozen=True, slots=True)
class ChainScore:
    overall: ChainGroup
    by_difficulty: dict[str, ChainGroup]
    step_accuracy: Rate
    """Steps passed, of the steps tried."""
    survival: list[Survival]


def chain_score(trials: list[Trial]) -> ChainScore | None:
    chains = [trial for trial in trials if trial.kind == "chain"]
    accuracy = rate_of(chains, _steps_passed, _steps_tried)
    if accuracy is None:
        return None
    levels = grouped(chains, lambda trial: trial.difficulty)
    return ChainScore(
        _group(chains, accuracy.value),
        {name: _group(level, accuracy.value) for name, level in levels.items()},
        accuracy,
        _survival(chains),
    )


def _steps_passed(chain: Trial) -> int:
    return chain.steps if passed(chain) else chain.steps_passed


def _steps_tried(chain: Trial) -> int:
    return min(_steps_passed(chain) + 1, chain.steps)


def _group(chains: list[Trial], step_accuracy: float) -> ChainGroup:
    completion = rate_of(chains, passed)
    step_completion = rate_of(chains, _steps_passed, lambda chain: chain.steps)
    assert completion and step_completion
    return ChainGroup(
        completion,
        fmean(step_accuracy**chain.steps for chain in chains),
        step_completion,
        step_completion.hits / len(chains),
        step_completion.count / len(chains),
    )


def _survival(chains: list[Trial]) -> list[Survival]:
    tried = Counter(step for chain in chains for step in range(_steps_tried(chain)))
    right = Counter(step for chain in chains for step in range(_steps_passed(chain)))
    curve, surviving = [], 1.0
    for step in sorted(tried):
        surviving *= right[step] / tried[step]
        curve.append(Survival(step + 1, tried[step], right[step], surviving))
    return curve
