"""Gates: whether a finished run is good enough to let a build pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from callwright.core.errors import InputError
from callwright.measure.cases import ReadyCase
from callwright.measure.comparison import compare
from callwright.measure.store import load_run
from callwright.measure.trials import Run

ROUNDING = 1e-9
"""So that a drop of exactly the allowed size passes."""
NAMED_CASES = 10
MIN_SHARE = 0.75
"""How much of both runs must be shared. `MANY_CASES` are enough too, if they are half of the new run."""
MANY_CASES = 30


@dataclass(frozen=True, slots=True)
class GateResult:
    passed: bool
    reason: str


@dataclass(frozen=True, slots=True)
class Gates:
    minimum: float | None = None
    baseline: Run | None = None
    max_drop: float = 0.0

    def check(self, run: Run) -> list[GateResult]:
        results = [] if self.minimum is None else [_at_least(run, self.minimum)]
        return [*results, _no_worse(run, self.baseline, self.max_drop)] if self.baseline else results


def load_baseline(path: Path | None, cases: Sequence[ReadyCase], folder: Path) -> Run | None:
    """Refuses a baseline that could say nothing about a run of these cases into this folder."""
    if path is None:
        return None
    baseline = load_run(path)
    if baseline.folder.resolve() == folder.resolve():
        raise InputError(f"--baseline {path} is the folder of this very run. Give another --out.")
    judged = {trial.case for trial in baseline.trials if trial.outcome != "error"}
    shared, size = sum(ready.case.id in judged for ready in cases), _case_count(baseline)
    if not _enough_shared(shared, len(cases), size):
        raise InputError(
            f"--baseline {path} has {size:,} cases, and a result for {shared:,} of these {len(cases):,}: too few are "
            "shared to show a drop. Give a run of the same cases."
        )
    return baseline


def _enough_shared(shared: int, run: int, baseline: int) -> bool:
    return shared >= MIN_SHARE * max(run, baseline) or shared >= max(MANY_CASES, run / 2)


def _case_count(run: Run) -> int:
    return len({(trial.suite, trial.case) for trial in run.trials})


def _at_least(run: Run, minimum: float) -> GateResult:
    accuracy = run.accuracy or 0.0
    passed = accuracy >= minimum
    relation = "meets" if passed else "is below"
    return GateResult(passed, f"{run.passed} of {run.judged} ({accuracy:.1%}) {relation} --min {minimum:g}.")


def _no_worse(run: Run, baseline: Run, max_drop: float) -> GateResult:
    comparison = compare(baseline, run)
    paired = comparison.overall
    if paired is None:
        return GateResult(False, f"every case has changed since the baseline {baseline.folder}. Make a new baseline.")
    size, baseline_size = _case_count(run), _case_count(baseline)
    if not _enough_shared(paired.cases, size, baseline_size):
        return GateResult(
            False,
            f"only {paired.cases:,} of these {size:,} cases are among the {baseline_size:,} of the baseline "
            f"{baseline.folder} and unchanged since, which is too few to show a drop. Make a new baseline.",
        )
    reason = (
        f"{paired.b.value:.1%} against {paired.a.value:.1%} in the baseline {baseline.folder}, over {paired.cases} "
        f"shared cases: {paired.fixed} fixed, {paired.broken} broken (p = {paired.p_value:.2g})."
    )
    if changed := comparison.left_out.changed:
        reason += f" Changed since, and left out: {_named(changed)}."
    if comparison.broken:
        reason += f" Broken: {_named([pair.case for pair in comparison.broken])}."
    return GateResult(paired.a.value - paired.b.value <= max_drop + ROUNDING, reason)


def _named(cases: list[str]) -> str:
    more = len(cases) - NAMED_CASES
    return ", ".join(cases[:NAMED_CASES]) + (f" and {more} more" if more > 0 else "")
