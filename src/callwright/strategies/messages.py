"""Adding to a conversation so that roles still alternate, as strict chat templates demand."""

from collections.abc import Sequence
from dataclasses import replace

from callwright.core.messages import Message, call_id
from callwright.core.model import Reply, Request
from callwright.core.tools import Catalogue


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


def calls_with_errors(messages: Sequence[Message], reply: Reply, errors: Sequence[str | None]) -> list[Message]:
    """The reply's calls that have an error, each answered by it. One call a message: some templates show no more."""
    shown: list[Message] = []
    for call, error in zip(reply.calls, errors, strict=True):
        if error:
            call = replace(call, id=call_id(calls_made([*messages, *shown]) + 1))
            said = replace(reply.as_message(), content="", calls=(call,))
            shown += [said, Message.result(call, {"error": error}, failed=True)]
    return shown


def with_system_words(messages: tuple[Message, ...], words: str) -> tuple[Message, ...]:
    if not words:
        return messages
    if messages and messages[0].role == "system":
        return (replace(messages[0], content=f"{messages[0].content}\n\n{words}"), *messages[1:])
    return (Message("system", words), *messages)


def without_tools(request: Request, instruction: str = "") -> Request:
    """For a reply in words. Many servers ignore `tool_choice`, so the tools go too."""
    messages = with_system_words(request.messages, instruction)
    return replace(request, messages=messages, tools=Catalogue(), tool_choice="auto")
