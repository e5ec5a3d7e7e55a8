"""The layer of `finish`. It executes nothing: each request gets the next call, and the caller sends the result back."""

import asyncio
import re
from dataclasses import replace
from typing import Any

from callwright.core.messages import Message, ToolCall, call_id
from callwright.core.model import Model, Reply, Request, Usage
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.finish import FinishSettings
from callwright.strategies.finish.agenda import Job, agenda
from callwright.strategies.finish.fitting import Fitting
from callwright.strategies.finish.handover import with_moment, with_result
from callwright.strategies.finish.options import with_implied, without_whims
from callwright.strategies.finish.progress import Progress, Step
from callwright.strategies.finish.results import only_file
from callwright.strategies.finish.wording import EACH, before_dictation, only_reads
from callwright.strategies.ground.arguments import changed, grounded
from callwright.strategies.ground.known import Known
from callwright.strategies.ground.slots import content_slot, needed, slots_of
from callwright.strategies.layer import Layer, may_call, noted
from callwright.strategies.matching.matcher import Matcher
from callwright.strategies.messages import calls_made, with_user_words, without_tools
from callwright.strategies.turns import Turn
from callwright.strategies.validity import call_fault, without_parameters

_LONGEST_REQUEST = 1200
_THE = re.compile(r"\b(?:the|it|its|them|their|that|those|what)\b", re.I)


class Finish(Layer):
    def __init__(self, model: Model, matcher: Matcher, settings: FinishSettings) -> None:
        super().__init__(model)
        self._matcher, self._settings = matcher, settings

    async def complete(self, request: Request) -> Reply:
        known = Known(request.messages)
        words = known.turn.words
        if not may_call(request) or not 0 < len(words.strip()) <= _LONGEST_REQUEST or request.tool_choice != "auto":
            return await self.model.complete(request)
        if not self._matcher.legible(words):
            return await self.model.complete(request)
        return await (self._go_on if known.turn.outcomes else self._begin)(request, known)

    def _plan(self, request: Request, turn: Turn) -> tuple[list[Job], Progress, Step | None]:
        fitting = Fitting(self._matcher, request.tools)
        jobs = agenda(turn.words, self._matcher, fitting)
        progress = Progress(jobs, turn, fitting, self._settings.retries)
        return jobs, progress, None if progress.done else progress.next_step()

    async def _begin(self, request: Request, known: Known) -> Reply:
        """The inner layers say whether to call, and what. Only a call that comes too early is held back."""
        reply = await self.model.complete(request)
        if reply.problem or not reply.calls or any(call_fault(call, request.tools) for call in reply.calls):
            return reply
        jobs, _, step = await asyncio.to_thread(self._plan, request, known.turn)
        if step is None or not (len(jobs) > 1 or self._settings.look_first):
            return reply
        first, tools = reply.calls[0], request.tools
        guesses = step.looks_up and any(
            str(first.arguments.get(s.name)) not in known.text for s in needed(tools[first.name], "id")
        )
        if guesses or (len(jobs) > 1 and _is_early(tools[first.name], jobs)):
            return _after(reply, await self._take(step, request, known)) or reply
        if len(jobs) < 2 or not only_reads(tools[first.name]):
            return reply
        changes: list[str] = []
        calls = []
        for call in reply.calls:
            if only_reads(tool := tools[call.name]):
                calls.append(changed(call, without_whims(call.arguments, tool, known.turn.words, None), tools, changes))
            elif _waits(call, tool, jobs):
                changes.append(f"held back {call.name}")
            else:
                calls.append(call)
        return noted(replace(reply, calls=tuple(calls)), "finish", "corrected", changes=changes) if changes else reply

    async def _go_on(self, request: Request, known: Known) -> Reply:
        turn = known.turn
        jobs, progress, step = await asyncio.to_thread(self._plan, request, turn)
        if progress.done and self.capabilities.scoring and _leaves_nothing(jobs, known):
            return await self._answer(request, Usage())
        if progress.done or progress.is_doubtful:
            return await self.model.complete(request)
        own = Reply()
        if not self.capabilities.scoring:
            # A server's model may be far abler than these rules, so it goes first.
            own = await self.model.complete(request)
            if step is None or any(call not in turn.calls for call in own.calls):
                return own
        taken = await self._take(step, request, known) if step else Reply()
        if reply := _after(own, taken):
            return reply
        if not self.capabilities.scoring:
            return replace(own, usage=own.usage + taken.usage)
        return await self._answer(request, taken.usage)

    async def _answer(self, request: Request, spent: Usage) -> Reply:
        return noted(await self.model.complete(without_tools(request)), "finish", "answered", spent)

    async def _take(self, step: Step, request: Request, known: Known) -> Reply:
        """A reply with the step's call, or with none."""
        if step.call:
            if call_fault(step.call, request.tools):
                return Reply()
            return noted(
                Reply(calls=(step.call,), finish_reason="tool_calls"), "finish", "retried", tool=step.tool.name
            )
        tool, turn, changes = step.tool, known.turn, list[str]()
        spared = [slot.name for slot in slots_of(tool) if step.looks_up and not slot.required and slot.name != "query"]
        asked = without_parameters(tool, [*step.fixed, *spared])
        reply = Reply(calls=(ToolCall(tool.name),), finish_reason="tool_calls")
        if slots_of(asked) and (
            not step.fixed or any(slot.required for slot in slots_of(asked)) or not only_reads(tool)
        ):
            alone = replace(request, tools=Catalogue([asked]), tool_choice="required", single=True)
            reply = await self.model.complete(replace(alone, messages=_context(step, turn)))
        if reply.problem or [call.name for call in reply.calls[:1]] != [tool.name]:
            return Reply(usage=reply.usage)
        call = replace(reply.calls[0], arguments=reply.calls[0].arguments | step.fixed)
        call = grounded(
            changed(call, _settled(call, step, turn), request.tools, changes), request.tools, known, changes
        )
        if call_fault(call, request.tools) or call in turn.calls:
            return Reply(usage=reply.usage)
        # Inner notes on the choice among one tool would count as choices in the scorecard.
        notes = tuple(note for note in reply.notes if note.strategy not in ("retrieve", "gate", "choose"))
        reply = replace(reply, text="", calls=(call,), notes=notes)
        return noted(reply, "finish", "stepped", step=step.words, tool=tool.name, changes=changes)


