"""Adding to a conversation so that roles still alternate, as strict chat templates demand."""

from collections.abc import Sequence
from dataclasses import replace

from callwright.core.messages import Message


def with_user_words(messages: Sequence[Message], words: str) -> tuple[Message, ...]:
    last = messages[-1] if messages else None
    if last and last.role == "user":
        return (*messages[:-1], replace(last, content=f"{last.content}\n\n{words}"))
    bridge = [Message("assistant", "OK.")] if last and last.role == "tool" else []
    return (*messages, *bridge, Message("user", words))


def last_request(messages: Sequence[Message]) -> str:
    return next((message.content for message in reversed(messages) if message.role == "user"), "")


def calls_made(messages: Sequence[Message]) -> int:
    return sum(len(message.calls) for message in messages)
