"""Each request gets the next call of its plan, or the answer. The caller executes the calls."""

from collections import OrderedDict
from dataclasses import dataclass, replace

from callwright.core.messages import ToolCall
from callwright.core.model import Capabilities, Reply, Request
from callwright.strategies.layer import Layer, may_call
from callwright.strategies.plan import PlanSettings
from callwright.strategies.plan.crew import Crew, Member
from callwright.strategies.plan.pipeline import Due, Pipeline
from callwright.strategies.plan.planning import is_open_ended
from callwright.strategies.plan.templates import StuckError, as_text, render
from callwright.strategies.plan.transcript import Transcript

MOST_REMEMBERED = 4096


@dataclass(frozen=True, slots=True)
class Place:
    """Where a planner's plan stood when a call was asked for."""

    steps: tuple[str, ...] | None
    """From the one in hand on. None where the planner gave no plan."""
    failures: int = 0
    """Of the step in hand."""
    replans: int = 0
    review: bool = False
    """The plan is open-ended, so the planner is to look again at the end."""


class Plan(Layer):
    def __init__(self, planner: Member, executor: Member, settings: PlanSettings) -> None:
        super().__init__(executor.model)
        self._planner, self._executor, self._settings = planner, executor, settings
        self._places: OrderedDict[bytes, Place] = OrderedDict()

    @property
    def capabilities(self) -> Capabilities:
        own = self.model.capabilities
        return replace(own, concurrency=min(own.concurrency, self._planner.model.capabilities.concurrency))

    async def complete(self, request: Request) -> Reply:
        transcript = Transcript.of(request) if may_call(request) else None
        if transcript is None:
            return await self.model.complete(request)
        crew = Crew(self._planner, self._executor, transcript, self._settings.result_chars)
        try:
            reply = await (self._by_steps if self._settings.steps else self._by_planner)(crew, transcript)
            reply = reply or await self._finish(crew, request)
        except StuckError as stuck:
            reply = await self._finish(crew, request, str(stuck))
        return crew.signed(reply)

    async def _finish(self, crew: Crew, request: Request, stopped: str = "") -> Reply:
        # A client that demands a call has no use for words.
        return await (crew.unplanned() if request.tool_choice == "required" else crew.answer(stopped))

    async def _by_steps(self, crew: Crew, transcript: Transcript) -> Reply | None:
        pipeline = Pipeline(transcript, self._settings.retries)
        if due := pipeline.follow(self._settings.steps or ()):
            self._check_calls(transcript)
            return await crew.execute(due)
        if self._settings.answer is None:
            return None
        text = as_text(render(self._settings.answer, pipeline.values))
        crew.note("answered")
        return Reply(text=text)

    async def _by_planner(self, crew: Crew, transcript: Transcript) -> Reply | None:
        key, outcomes = transcript.key(len(transcript.outcomes)), transcript.outcomes
        place = self._places.get(key) or await self._next_place(crew, transcript)
        self._remember(key, place)
        if place.steps is None:
            return await crew.unplanned()
        while place.steps:
            self._check_calls(transcript)
            reply = await crew.execute(Due(place.steps[0], failure=outcomes[-1] if place.failures else None))
            if not reply.calls or not _is_done(reply.calls[0], transcript, place):
                return reply
            crew.note("skipped", step=place.steps[0])
            place = replace(place, steps=place.steps[1:], failures=0)
            self._remember(key, place)
        if outcomes and outcomes[-1].failed:
            raise StuckError(f"{outcomes[-1].call.name} failed")
        return None

    async def _next_place(self, crew: Crew, transcript: Transcript) -> Place:
        outcomes, settings = transcript.outcomes, self._settings
        before = self._places.get(transcript.key(len(outcomes) - 1)) if outcomes else None
        if before is None:
            # A new goal, or one that has left the cache: the results so far say what remains.
            return _begun(await crew.plan(), replans=min(len(outcomes), 1))
        if not before.steps:
            return before
        may_replan = before.replans < settings.replans
        if outcomes[-1].failed:
            if before.failures < settings.retries:
                return replace(before, failures=before.failures + 1)
        elif len(before.steps) > 1 or not (before.review and may_replan):
            return replace(before, steps=before.steps[1:], failures=0)
        steps = await crew.plan() if may_replan else None
        return _begun(steps or (), before.replans + 1, review=before.review)

    def _check_calls(self, transcript: Transcript) -> None:
        if len(transcript.outcomes) >= self._settings.max_calls:
            raise StuckError(f"the limit of {self._settings.max_calls} calls was reached")

    def _remember(self, key: bytes, place: Place) -> None:
        self._places[key] = place
        self._places.move_to_end(key)
        if len(self._places) > MOST_REMEMBERED:
            self._places.popitem(last=False)


def _begun(steps: tuple[str, ...] | None, replans: int, *, review: bool = False) -> Place:
    return Place(steps, replans=replans, review=review or is_open_ended(steps or ()))


def _is_done(call: ToolCall, transcript: Transcript, place: Place) -> bool:
    """Small planners split one call into two steps, and list finished steps again. No email may go out twice."""
    compared = transcript.outcomes if place.replans else transcript.outcomes[-1:]
    return any(outcome.call == call and not outcome.failed for outcome in compared)
