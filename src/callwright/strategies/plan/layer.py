"""Each request gets the next call of its plan, or the answer. The caller executes the calls."""

from collections import OrderedDict
from dataclasses import dataclass, replace

from callwright.core.messages import ToolCall
from callwright.core.model import Capabilities, Reply, Request
from callwright.strategies.layer import Layer, may_call
from callwright.strategies.plan import PlanSettings
from callwright.strategies.plan.context import GoalContext
from callwright.strategies.plan.pipeline import NextCall, Pipeline
from callwright.strategies.plan.planner_executor import LabelledModel, PlannerExecutor
from callwright.strategies.plan.templates import StuckError, as_text, render

MOST_REMEMBERED = 4096


@dataclass(frozen=True, slots=True)
class PlanState:
    """Where a planner's plan stood when a call was asked for."""

    steps: tuple[str, ...] | None
    """From the one in hand on. None where the planner gave no plan."""
    failures: int = 0
    """Of the step in hand."""
    replans: int = 0


class Plan(Layer):
    def __init__(self, planner: LabelledModel, executor: LabelledModel, settings: PlanSettings) -> None:
        super().__init__(executor.model)
        self._planner, self._executor, self._settings = planner, executor, settings
        self._states: OrderedDict[bytes, PlanState] = OrderedDict()

    @property
    def capabilities(self) -> Capabilities:
        own = self.model.capabilities
        return replace(own, concurrency=min(own.concurrency, self._planner.model.capabilities.concurrency))

    async def complete(self, request: Request) -> Reply:
        context = GoalContext.of(request) if may_call(request) else None
        if context is None:
            return await self.model.complete(request)
        models = PlannerExecutor(self._planner, self._executor, context, self._settings.result_chars)
        try:
            reply = await (self._by_steps if self._settings.steps else self._by_planner)(models, context)
            reply = reply or await self._finish(models, request)
        except StuckError as stuck:
            reply = await self._finish(models, request, str(stuck))
        return models.with_totals(reply)

    async def _finish(self, models: PlannerExecutor, request: Request, stopped: str = "") -> Reply:
        # A client that demands a call has no use for words.
        return await (models.unplanned() if request.tool_choice == "required" else models.answer(stopped))

    async def _by_steps(self, models: PlannerExecutor, context: GoalContext) -> Reply | None:
        pipeline = Pipeline(context, self._settings.retries)
        if due := pipeline.follow(self._settings.steps or ()):
            self._check_calls(context)
            return await models.execute_own_step(due)
        if self._settings.answer is None:
            return None
        text = as_text(render(self._settings.answer, pipeline.values))
        models.note("answered")
        return Reply(text=text)

    async def _by_planner(self, models: PlannerExecutor, context: GoalContext) -> Reply | None:
        key, outcomes = context.key(len(context.outcomes)), context.outcomes
        state = self._states.get(key) or await self._next_state(models, context)
        self._remember(key, state)
        if state.steps is None:
            return await models.unplanned()
        while state.steps:
            self._check_calls(context)
            reply = await models.execute(NextCall(state.steps[0], failure=outcomes[-1] if state.failures else None))
            if not reply.calls or not _is_done(reply.calls[0], context, state):
                return reply
            models.note("skipped", step=state.steps[0])
            state = replace(state, steps=state.steps[1:], failures=0)
            self._remember(key, state)
        if outcomes and outcomes[-1].failed:
            raise StuckError(f"{outcomes[-1].call.name} failed")
        return None

    async def _next_state(self, models: PlannerExecutor, context: GoalContext) -> PlanState:
        outcomes, settings = context.outcomes, self._settings
        before = self._states.get(context.key(len(outcomes) - 1)) if outcomes else None
        if before is None:
            # A new goal, or one that has left the cache: the results so far say what remains.
            return PlanState(await models.plan(), replans=min(len(outcomes), 1))
        if not before.steps:
            return before
        may_replan = before.replans < settings.replans
        if outcomes[-1].failed:
            if before.failures < settings.retries:
                return replace(before, failures=before.failures + 1)
        elif len(before.steps) > 1:
            return replace(before, steps=before.steps[1:], failures=0)
        # After the last step too: only the results can show that a loop or a condition leaves more to do.
        steps = await models.plan() if may_replan else None
        return PlanState(steps or (), replans=before.replans + 1)

    def _check_calls(self, context: GoalContext) -> None:
        if len(context.outcomes) >= self._settings.max_calls:
            raise StuckError(f"the limit of {self._settings.max_calls} calls was reached")

    def _remember(self, key: bytes, state: PlanState) -> None:
        self._states[key] = state
        self._states.move_to_end(key)
        if len(self._states) > MOST_REMEMBERED:
            self._states.popitem(last=False)


def _is_done(call: ToolCall, context: GoalContext, state: PlanState) -> bool:
    """Small planners split one call into two steps, and list finished steps again. No email may go out twice."""
    compared = context.outcomes if state.replans else context.outcomes[-1:]
    return any(outcome.call == call and not outcome.failed for outcome in compared)
