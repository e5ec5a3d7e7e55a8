"""What the selector reads of a tool and of a conversation. Training reads through the same functions."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from callwright.core.messages import Message
from callwright.core.tools import Tool

TOOL_TOKENS = 56
REQUEST_TOKENS = 80
CONTEXT_TOKENS = 72

_NAME_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\W_]+")
_PARAMETERS = 6
_EARLIER_MESSAGES = 12


def tool_text(tool: Tool) -> str:
    properties = tool.parameters.get("properties")
    names = ", ".join(map(spelled_out, list(properties)[:_PARAMETERS])) if isinstance(properties, dict) else ""
    return f"{spelled_out(tool.name)}: {_line(tool.description)[:300]}" + (f" ({names})" if names else "")


def spelled_out(name: str) -> str:
    return _line(_NAME_BREAK.sub(" ", name[:200])).lower()


def conversation_text(messages: Sequence[Message]) -> tuple[str, str]:
    """The user's last message, and its context: the calls made for it, and then what led up to it, newest first."""
    said = [message for message in messages if message.role != "system"]
    last = max((at for at, message in enumerate(said) if message.role == "user"), default=-1)
    request = said[last].content if last >= 0 else "".join(message.content for message in messages[:1])
    done = [f"done {spelled_out(call.name)}" for message in said[last + 1 :] for call in message.calls][::-1][:4]
    if said and said[-1].role == "tool":
        done.insert(1, f"{'failed' if said[-1].failed else 'result'} {_ends(said[-1].content, 50)}")
    before = list(_earlier(said[: max(last, 0)][-_EARLIER_MESSAGES:]))[::-1]
    # The message that opened a dialogue often is the only one to name its subject.
    opening = [f"user {_ends(said[0].content, 70)}"] if len(before) > 3 and said[0].role == "user" else []
    return _ends(request, 600), " | ".join(dict.fromkeys([*done, *before[:3], *opening, *before[3:]]))


def token_ids(tokenizer: Any, text: str, context: str = "", *, limit: int = REQUEST_TOKENS) -> tuple[list[int], int]:
    """The tokens, and how many belong to `text`. A long request keeps both ends, where clients put the user's words."""
    start, *words, end = tokenizer.encode(text).ids
    if len(words) > limit:
        words = words[:limit] if limit == TOOL_TOKENS else words[: limit // 2] + words[-limit // 2 :]
    more = tokenizer.encode(context).ids[1 : CONTEXT_TOKENS + 1] if context else []
    return [start, *words, end, *more], len(words) + 2


def _earlier(messages: Sequence[Message]) -> Iterator[str]:
    for at, message in enumerate(messages):
        yield from (f"called {spelled_out(call.name)}" for call in message.calls[-2:])
        if message.role != "tool" and not message.calls:
            yield f"{message.role} {_ends(message.content, 110 if at == len(messages) - 1 else 70)}"


def _ends(text: str, characters: int) -> str:
    text = _line(text[:5000] + text[max(5000, len(text) - 5000) :])
    return text if len(text) <= characters else f"{text[: characters // 2]} {text[-characters // 2 :]}"


def _line(text: str) -> str:
    """Half a surrogate pair would stop the tokenizer."""
    return " ".join(text.encode(errors="replace").decode().split())
