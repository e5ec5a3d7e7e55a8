"""The user's latest request, and what has been done about it so far."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from callwright.core.messages import Message, ToolCall
from callwright.core.tools import Catalogue

_FAILURE = re.compile(r"\s*(?:(?:\w*error|\w*exception|failed)\s*:|error (?:executing|calling)|traceback \()", re.I)
_SHORT_ANSWER = 6
_SHORTEST_REQUEST = 3
_MOST_FAILURES = 2
_LONGEST_ERROR = 500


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


@dataclass(frozen=True, slots=True)
class Turn:
    before: tuple[Message, ...]
    words: str
    outcomes: tuple[Outcome, ...]

    @property
    def calls(self) -> list[ToolCall]:
        return [outcome.call for outcome in self.outcomes]

    @property
    def succeeded(self) -> set[str]:
        return {outcome.call.name for outcome in self.outcomes if not outcome.failed}

    @property
    def given_up(self) -> set[str]:
        """The tools that have failed too often for another call to be forced."""
        failures = Counter(outcome.call.name for outcome in self.outcomes if outcome.failed)
        return {name for name, count in failures.items() if count >= _MOST_FAILURES}


def current_turn(messages: Sequence[Message]) -> Turn:
    start = max((place for place, message in enumerate(messages) if message.role == "user"), default=None)
    if start is None:
        return Turn(tuple(messages), "", ())
    words, before = messages[start].content, tuple(messages[:start])
    # "Tomorrow, please" says nothing without the request that the model asked a question about.
    if [message.role for message in before[-2:]] == ["user", "assistant"] and before[-1].content.rstrip().endswith("?"):
        request = before[-2].content
        if len(words.split()) <= _SHORT_ANSWER and len(request.split()) >= _SHORTEST_REQUEST:
            words, before = f"{request} {words}", before[:-2]
    return Turn(before, words, outcomes_in(messages[start:]))


def outcomes_in(messages: Sequence[Message]) -> tuple[Outcome, ...]:
    outcomes: list[Outcome] = []
    waiting: list[ToolCall] = []
    for message in messages:
        if message.calls:
            waiting = list(message.calls)
        elif message.role == "tool" and waiting:
            place = next((place for place, call in enumerate(waiting) if call.id == message.call_id), 0)
            outcomes.append(Outcome(waiting.pop(place), message.content))
    return tuple(outcomes)


def suggested_tool(outcome: Outcome, tools: Catalogue) -> str | None:
    """Another tool that an error message points to. A plain word that happens to be a tool's name is none."""
    words = re.findall(r"\w+(?:[._-]\w+)+", outcome.text[:_LONGEST_ERROR]) if outcome.failed else []
    named = (word for word in words if not word.isalpha() and word in tools and word != outcome.call.name)
    return next(named, None)
