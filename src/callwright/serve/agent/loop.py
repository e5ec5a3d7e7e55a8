"""The tool loop with an agent's limits, permission and record."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any, Literal

from callwright.core.errors import CallwrightError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Model, Reply, Request, Sampling
from callwright.core.tools import Toolbox, ToolResult
from callwright.serve.agent.permission import Permission, only_reads
from callwright.tools.loop import History, invalid_call, run_tool_loop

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
                return await self._steps(History(opening, self.limits.max_result), clock)
        except _Stop as stop:
            return stop.ending
        except TimeoutError:
            limit = f"{self.limits.time_limit:g} s"
            return Ending("time_limit", f"Stopped at the time limit of {limit}, unfinished. Raise --time-limit.")

    async def _steps(self, history: History, clock: asyncio.Timeout) -> Ending:
        step = 0

        async def ask(messages: tuple[Message, ...]) -> Reply:
            return await self.model.complete(Request(messages, self.toolbox.tools, self.sampling, delivering=True))

        def record_reply(reply: Reply) -> None:
            nonlocal step
            step += 1
            fields = asdict(reply) | {"calls": [_fields(call) for call in reply.calls]}
            del fields["extra"]
            self.record("reply", step=step, **fields)

        async def execute(call: ToolCall) -> ToolResult:
            self.record("call", step=step, **_fields(call))
            refusal = invalid_call(call, self.toolbox.tools) or await self._permit(call, clock)
            result = refusal or await self.toolbox.call(call)
            self.record("result", step=step, id=call.id, executed=not refusal, value=result.value, failed=result.failed)
            return result

        def proceed(reply: Reply) -> bool:
            return bool(reply.calls) and step < self.limits.max_steps

        last = await run_tool_loop(history, ask, execute, proceed=proceed, on_reply=record_reply)
        if last.problem:
            return _bad_reply(last)
        if last.calls:
            return Ending("step_limit", f"Stopped at the step limit of {step}, unfinished. Raise --max-steps.")
        return Ending("answered", last.text, 0)

    async def _permit(self, call: ToolCall, clock: asyncio.Timeout) -> ToolResult | None:
        """What the model is told of a call that may not run."""
        with _paused(clock):
            answer = await self.permission.decide(call)
        if answer == "nobody":
            text = f"Refused to call {call.name}: there is no terminal to ask at. To permit it: --allow {call.name}"
            also = " or --allow-read-only" * only_reads(self.toolbox.tools[call.name])
            raise _Stop(Ending("no_terminal", text + also, 2))
        if answer == "quit":
            raise _Stop(Ending("quit", f"Stopped as you asked, without calling {call.name}."))
        return ToolResult(_DECLINED, failed=True) if answer == "no" else None


def _fields(call: ToolCall) -> dict[str, Any]:
    return {"name": call.name, "arguments": call.arguments, "id": call.id}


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
