"""One reply's way through mending and retries. A valid reply passes untouched."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Model, Note, Reply, Request, Usage
from callwright.models.dialects import broken_payloads
from callwright.strategies.layer import Layer, ask_again, may_call
from callwright.strategies.messages import calls_with_errors, last_request, with_user_words
from callwright.strategies.repair import RepairSettings
from callwright.strategies.repair.calls import mend_call
from callwright.strategies.repair.syntax import mend_syntax
from callwright.strategies.validity import call_fault, is_valid, reply_fault, valid_calls, without_invalid_calls

_AFTER_EMPTY = "Your reply was empty. Answer in words, or call a tool if one is still needed."
_AFTER_INVALID = "Nothing was done. Correct the call, or ask the user for what you lack."
_LONGEST_QUOTE = 2000


class Repair(Layer):
    def __init__(self, model: Model, settings: RepairSettings) -> None:
        super().__init__(model)
        self._settings = settings

    async def complete(self, request: Request) -> Reply:
        reply = await self.model.complete(request)
        if not may_call(request) or reply.problem == "truncated":
            return reply
        if reply.problem is None and is_valid(reply, request.tools):
            return reply
        return await _Attempts(self.model, self._settings, request, reply).best()


class _Attempts:
    def __init__(self, model: Model, settings: RepairSettings, request: Request, first: Reply) -> None:
        self._model, self._settings, self._request, self._first = model, settings, request, first
        self._tools = request.tools
        self._left = settings.retries
        self._notes = list(first.notes)
        self._usage: Usage = first.usage

    async def best(self) -> Reply:
        reply, messages = self._first, self._request.messages
        if reply.problem == "empty" and self._settings.nudge:
            nudge = with_user_words(messages, _AFTER_EMPTY)
            again = await self._again(nudge, "nudged", after="empty")
            if again and again.problem in (None, "malformed"):
                reply, messages = again, nudge
        reply = self._mended(reply)
        if (corrected := await self._corrected(reply, messages)) is None:
            self._note("gave_up")
        return replace(corrected or reply, notes=tuple(self._notes), usage=self._usage)

    async def _corrected(self, reply: Reply, messages: Sequence[Message]) -> Reply | None:
        """The reply with nothing but valid calls, or None where the retries run out first."""
        while not is_valid(reply, self._tools):
            messages = (*messages, *self._correction(reply, messages))
            again = await self._again(messages, "retried", fault=reply_fault(reply, self._tools))
            if again is None or again.problem in ("truncated", "empty"):
                return None
            if not again.calls and not again.problem:
                return self._in_words(reply, again)
            if (merged := self._merged(reply, self._mended(again))) is None:
                return None
            reply = merged
        return reply

    def _mended(self, reply: Reply) -> Reply:
        if not self._settings.mend:
            return reply
        changes = []
        if reply.problem == "malformed" and (readable := mend_syntax(reply, self._request)):
            reply, changes = readable, ["mended the syntax"]
        calls = []
        for call in reply.calls:
            mended, made = mend_call(call, self._tools)
            calls.append(mended)
            changes += made
        if changes:
            self._note("mended", changes=changes)
        return replace(reply, calls=tuple(calls))

    def _correction(self, reply: Reply, messages: Sequence[Message]) -> list[Message]:
        """Messages that show the model its fault."""
        if reply.problem == "malformed":
            written = (
                "\n".join(broken_payloads(reply, self._tools, request=self._request))[:_LONGEST_QUOTE]
                or reply.text
                or "(a call)"
            )
            # The request is quoted because inner layers pick tools by the user's last words.
            request = last_request(self._request.messages)[:_LONGEST_QUOTE]
            words = f'"{request}"\n\nYour call for this request was not valid ({reply.detail}). {_AFTER_INVALID}'
            return [Message("assistant", written), Message("user", words)]
        faults = [call_fault(call, self._tools) for call in reply.calls]
        return calls_with_errors(messages, reply, [fault and f"{fault} {_AFTER_INVALID}" for fault in faults])

    def _in_words(self, faulty: Reply, words: Reply) -> Reply:
        """A question or a refusal stands in place of the faulty call."""
        if faulty.problem is None and not valid_calls(faulty, self._tools):
            return words
        return replace(without_invalid_calls(faulty, self._tools), text=words.text, raw=words.raw)

    def _merged(self, old: Reply, new: Reply) -> Reply | None:
        """New calls take the places of the faulty ones. None where a call would go missing from among others."""
        good = valid_calls(old, self._tools)
        if not good:
            return new if new.problem or len(new.calls) >= len(old.calls) else None
        fresh = [call for call in new.calls if call not in good]
        needed = len(old.calls) - len(good) + (old.problem == "malformed")
        # One more than was asked for may be a good call in other words, which would then run twice.
        if len(fresh) > needed or (new.problem is None and len(fresh) < needed):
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
        reply = await ask_again(self._model, replace(self._request, messages=tuple(messages)))
        if reply is None:
            self._note("was_refused")
            return None
        self._notes += reply.notes
        self._usage += reply.usage
        return reply

    def _note(self, action: str, **data: Any) -> None:
        self._notes.append(Note("repair", action, data))
