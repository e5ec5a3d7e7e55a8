"""The planner and the executor at work on one request, with each one's tokens counted apart."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from callwright.core.coercion import coerce
from callwright.core.errors import ModelError, did_you_mean
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Model, Note, Reply, Request, Usage
from callwright.core.shapes import Shape
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.plan.context import GoalContext, clipped, joined, line, section
from callwright.strategies.plan.pipeline import NextCall
from callwright.strategies.plan.planning import MOST_TOKENS, planning_messages, read_plan
from callwright.strategies.plan.templates import StuckError, as_text
from callwright.strategies.validity import call_fault, without_parameters

_ANSWER = "Now answer the request from these results alone. Do not add facts, and say so if something failed."


@dataclass(frozen=True, slots=True)
class LabelledModel:
    label: str
    model: Model


class PlannerExecutor:
    def __init__(self, planner: LabelledModel, executor: LabelledModel, context: GoalContext, chars: int) -> None:
        self._planner, self._executor = planner, executor
        self._context, self._request = context, context.request
        self._chars = chars
        self._notes: list[Note] = []
        self._usage = Usage()

    def with_totals(self, reply: Reply) -> Reply:
        """The reply with the notes and the tokens of all the work behind it."""
        return replace(reply, notes=tuple(self._notes), usage=self._usage)

    def note(self, action: str, **data: Any) -> None:
        self._notes.append(Note("plan", action, data))

    async def plan(self) -> tuple[str, ...] | None:
        sampling = self._request.sampling
        request = Request(planning_messages(self._context, self._chars), sampling=sampling)
        brief = replace(sampling, max_tokens=MOST_TOKENS)
        action = "replanned" if self._context.outcomes else "planned"
        reply = await self._ask(
            self._planner, request if sampling.thinking else replace(request, sampling=brief), action
        )
        if reply.problem == "truncated" and reply.reasoning and not reply.text and sampling.max_tokens > MOST_TOKENS:
            reply = await self._ask(self._planner, request, action)  # It thinks unasked, and needs the room.
        steps = read_plan(reply.text, cut=reply.problem == "truncated")
        self._notes[-1].data.update({"text": reply.text} if steps is None else {"steps": list(steps)})
        return steps

    async def execute(self, step: NextCall) -> Reply:
        """A planner's step. The executor may ask or decline instead of calling, and its words then reach the user."""
        reply = await self._call_for(step, self._request)
        if reply.calls or reply.problem:
            return reply
        # Its words may also claim that the step is done.
        return replace(reply, text=joined(reply.text, f"No call was made for the step '{step.instruction}'."))

    async def execute_own_step(self, step: NextCall) -> Reply:
        """A step that the user wrote, and so wants a call for. Raises StuckError where there is none."""
        tool, fixed = self._tool(step.tool), step.arguments or {}
        if tool and step.instruction is None:
            self.note("called", tool=tool.name)
            return self._with_fixed(Reply(finish_reason="tool_calls"), ToolCall(tool.name), fixed)
        tools = Catalogue([without_parameters(tool, fixed)]) if tool else self._request.tools
        reply = await self._call_for(step, replace(self._request, tools=tools, tool_choice="required"))
        if not (reply.calls or reply.problem):
            said = f"; the model said: {clipped(reply.text, self._chars).removesuffix('.')}" if reply.text else ""
            raise StuckError(f"no call was made for the step '{step.instruction}'{said}")
        return self._with_fixed(reply, reply.calls[0], fixed) if reply.calls and fixed else reply

    async def _call_for(self, step: NextCall, request: Request) -> Reply:
        """The executor's reply, with at most one call."""
        request = replace(request, messages=self._step_messages(step), listener=None)
        reply = await self._ask(self._executor, request, "executed", step=step.instruction)
        call = next((call for call in reply.calls if step.tool in (None, call.name)), None)
        if call is None:
            return replace(reply, calls=())
        return replace(reply, text="", calls=(call,), problem=None, detail="", finish_reason="tool_calls")

    async def unplanned(self) -> Reply:
        return await self._ask(self._executor, self._request, "went_unplanned")

    async def answer(self, stopped: str = "") -> Reply:
        """`stopped` says why the work is unfinished. The reply says so too, whatever the planner writes."""
        context, chars = self._context, self._chars
        notice = f"The work is not finished: {stopped}." if stopped else ""
        if stopped:
            self.note("stopped", why=stopped)
            if all(outcome.failed for outcome in context.outcomes):  # A small model would make results up.
                return Reply(text=notice)
        results = context.results(chars)
        asked = joined(f"Request: {context.goal}", results, notice, _ANSWER) if results else context.goal
        messages = (*context.system, Message("user", joined(context.background(chars), asked)))
        reply = await self._ask(self._planner, Request(messages, sampling=self._request.sampling), "answered")
        if reply.calls or reply.problem in ("malformed", "empty"):
            reply = Reply(text=results) if results else Reply(problem="empty", detail="the planner wrote no answer")
        return replace(reply, text=joined(notice, reply.text))

    def _step_messages(self, step: NextCall) -> tuple[Message, ...]:
        """The step stands alone as the user's last words, which is what inner layers choose a tool by."""
        context, chars = self._context, self._chars
        if step.shown is None:
            known = joined(context.background(chars), context.results(chars))
        else:
            lines = [f"{path}: {clipped(as_text(value), chars)}" for path, value in step.shown.items()]
            known = section("Results so far:", lines + ([line(step.failure, chars)] if step.failure else []), chars)
        again = "The last call failed. Correct it if it was wrong." if step.failure else ""
        setting = joined(f"My goal: {context.goal}", known, again, "Do only the step that I give next.")
        instruction = Message("user", step.instruction or "")
        return (*context.system, Message("user", setting), Message("assistant", "OK."), instruction)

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

    async def _ask(self, role: LabelledModel, request: Request, action: str, **data: Any) -> Reply:
        reply = await role.model.complete(request)
        self._notes += reply.notes
        self._usage += reply.usage
        self.note(action, model=role.label, usage=asdict(reply.usage), **data)
        return reply
