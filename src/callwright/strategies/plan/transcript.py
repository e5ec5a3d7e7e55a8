"""Where a conversation stands: its goal, and the calls made for it so far."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request

_FAILURE = re.compile(r"\s*(?:(?:\w*error|\w*exception|failed)\s*:|error (?:executing|calling)|traceback \()", re.I)
_RESULTS_SHOWN = 4
"""The room for all results together, in full-length results."""
_EARLIER_MESSAGES = 8


@dataclass(frozen=True, slots=True)
class Outcome:
    call: ToolCall
    text: str

    @property
    def value(self) -> Any:
        try:
            value = json.loads(self.text)
        except (ValueError, RecursionError):
            return self.text
        # A file that holds `1.50` must not become 1.5.
        return (
            value if isinstance(value, dict | list) or json.dumps(value, ensure_ascii=False) == self.text else self.text
        )

    @property
    def failed(self) -> bool:
        """The protocol has no mark for a failure, so this goes by the usual wordings."""
        if not isinstance(value := self.value, dict):
            return isinstance(value, str) and bool(_FAILURE.match(value))
        denied = value.get("ok") is False or value.get("success") is False
        return denied or bool(value.get("error") or value.get("isError")) or value.get("status") == "error"

    def line(self, chars: int) -> str:
        arguments = clipped(json.dumps(self.call.arguments, ensure_ascii=False), chars // 8)
        return f"{self.call.name} {arguments} {'failed' if self.failed else 'returned'}: {clipped(self.text, chars)}"


@dataclass(frozen=True, slots=True)
class Transcript:
    request: Request
    system: tuple[Message, ...]
    earlier: tuple[Message, ...]
    goal: str
    """The user's last message."""
    outcomes: tuple[Outcome, ...]

    @classmethod
    def of(cls, request: Request) -> Self | None:
        spoken = [message for message in request.messages if message.role != "system"]
        start = max((place for place, message in enumerate(spoken) if message.role == "user"), default=None)
        if start is None:
            return None
        told = "\n\n".join(message.content for message in request.messages if message.role == "system")
        system = (Message("system", told),) if told else ()
        return cls(request, system, tuple(spoken[:start]), spoken[start].content, _outcomes(spoken[start:]))

    def key(self, outcomes: int) -> bytes:
        """Names the conversation as it stood after so many calls. Ids are left out, as clients change them."""
        said = [(message.role, message.content) for message in (*self.system, *self.earlier)]
        done = [(o.call.name, o.call.arguments, o.text) for o in self.outcomes[:outcomes]]
        whole = [self.request.tools.fingerprint, repr(self.request.sampling), said, self.goal, done]
        return hashlib.sha256(json.dumps(whole, sort_keys=True).encode()).digest()

    def background(self, chars: int) -> str:
        """Earlier turns, for a goal that says "it" or "that file"."""
        lines = [f"{m.role}: {clipped(m.content, chars)}" for m in self.earlier[-_EARLIER_MESSAGES:] if m.content]
        return section("Earlier in the conversation:", lines, chars)

    def results(self, chars: int) -> str:
        return section("Results so far:", [outcome.line(chars) for outcome in self.outcomes], chars)


def section(title: str, lines: Sequence[str], chars: int) -> str:
    """Older lines are cut short once the later ones have filled the room."""
    room, kept = chars * _RESULTS_SHOWN, []
    for line in reversed(lines):
        kept.append(line if len(line) <= room else clipped(line, max(room, chars // 8)))
        room -= len(kept[-1])
    return "\n- ".join([title, *reversed(kept)]) if kept else ""


def joined(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def clipped(text: str, chars: int) -> str:
    return text if len(text) <= chars else f"{text[:chars]} (cut short)"


def _outcomes(messages: Sequence[Message]) -> tuple[Outcome, ...]:
    outcomes: list[Outcome] = []
    waiting: list[ToolCall] = []
    for message in messages:
        if message.calls:
            waiting = list(message.calls)
        elif message.role == "tool" and waiting:
            place = next((place for place, call in enumerate(waiting) if call.id == message.call_id), 0)
            outcomes.append(Outcome(waiting.pop(place), message.content))
    return tuple(outcomes)
