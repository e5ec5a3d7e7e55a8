"""A user's own check functions, applied to the trials that pass everything else."""

import inspect
from collections.abc import Awaitable, Callable, Sequence

from callwright.measure.cases import Case
from callwright.measure.trials import CheckResult, Trial

Answer = bool | tuple[bool, str]
Check = Callable[[Trial, Case], Answer | Awaitable[Answer]]
"""Says whether a trial is right, alone or with a reason."""

PREFIX = "own:"


def check_name(check: Check) -> str:
    return PREFIX + getattr(check, "__name__", type(check).__name__)


async def apply_checks(checks: Sequence[Check], trial: Trial, case: Case) -> Trial:
    if not checks or trial.outcome != "pass":
        return trial
    results = []
    for check in checks:
        try:
            results.append(await _result(check, trial, case))
        except Exception as error:  # The check's fault, which says nothing about the model.
            reason = f"The check {check_name(check)} crashed: {type(error).__name__}: {error}"
            return trial.model_copy(update={"outcome": "error", "cause": "check_crashed", "reason": reason})
    return with_results(trial, results)


async def _result(check: Check, trial: Trial, case: Case) -> CheckResult:
    # Copies, so that a check cannot change what is stored.
    answer: object = check(trial.model_copy(deep=True), case.model_copy(deep=True))
    if inspect.isawaitable(answer):
        answer = await answer
    passed, reason = answer if isinstance(answer, tuple) and len(answer) == 2 else (answer, "")
    if passed not in (True, False):
        raise TypeError(f"it returned {answer!r}, not True, False or (passed, reason)")
    return CheckResult(name=check_name(check), passed=bool(passed), reason=str(reason), step=len(trial.turns) - 1)


def with_results(trial: Trial, results: Sequence[CheckResult]) -> Trial:
    """A passing trial, after its own checks have had their say."""
    trial = trial.model_copy(update={"checks": [*trial.checks, *results]})
    if failed := next((result for result in results if not result.passed), None):
        trial.outcome, trial.cause = "fail", "check_failed"
        trial.reason = failed.reason or f"The check {failed.name} failed."
        trial.steps_passed = min(trial.steps_passed, trial.steps - 1)
    return trial
