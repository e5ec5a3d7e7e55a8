"""The user's latest request, and what has been done about it so far."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from callwright.core.messages import Message, ToolCall

_SHORT_ANSWER = 6
_SHORTEST_REQUEST = 3


@dataclass(frozen=True, slots=True)
class CallResult:
    call: ToolCall
    text: str
    failed: bool = False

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


@dataclass(frozen=True, slots=True)
class UserTurn:
    before: tuple[Message, ...]
    words: str
    outcomes: tuple[CallResult, ...]

    @property
    def calls(self) -> list[ToolCall]:
        return [outcome.call for outcome in self.outcomes]


def current_turn(messages: Sequence[Message]) -> UserTurn:
    start = max((place for place, message in enumerate(messages) if message.role == "user"), default=None)
    if start is None:
        return UserTurn(tuple(messages), "", ())
    words, before = messages[start].content, tuple(messages[:start])
    # "Tomorrow, please" says nothing without the request that the model asked a question about.
    if [message.role for message in before[-2:]] == ["user", "assistant"] and before[-1].content.rstrip().endswith("?"):
        request = before[-2].content
        if len(words.split()) <= _SHORT_ANSWER and len(request.split()) >= _SHORTEST_REQUEST:
            words, before = f"{request} {words}", before[:-2]
    return UserTurn(before, words, outcomes_in(messages[start:]))


def outcomes_in(messages: Sequence[Message]) -> tuple[CallResult, ...]:
    outcomes: list[CallResult] = []
    waiting: list[ToolCall] = []
    for message in messages:
        if message.calls:
            waiting = list(message.calls)
        elif message.role == "tool" and waiting:
            place = next((place for place, call in enumerate(waiting) if call.id == message.call_id), 0)
            outcomes.append(CallResult(waiting.pop(place), message.content, message.failed))
    return tuple(outcomes)


def is_opening(messages: Sequence[Message]) -> bool:
    """The model has not spoken yet."""
    return all(message.role in ("system", "user") for message in messages)
