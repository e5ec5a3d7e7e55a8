"""Cases from logged conversations: each time the assistant chose whether to call, that choice is expected again."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.core.messages import Message, ToolCall
from callwright.core.tools import Catalogue
from callwright.diagnose.drafting.draft import Draft
from callwright.diagnose.drafting.vetting import argument_faults, as_expected
from callwright.measure.logs import LoggedConversation, read_log

_MOST_NOTES = 10


def cases_from_logs(paths: Sequence[Path], tools: Catalogue, *, answers: bool = False) -> Draft:
    """`tools`, unless empty, stands in for those that the logs record. `answers` adds each answer after a result."""
    conversations = [conversation for path in paths for conversation in read_log(path, tools)]
    catalogues = {conversation.tools: conversation.tools.to_openai() for conversation in conversations}
    if not any(catalogues):
        raise InputError(f"{', '.join(map(str, paths))}: the log does not record the tools on offer. Give --tools.")
    shared = next(iter(catalogues)) if len(catalogues) == 1 else Catalogue()
    draft = Draft(
        f"Taken from {', '.join(path.name for path in paths)}, and model-labelled: each case expects what the logged "
        "model did. To be reviewed before its scores are trusted, and for private data before it is shared.",
        shared,
    )
    seen: set[str] = set()
    skipped: list[str] = []
    for conversation in conversations:
        for case in _cases(conversation, skipped, answers):
            # A log of requests repeats each conversation as it grows.
            question = json.dumps([conversation.tools.fingerprint, case | {"expect": None}])
            if question not in seen:
                seen.add(question)
                own_tools = None if shared else catalogues[conversation.tools]
                draft.add("log", "no-call" if "no_call" in case["expect"] else "logged", **case, tools=own_tools)
    draft.notes = [f"Skipped {reason}." for reason in skipped[:_MOST_NOTES]]
    if len(skipped) > _MOST_NOTES:
        draft.notes.append(f"Skipped {len(skipped) - _MOST_NOTES} more.")
    if not draft.cases:
        problem = "no conversation has a user's message with a usable answer."
        raise InputError(" ".join([f"{', '.join(map(str, paths))}: {problem}", *draft.notes]))
    return draft


def _cases(conversation: LoggedConversation, skipped: list[str], answers: bool) -> Iterator[dict[str, Any]]:
    if not conversation.tools:
        skipped.append(f"{conversation.place}: no tools were on offer")
        return
    messages: list[Message] = []
    for number, message in enumerate(conversation.readable(skipped), 1):
        if (
            message.role == "assistant"
            and conversation.is_example(number)
            and (question := _question(messages, conversation.tools))
        ):
            if fault := _call_fault(message.calls, conversation.tools):
                skipped.append(f"{conversation.place}, message {number}: {fault}")
            elif message.calls or answers or not question["given"]:
                yield question | {"expect": _expect(message.calls)}
        messages.append(message)


def _question(messages: list[Message], tools: Catalogue) -> dict[str, Any] | None:
    """What the assistant had before it: the last prompt, what led to it, and the calls made for it so far."""
    last = max((index for index, message in enumerate(messages) if message.role == "user"), default=None)
    if last is None or not messages[last].content.strip() or messages[-1].role == "assistant":
        return None
    given = _given(messages[last + 1 :])
    if given is None or any(entry["tool"] not in tools for entry in given):
        return None
    return {
        "system": "\n\n".join(message.content for message in messages if message.role == "system"),
        "history": [message.to_openai() for message in messages[:last] if message.role != "system"],
        "prompt": messages[last].content,
        "given": given,
    }


def _given(messages: list[Message]) -> list[dict[str, Any]] | None:
    """None where a call has no result."""
    given = []
    waiting: list[ToolCall] = []
    for message in messages:
        waiting += message.calls
        if message.role == "tool" and waiting:
            call = waiting.pop(next((i for i, call in enumerate(waiting) if call.id == message.call_id), 0))
            given.append({"tool": call.name, "args": call.arguments, "result": message.content})
    return None if waiting else given


def _call_fault(calls: tuple[ToolCall, ...], tools: Catalogue) -> str | None:
    for call in calls:
        if call.name not in tools:
            return f"the tool '{call.name}' is not in the catalogue"
        if faults := argument_faults(tools[call.name], call.arguments):
            return f"the call to {call.name} breaks its schema: {faults[0]}"
    return None


def _expect(calls: tuple[ToolCall, ...]) -> dict[str, Any]:
    expected = [{"tool": c.name} | ({"args": as_expected(c.arguments)} if c.arguments else {}) for c in calls]
    return {"no_call": True} if not calls else expected[0] if len(calls) == 1 else {"calls": expected}
