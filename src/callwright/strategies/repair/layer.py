"""One reply's way through mending, retries and a nudge."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall, call_id
from callwright.core.model import Model, Note, Reply, Request, Usage
from callwright.models.dialects import broken_payloads
from callwright.strategies.layer import Layer, may_call
from callwright.strategies.messages import calls_made, last_request, with_user_words
from callwright.strategies.repair import RepairSettings
from callwright.strategies.repair.calls import mend_call
from callwright.strategies.repair.nudging import is_deflection, makes_details_up
from callwright.strategies.repair.syntax import mend_syntax
from callwright.strategies.validity import as_written, call_fault, is_sound

_AFTER_EMPTY = "Reply now: answer in words, or call a tool if one is still needed."
_AFTER_DEFLECTION = "If a tool can do this with what you know, call it now without asking. If not, say so."
_LONGEST_QUOTE = 2000
# Failures that our own follow-up may have caused. After one, the first reply still stands.
_OUR_DOING = ("bad_request", "context_overflow", "server_parse_failure")


class Repair(Layer):
    def __init__(self, model: Model, settings: RepairSettings) -> None:
        super().__init__(model)
        self._settings = settings

    async def complete(self, request: Request) -> Reply:
        if not may_call(request):
            return await self.model.complete(request)
        return await _Attempts(self.model, self._settings, request).best()


class _Attempts:
    def __init__(self, model: Model, settings: RepairSettings, request: Request) -> None:
        self._model, self._settings, self._request = model, settings, request
        self._tools = request.tools
        self._left = settings.retries
        self._notes: list[Note] = []
        self._usage = Usage()

    async def best(self) -> Reply:
        first = await self._ask(self._request.messages)
        reply = await self._sound(first, self._request.messages)
        if reply and self._settings.nudge and not _declined(first):
            reply = await self._nudged(reply) or reply
        if reply is None:
            self._note("gave_up")
        return replace(reply or first, notes=tuple(self._notes), usage=self._usage)

    async def _sound(self, reply: Reply, messages: Sequence[Message]) -> Reply | None:
        """The reply with nothing but valid calls, or None where the retries run out first."""
        if reply.problem == "truncated":
            return reply
        reply = self._mended(reply)
        while not is_sound(reply, self._tools):
            follow_up, fault = self._correction(reply, messages)
            messages = (*messages, *follow_up)
            again = await self._again(messages, "retried", fault=fault)
            if again is None or again.problem in ("truncated", "empty"):
                return None
            if (merged := self._merged(reply, self._mended(again))) is None:
                return None
            reply = merged
        return reply

    async def _nudged(self, reply: Reply) -> Reply | None:
        request, empty = self._request, reply.problem == "empty"
        if empty:
            messages = with_user_words(request.messages, _AFTER_EMPTY)
        elif is_deflection(request, reply):
            messages = (*request.messages, Message("assistant", reply.text), self._reminder(_AFTER_DEFLECTION))
        else:
            return None
        again = await self._again(messages, "nudged", after="empty" if empty else "deflection")
        again = again and await self._sound(again, messages)
        if again is None or again.problem:
            return None
        return again if empty or (again.calls and not makes_details_up(request, reply, again)) else None

    def _mended(self, reply: Reply) -> Reply:
        reply, changes = as_written(reply), []
        if not self._settings.mend:
            return reply
        if reply.problem == "malformed" and (readable := mend_syntax(reply, self._tools)):
            reply, changes = readable, ["mended the syntax"]
        calls = []
        for call in reply.calls:
            mended, made = mend_call(call, self._tools)
            # Half a repair would hide from the model what it wrote, and a union's branches can mislead.
            whole = made and not call_fault(mended, self._tools)
            calls.append(mended if whole else call)
            changes += made if whole else []
        if changes:
            self._note("mended", changes=changes)
        return replace(reply, calls=tuple(calls))

    def _correction(self, reply: Reply, messages: Sequence[Message]) -> tuple[list[Message], str]:
        """Messages that show the model its fault, and the fault."""
        if reply.problem == "malformed":
            written = "\n".join(broken_payloads(reply, self._tools))[:_LONGEST_QUOTE] or reply.text or "(a call)"
            words = f"Your reply was not valid ({reply.detail}). Write that call again, correctly."
            return [Message("assistant", written), self._reminder(words)], reply.detail
        follow_up, faults = [], []
        for call in reply.calls:
            if fault := call_fault(call, self._tools):
                faults.append(fault)
                # One call a message, since some templates can show no more.
                shown = replace(call, id=call_id(calls_made(messages) + len(faults)))
                error = {"error": f"{fault} Nothing was done. Correct the call."}
                follow_up += [Message("assistant", "", (shown,)), Message.result(shown, error)]
        return follow_up, " ".join(faults)

    def _reminder(self, words: str) -> Message:
        """Repeats the request, because inner layers pick tools by the user's last words."""
        return Message("user", f"{last_request(self._request.messages)[:_LONGEST_QUOTE]}\n\n{words}")

    def _merged(self, old: Reply, new: Reply) -> Reply | None:
        """New calls take the places of the bad ones. None where a call would go missing from among others."""
        good = [call for call in old.calls if not call_fault(call, self._tools)]
        fresh = [call for call in new.calls if call not in good]
        needed = len(old.calls) - len(good) + (old.problem == "malformed")
        if not good and not new.calls:
            # Words are a fair reply to a missing tool or detail, but not to a slip of the pen or an inner refusal.
            return new if new.problem or not (old.problem or _declined(new)) else None
        if new.problem is None and len(fresh) < needed:
            return None
        calls: list[ToolCall] = []
        for call in old.calls:
            calls += [call] if call in good else [fresh.pop(0)] if fresh else []
        return replace(new, calls=(*calls, *fresh))

    async def _again(self, messages: Sequence[Message], action: str, **data: Any) -> Reply | None:
        if not self._left:
            return None
        self._left -= 1
        self._note(action, **data)
        try:
            return await self._ask(messages)
        except ModelError as error:
            if error.cause not in _OUR_DOING:
                raise
            self._note("was_refused", error=error.message)
            return None

    async def _ask(self, messages: Sequence[Message]) -> Reply:
        reply = await self._model.complete(replace(self._request, messages=tuple(messages)))
        self._notes += reply.notes
        self._usage += reply.usage
        return reply

    def _note(self, action: str, **data: Any) -> None:
        self._notes.append(Note("repair", action, data))


def _declined(reply: Reply) -> bool:
    return any(note.strategy in ("gate", "choose") and note.action == "declined" for note in reply.notes)
