"""One trial: the loop that every kind of case goes through."""

import time
from collections.abc import Sequence

from callwright.core.errors import ModelError
from callwright.core.model import Model, Reply, Request, Sampling, Usage
from callwright.measure.cases import ReadyCase
from callwright.measure.judge import judge, judge_step
from callwright.measure.runner.conversation import Conversation
from callwright.measure.tasks.judge import is_looping, judge_task
from callwright.measure.tasks.play import task_toolbox
from callwright.measure.trials import CallRecord, Trial, Turn, Verdict

UNSTATED_RESULT = {"status": "ok"}


class Player:
    """Plays cases against one model, and knows which requests had it to themselves."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._in_flight = 0
        self._started = 0

    async def play(self, ready: ReadyCase, sampling: Sampling) -> tuple[list[Turn], ModelError | None]:
        """The turns of one conversation, and the error that ended it, if one did."""
        conversation = Conversation(ready.case)
        desk = task_toolbox(ready) if ready.case.task else None
        turns: list[Turn] = []
        replies: list[Reply] = []
        while True:
            turns.append(Turn(sent=conversation.since_reply()))
            try:
                reply = await self._ask(Request(tuple(conversation.messages), ready.tools, sampling), turns[-1])
            except ModelError as error:
                return turns, error
            replies.append(reply)
            if is_over(ready, replies):
                return turns, None
            calls = conversation.add_reply(reply)
            if desk:
                for call in calls:
                    conversation.add_result(call, (await desk.call(call)).value)
            else:
                done, following = ready.case.steps[len(replies) - 1 : len(replies) + 1]
                for call in calls:
                    conversation.add_result(call, UNSTATED_RESULT if done.result is None else done.result)
                conversation.add_prompt(following.prompt)

    async def _ask(self, request: Request, turn: Turn) -> Reply:
        self._in_flight += 1
        self._started += 1
        first_in, started, clock = self._in_flight == 1, self._started, time.perf_counter()
        try:
            reply = await self._model.complete(request)
        finally:
            self._in_flight -= 1
            turn.seconds = time.perf_counter() - clock
        turn.reply = reply
        turn.alone = first_in and self._started == started
        return reply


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
