"""Where a conversation stands: its goal, and the calls made for it so far."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from callwright.core.messages import Message
from callwright.core.model import Request
from callwright.strategies.turns import CallResult, current_turn

_RESULTS_SHOWN = 4
"""The room for all results together, in full-length results."""
_EARLIER_MESSAGES = 8


@dataclass(frozen=True, slots=True)
class GoalContext:
    request: Request
    system: tuple[Message, ...]
    earlier: tuple[Message, ...]
    goal: str
    """The user's latest request."""
    outcomes: tuple[CallResult, ...]

    @classmethod
    def of(cls, request: Request) -> Self | None:
        if not any(message.role == "user" for message in request.messages):
            return None
        turn = current_turn([message for message in request.messages if message.role != "system"])
        told = "\n\n".join(message.content for message in request.messages if message.role == "system")
        system = (Message("system", told),) if told else ()
        return cls(request, system, turn.before, turn.words, turn.outcomes)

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
        return section("Results so far:", [line(outcome, chars) for outcome in self.outcomes], chars)


def line(outcome: CallResult, chars: int) -> str:
    arguments = clipped(json.dumps(outcome.call.arguments, ensure_ascii=False), chars // 8)
    return (
        f"{outcome.call.name} {arguments} {'failed' if outcome.failed else 'returned'}: {clipped(outcome.text, chars)}"
    )


def section(title: str, lines: Sequence[str], chars: int) -> str:
    """Older lines are cut short once the later ones have filled the room."""
    room, kept = chars * _RESULTS_SHOWN, []
    for text in reversed(lines):
        kept.append(text if len(text) <= room else clipped(text, max(room, chars // 8)))
        room -= len(kept[-1])
    return "\n- ".join([title, *reversed(kept)]) if kept else ""


def joined(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def clipped(text: str, chars: int) -> str:
    return text if len(text) <= chars else f"{text[:chars]} (cut short)"
