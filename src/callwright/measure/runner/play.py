"""One trial: every kind of case goes through the tool loop."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Model, Reply, Request, Sampling, Usage
from callwright.core.tools import ToolResult
from callwright.measure.cases import ReadyCase
from callwright.measure.jobs.trial import run_job
from callwright.measure.judge import judge, judge_step
from callwright.measure.runner.conversation import Conversation
from callwright.measure.tasks.judge import is_looping, judge_task
from callwright.measure.tasks.play import task_toolbox
from callwright.measure.trials import CallRecord, Trial, Turn, Verdict
from callwright.tools.loop import MAX_RESULT_CHARS, Ask, run_tool_loop

UNSTATED_RESULT = {"status": "ok"}
_JOBS_AT_ONCE = 4
"""Each has its own servers."""


@dataclass(frozen=True, slots=True)
class CaseResult:
    turns: list[Turn]
    verdict: Verdict
    error: ModelError | None = None
    """The error that ended the conversation, if one did."""

    @classmethod
    def of_error(cls, turns: list[Turn], error: ModelError) -> "CaseResult":
        return cls(turns, Verdict(outcome="error", cause=error.cause, reason=str(error)), error)


class CaseRunner:
    """Runs cases against one model, and knows which requests had it to themselves."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._in_flight = 0
        self._started = 0
        self._jobs = asyncio.Semaphore(_JOBS_AT_ONCE)

    async def run(self, ready: ReadyCase, sampling: Sampling) -> CaseResult:
        turns: list[Turn] = []
        ask = partial(self._ask, ready, sampling, turns)
        try:
            if job := ready.case.job:
                async with self._jobs:
                    return CaseResult(turns, await run_job(ready, job, Conversation(ready.case, MAX_RESULT_CHARS), ask))
            return CaseResult(turns, await _run_simulated(ready, ask))
        except ModelError as error:
            return CaseResult.of_error(turns, error)

    async def _ask(
        self, ready: ReadyCase, sampling: Sampling, turns: list[Turn], messages: tuple[Message, ...]
    ) -> Reply:
        stored = sum(len(turn.sent) + 1 for turn in turns)  # Each turn's reply is a message too.
        turn = Turn(sent=[message.to_openai() for message in messages[stored:]])
        turns.append(turn)
        self._in_flight += 1
        self._started += 1
        first_in, started, clock = self._in_flight == 1, self._started, time.perf_counter()
        try:
            reply = await self._model.complete(Request(messages, ready.tools, sampling))
        finally:
            self._in_flight -= 1
            turn.seconds = time.perf_counter() - clock
        turn.reply = reply
        turn.alone = first_in and self._started == started
        return reply


async def _run_simulated(ready: ReadyCase, ask: Ask) -> Verdict:
    """A task's calls are answered by its desk, and a chain's by the results that its steps state."""
    conversation, steps = Conversation(ready.case), ready.case.all_steps
    replies: list[Reply] = []

    async def stated_result(_: ToolCall) -> ToolResult:
        result = steps[len(replies) - 1].result
        return ToolResult(UNSTATED_RESULT if result is None else result)

    def proceed(_: Reply) -> bool:
        if is_over(ready, replies):
            return False
        if steps:
            conversation.add_prompt(steps[len(replies)].prompt)
        return True

    execute = task_toolbox(ready).call if ready.case.task else stated_result
    await run_tool_loop(conversation, ask, execute, proceed=proceed, on_reply=replies.append)
    return verdict_on(ready, replies)


def is_over(ready: ReadyCase, replies: Sequence[Reply]) -> bool:
    """Whether the model has had its last word. A chain ends at its first wrong step."""
    case, last = ready.case, replies[-1]
    if case.task:
        spent = len(replies) >= case.task.max_turns or is_looping(replies, case.task)
        return not last.calls or last.problem is not None or spent
    if len(replies) >= len(case.steps):
        return True
    return judge_step(case.steps[len(replies) - 1].expect, last, ready).outcome != "pass"


def verdict_on(ready: ReadyCase, replies: Sequence[Reply]) -> Verdict:
    return judge_task(ready, replies) if ready.case.task else judge(ready, replies)


def replies_in(turns: Sequence[Turn]) -> list[Reply]:
    return [turn.reply for turn in turns if turn.reply is not None]


def make_trial(ready: ReadyCase, position: int, repeat: int, turns: list[Turn], verdict: Verdict) -> Trial:
    case, replies = ready.case, replies_in(turns)
    return Trial(
        **vars(verdict),
        case=case.id,
        suite=ready.suite,
        repeat=repeat,
        position=position,
        kind=case.kind,
        category=case.category,
        difficulty=case.difficulty,
        steps=len(case.steps) or 1,
        calls=[CallRecord(name=call.name, arguments=call.arguments) for reply in replies for call in reply.calls],
        leaked=any(reply.leaked for reply in replies),
        usage=sum((reply.usage for reply in replies), Usage()),
        seconds=sum(turn.seconds for turn in turns),
        turns=turns,
    )
