"""The planner and the executor at work on one request, with each one's tokens counted apart."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from callwright.core.coercion import coerce
from callwright.core.errors import ModelError, did_you_mean
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Model, Note, Reply, Request, Usage
from callwright.core.shapes import Shape
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.plan.pipeline import Due
from callwright.strategies.plan.planning import MOST_TOKENS, planning_messages, read_plan
from callwright.strategies.plan.templates import StuckError, as_text
from callwright.strategies.plan.transcript import Transcript, clipped, joined, line, section
from callwright.strategies.validity import call_fault, without_parameters

_ANSWER = "Now answer the request from these results alone. Do not add facts, and say so if something failed."


@dataclass(frozen=True, slots=True)
class Member:
    label: str
    model: Model


class Crew:
    def __init__(self, planner: Member, executor: Member, transcript: Transcript, chars: int) -> None:
        self._planner, self._executor = planner, executor
        self._transcript, self._request = transcript, transcript.request
        self._chars = chars
        self._notes: list[Note] = []
        self._usage = Usage()

    def signed(self, reply: Reply) -> Reply:
        """The reply with the notes and the tokens of all the work behind it."""
        return replace(reply, notes=tuple(self._notes), usage=self._usage)

    def note(self, action: str, **data: Any) -> None:
        self._notes.append(Note("plan", action, data))

    async def plan(self) -> tuple[str, ...] | None:
        sampling = self._request.sampling
        request = Request(planning_messages(self._transcript, self._chars), sampling=sampling)
        brief = replace(sampling, max_tokens=MOST_TOKENS)
        action = "replanned" if self._transcript.outcomes else "planned"
        reply = await self._ask(
            self._planner, request if sampling.thinking else replace(request, sampling=brief), action
        )
        if reply.problem == "truncated" and reply.reasoning and not reply.text and sampling.max_tokens > MOST_TOKENS:
            reply = await self._ask(self._planner, request, action)  # It thinks unasked, and needs the room.
        steps = read_plan(reply.text, cut=reply.problem == "truncated")
        self._notes[-1].data.update({"text": reply.text} if steps is None else {"steps": list(steps)})
        return steps

    async def execute(self, due: Due) -> Reply:
        """A reply with one call, or with the executor's problem. Raises StuckError where there is neither."""
        tool, fixed = self._tool(due.tool), due.arguments or {}
        if tool and due.words is None:
            self.note("called", tool=tool.name)
            return self._with_fixed(Reply(finish_reason="tool_calls"), ToolCall(tool.name), fixed)
        tools = Catalogue([without_parameters(tool, fixed)]) if tool else self._request.tools
        request = replace(self._request, messages=self._step_messages(due), tools=tools, tool_choice="required")
        reply = await self._ask(self._executor, request, "executed", step=due.words)
        if reply.problem and not reply.calls:
            return reply
        call = next((call for call in reply.calls if not tool or call.name == tool.name), None)
        if call is None:
            raise StuckError(f"no call was made for the step '{due.words}'")
        one = replace(reply, text="", calls=(call,), problem=None, detail="", finish_reason="tool_calls")
        return self._with_fixed(one, call, fixed) if fixed else one

    async def unplanned(self) -> Reply:
        return await self._ask(self._executor, self._request, "went_unplanned")

    async def answer(self, stopped: str = "") -> Reply:
        """`stopped` says why the work is unfinished. The reply says so too, whatever the planner writes."""
        transcript, chars = self._transcript, self._chars
        notice = f"The work is not finished: {stopped}." if stopped else ""
        if stopped:
            self.note("stopped", why=stopped)
            if all(outcome.failed for outcome in transcript.outcomes):  # A small model would make results up.
                return Reply(text=notice)
        results = transcript.results(chars)
        asked = joined(f"Request: {transcript.goal}", results, notice, _ANSWER) if results else transcript.goal
        messages = (*transcript.system, Message("user", joined(transcript.background(chars), asked)))
        reply = await self._ask(self._planner, Request(messages, sampling=self._request.sampling), "answered")
        if reply.calls or reply.problem in ("malformed", "empty"):
            reply = Reply(text=results) if results else Reply(problem="empty", detail="the planner wrote no answer")
        return replace(reply, text=joined(notice, reply.text))

    def _step_messages(self, due: Due) -> tuple[Message, ...]:
        """The step stands alone as the user's last words, which is what inner layers choose a tool by."""
        transcript, chars = self._transcript, self._chars
        if due.shown is None:
            known = joined(transcript.background(chars), transcript.results(chars))
        else:
            lines = [f"{path}: {clipped(as_text(value), chars)}" for path, value in due.shown.items()]
            known = section("Results so far:", lines + ([line(due.failure, chars)] if due.failure else []), chars)
        again = "The last call failed. Correct it if it was wrong, and try again." if due.failure else ""
        setting = joined(f"My goal: {transcript.goal}", known, again, "Do only the step that I give next.")
        step = Message("user", due.words or "")
        return (*transcript.system, Message("user", setting), Message("assistant", "OK."), step)

    def _tool(self, name: str | None) -> Tool | None:
        tools = self._request.tools
        if name is not None and name not in tools:
            message = f"A step of the plan calls '{name}', which is not offered.{did_you_mean(name, tools.names)}"
            raise ModelError("bad_request", message, advice="Correct the strategy file, or offer that tool.")
        return tools[name] if name else None

    def _with_fixed(self, reply: Reply, call: ToolCall, fixed: dict[str, Any]) -> Reply:
        tools = self._request.tools
        shape = Shape.of(tools[call.name].parameters)
        texts = {key: as_text(v) for key, v in fixed.items() if v is not None and shape.at(key).types == {"string"}}
        call = replace(call, arguments=call.arguments | coerce(fixed | texts, shape))
        if fault := call_fault(call, tools):
            raise StuckError(fault.removesuffix("."))
        return replace(reply, calls=(call,))

    async def _ask(self, member: Member, request: Request, action: str, **data: Any) -> Reply:
        reply = await member.model.complete(request)
        self._notes += reply.notes
        self._usage += reply.usage
        self.note(action, model=member.label, usage=asdict(reply.usage), **data)
        return reply
