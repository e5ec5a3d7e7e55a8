"""The place in a user's steps, found by going through them again with the results so far."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from callwright.strategies.plan.context import GoalContext, clipped
from callwright.strategies.plan.steps import PlanStep
from callwright.strategies.plan.templates import Condition, StuckError, as_text, look_up, render
from callwright.strategies.turns import CallResult

_MOST_VISITS = 100_000
"""Nested loops whose steps are all skipped make no call, so nothing else bounds them."""
_LONGEST_ERROR = 300


@dataclass(frozen=True, slots=True)
class NextCall:
    """The call to make next."""

    instruction: str | None
    """For the executor. Without it, `tool` is called with `arguments` as the user wrote them."""
    tool: str | None = None
    arguments: dict[str, Any] | None = None
    shown: dict[str, Any] | None = None
    """The results that it needs, where the step says."""
    failure: CallResult | None = None
    """The last try at it."""


class Pipeline:
    def __init__(self, context: GoalContext, retries: int) -> None:
        self.values: dict[str, Any] = {"goal": context.goal, "all": defaultdict(list)}
        self._outcomes = iter(context.outcomes)
        self._retries = retries
        self._visits = 0

    def follow(self, steps: Sequence[PlanStep]) -> NextCall | None:
        """None once all are done. Raises StuckError."""
        for step in steps:
            self._visits += 1
            if self._visits > _MOST_VISITS:
                raise StuckError("the loops go round too often")
            if self._all_hold(step.when) and (due := self._group(step) if step.steps else self._call(step)):
                return due
        return None

    def _group(self, step: PlanStep) -> NextCall | None:
        for inner in step.steps or ():
            if inner.id:
                self.values["all"].setdefault(inner.id, [])  # A loop may have no rounds.
        if not step.loops:
            return self.follow(step.steps or ())
        items = range(step.repeat) if step.repeat else render(step.for_each, self.values)
        if not isinstance(items, list | range):
            raise StuckError(f"for_each needs a list, and {step.for_each} is {as_text(items):.80}")
        self.values["round"] = 0
        for number, item in enumerate(items, 1):
            self.values |= {"round": number} if step.repeat else {"round": number, step.item: item}
            if due := self.follow(step.steps or ()):
                return due
            self.values["round"] = number  # An inner loop counts its own.
            if step.until and self._all_hold(step.until):
                return None
        if step.until and not step.may_fail:
            raise StuckError(f"{' and '.join(step.until)} was still not true after {len(items)} rounds")
        return None

    def _call(self, step: PlanStep) -> NextCall | None:
        outcome = None
        for _ in range(1 + self._retries):
            failure, outcome = outcome, next(self._outcomes, None)
            if outcome is None:
                return self._due(step, failure)
            if step.tool not in (None, outcome.call.name):
                raise StuckError(f"the conversation has a call to {outcome.call.name} where {step.tool} was due")
            if not outcome.failed:
                break
        assert outcome is not None
        if outcome.failed and not step.may_fail:
            raise StuckError(f"{outcome.call.name} failed: {clipped(outcome.text, _LONGEST_ERROR)}")
        if step.id:
            self.values[step.id] = _as_error(outcome.value) if outcome.failed else outcome.value
            self.values["all"][step.id].append(self.values[step.id])
        return None

    def _due(self, step: PlanStep, failure: CallResult | None) -> NextCall:
        words = as_text(render(step.do, self.values)) if step.do else None
        shown = None if step.uses is None else {path: look_up(path, self.values) for path in step.uses}
        return NextCall(words, step.tool, render(step.args, self.values), shown, failure)

    def _all_hold(self, conditions: Iterable[str]) -> bool:
        return all(Condition.read(text).holds(self.values) for text in conditions)


def _as_error(value: Any) -> dict[str, Any]:
    """Every failure has `error`, however the tool words it."""
    return value if isinstance(value, dict) and value.get("error") else {"error": value}