def _is_early(tool: Tool, jobs: list[Job]) -> bool:
    first = jobs[0]
    if first.file:
        return tool != first.tool and (only_reads(tool) or bool(content_slot(tool)))
    later = any(job.acts and job.tool == tool for job in jobs[1:])
    return not first.acts and tool != first.tool and (later or bool(content_slot(tool)))


def _waits(call: ToolCall, tool: Tool, jobs: list[Job]) -> bool:
    """Whether the call is to work on a result, which cannot have come yet."""
    own = [job.words for job in jobs[1:] if job.tool == tool]
    slot = content_slot(tool)
    hands_on = slot and any(_refers_back(words, call.arguments.get(slot.name)) for words in own)
    return bool(hands_on) or jobs[0].implied or any(map(EACH.search, own))


def _refers_back(words: str, content: object) -> bool:
    """As in "save the forecast". But "play the song Hey Jude" names its own content."""
    named = isinstance(content, str) and content[:1].isupper() and words.rstrip(".!").endswith(f" {content}")
    return before_dictation(words) == words and bool(_THE.search(words)) and not named


def _leaves_nothing(jobs: list[Job], known: Known) -> bool:
    """Whether several steps ended in an action that left no name unused. A small model would only do it again."""
    used = str([call.arguments for call in known.turn.calls]).casefold()
    several = len(jobs) > 1 or jobs[0].words != known.turn.words or len(known.turn.succeeded) > 1
    return several and jobs[-1].acts and all(mention.text.casefold() in used for mention in known.asked)


def _settled(call: ToolCall, step: Step, turn: Turn) -> dict[str, Any]:
    tool, source = step.tool, step.source
    arguments = with_implied(without_whims(call.arguments, tool, turn.words, source), tool, step.words, source)
    if source and not (step.fixed and content_slot(tool) and only_file(source)):
        arguments = with_moment(with_result(arguments, tool, step.words, turn.words, source), tool, step.words, source)
    return arguments | step.fixed


def _after(first: Reply, second: Reply) -> Reply | None:
    """The second reply in place of the first, where it has a call."""
    whole = replace(second, usage=first.usage + second.usage, notes=(*first.notes, *second.notes))
    return whole if second.calls else None


def _context(step: Step, turn: Turn) -> tuple[Message, ...]:
    """The request, the one result that the step works on, and the step. A small model repeats any failure it sees."""
    messages = [*turn.before, Message("user", turn.words)]
    for outcome in filter(None, (step.source, step.failure)):
        call = replace(outcome.call, id=call_id(calls_made(messages) + 1))
        messages += [Message("assistant", calls=(call,)), Message.result(call, outcome.text)]
    if step.words == turn.words or step.failure:
        return tuple(messages)
    return with_user_words(messages, step.words)
