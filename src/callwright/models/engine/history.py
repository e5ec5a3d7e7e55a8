"""Earlier calls and results in a form that a chat template keeps. Many drop or refuse what the protocol allows."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from callwright.core.messages import Message, ToolCall, call_id

CallWriter = Callable[[Sequence[ToolCall]], str]


def _objects(calls: Sequence[ToolCall]) -> list[str]:
    return [json.dumps({"name": call.name, "arguments": call.arguments}, ensure_ascii=False) for call in calls]


def _lfm(calls: Sequence[ToolCall]) -> str:
    written = (
        f"{call.name}({', '.join(f'{key}={_python(v)}' for key, v in call.arguments.items())})" for call in calls
    )
    return f"<|tool_call_start|>[{', '.join(written)}]<|tool_call_end|>"


def _python(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


WRITERS: dict[tuple[str, ...], CallWriter] = {
    ("<|tool_call_start|>", "<|tool_list_start|>", "List of tools: ["): _lfm,
    ("<|tool_call|>",): lambda calls: f"<|tool_call|>[{', '.join(_objects(calls))}]",
    ("<tool_call>",): lambda calls: "\n".join(f"<tool_call>\n{each}\n</tool_call>" for each in _objects(calls)),
}
"""For templates that ignore `tool_calls`, by the signs in the prompt or the vocabulary that show how it calls."""


@dataclass(frozen=True, slots=True)
class HistoryStyle:
    encode_arguments: bool = False
    """As JSON text, for a template that pastes them."""
    one_call_a_turn: bool = False
    writer: CallWriter | None = None
    """Puts calls into the message's text."""

    def write(self, messages: Iterable[Message]) -> list[dict[str, Any]]:
        numbered = list(_renumbered(messages))
        return [self._entry(message) for message in (_one_call_each(numbered) if self.one_call_a_turn else numbered)]

    def _entry(self, message: Message) -> dict[str, Any]:
        if self.writer and message.calls:
            message = replace(message, content=f"{message.content}\n{self.writer(message.calls)}".lstrip(), calls=())
        return message.to_openai(encode_arguments=self.encode_arguments)


def _renumbered(messages: Iterable[Message]) -> Iterator[Message]:
    """Mistral's templates refuse the ids that other servers make, and several show a result under its tool's name."""
    numbers = count(1)
    waiting: list[tuple[str, ToolCall]] = []
    for message in messages:
        if message.calls:
            waiting = [(call.id, replace(call, id=call_id(next(numbers)))) for call in message.calls]
            message = replace(message, calls=tuple(call for _, call in waiting))
        elif message.role == "tool" and waiting:
            _, call = waiting.pop(next((at for at, (old, _) in enumerate(waiting) if old == message.call_id), 0))
            message = replace(message, call_id=call.id, name=message.name or call.name)
        yield message


def _one_call_each(messages: Sequence[Message]) -> Iterator[Message]:
    results = {message.call_id: message for message in messages if message.role == "tool"}
    placed: set[int] = set()
    for message in messages:
        if len(message.calls) < 2 and id(message) not in placed:
            yield message
        for place, call in enumerate(message.calls if len(message.calls) > 1 else ()):
            yield Message("assistant", calls=(call,)) if place else replace(message, calls=(call,))
            if result := results.get(call.id):
                placed.add(id(result))
                yield result
