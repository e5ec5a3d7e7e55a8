"""Ask the model, execute its calls, give it the results, and again until it answers."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Literal

from callwright.core.errors import CallwrightError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Model, Reply, Request, Sampling
from callwright.core.schemas import schema_violations
from callwright.core.tools import Toolbox, ToolResult
from callwright.serve.agent.permission import Permission
from callwright.tools.functions import no_such_tool

Status = Literal["answered", "step_limit", "time_limit", "bad_reply", "no_terminal", "quit", "interrupted", "error"]

_DECLINED = "The user declined this call, so it was not made. Do not try it again."


@dataclass(frozen=True, slots=True)
class Limits:
    max_steps: int
    """Replies of the model."""
    time_limit: float
    """Seconds, not counting the wait for the user."""
    max_result: int
    """Characters of one result that the model is shown."""


@dataclass(frozen=True, slots=True)
class Ending:
    status: Status
    text: str
    """The answer, or why there is none."""
    exit_status: int = CallwrightError.exit_status


class _Stop(Exception):
    def __init__(self, ending: Ending) -> None:
        self.ending = ending


@dataclass(frozen=True, slots=True)
class Agent:
    model: Model
    toolbox: Toolbox
    permission: Permission
    sampling: Sampling
    limits: Limits
    record: Callable[..., None]
    """Told each event's name, and its fields as keywords."""

    async def run(self, opening: Sequence[Message]) -> Ending:
        try:
            async with asyncio.timeout(self.limits.time_limit) as clock:
                return await self._steps(list(opening), clock)
        except _Stop as stop:
            return stop.ending
        except TimeoutError:
            limit = f"{self.limits.time_limit:g} s"
            return Ending("time_limit", f"Stopped at the time limit of {limit}, unfinished. Raise --time-limit.")

    async def _steps(self, messages: list[Message], clock: asyncio.Timeout) -> Ending:
        made = 0
        for step in range(1, self.limits.max_steps + 1):
            request = Request(tuple(messages), self.toolbox.tools, self.sampling, delivering=True)
            reply = await self.model.complete(request)
            turn = reply.as_message(made)
            calls = turn.calls
            made += len(calls)
            self.record("reply", step=step, **asdict(replace(reply, calls=calls)))
            if reply.problem:
                return _bad_reply(reply)
            if not calls:
                return Ending("answered", reply.text, 0)
            messages.append(turn)
            for call in calls:
                self.record("call", step=step, name=call.name, arguments=call.arguments, id=call.id)
                result = self._fault(call) or await self._permit(call, clock)
                executed = result is None
                result = result or await self.toolbox.call(call)
                self.record(
                    "result", step=step, id=call.id, executed=executed, value=result.value, failed=result.failed
                )
                messages.append(self._message(call, result))
        return Ending("step_limit", f"Stopped at the step limit of {step}, unfinished. Raise --max-steps.")

    def _fault(self, call: ToolCall) -> ToolResult | None:
        """What the model is told of a call that is not worth asking the user about."""
        if call.name not in self.toolbox.tools:
            return no_such_tool(call, self.toolbox)
        violations = schema_violations(self.toolbox.tools[call.name], call.arguments)
        return ToolResult(f"The arguments are not valid: {'; '.join(violations)}", failed=True) if violations else None

    async def _permit(self, call: ToolCall, clock: asyncio.Timeout) -> ToolResult | None:
        """What the model is told of a call that may not run."""
        with _paused(clock):
            answer = await self.permission.decide(call)
        if answer == "nobody":
            text = f"Refused to call {call.name}: there is no terminal to ask at. To permit it: --allow {call.name}"
            raise _Stop(Ending("no_terminal", text, 2))
        if answer == "quit":
            raise _Stop(Ending("quit", f"Stopped as you asked, without calling {call.name}."))
        return ToolResult(_DECLINED, failed=True) if answer == "no" else None

    def _message(self, call: ToolCall, result: ToolResult) -> Message:
        message, limit = Message.result(call, result.value), self.limits.max_result
        content = message.content
        if len(content) > limit:
            content = f"{content[:limit]}\n[Cut: {len(content) - limit:,} more characters are not shown.]"
        return replace(message, content=f"Error: {content}" if result.failed else content)


def _bad_reply(reply: Reply) -> Ending:
    advice = "Raise --max-tokens." if reply.problem == "truncated" else "Try another --strategy or --model."
    return Ending("bad_reply", f"The model's reply is {reply.problem}, so none of it was run: {reply.detail}. {advice}")


@contextmanager
def _paused(clock: asyncio.Timeout) -> Iterator[None]:
    now = asyncio.get_running_loop().time
    left = (clock.when() or 0) - now()
    if left <= 0:
        raise TimeoutError
    clock.reschedule(None)
    try:
        yield
    finally:
        clock.reschedule(now() + left)
