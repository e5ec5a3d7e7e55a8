"""Multi-turn conversations to test the vector on: the built-in chains, OpenAI message logs and τ²-bench results."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.core.messages import Message, ToolCall
from callwright.core.tools import Catalogue
from callwright.files.data import Document, read_document
from callwright.files.scalars import settled
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.loading import load_cases
from callwright.measure.logs import LoggedConversation, conversations_in
from callwright.measure.runner.conversation import Conversation
from callwright.measure.runner.play import UNSTATED_RESULT
from callwright.tools import load_catalogue


@dataclass(frozen=True, slots=True)
class Dialogue:
    messages: tuple[Message, ...]
    tools: Catalogue

    @property
    def opening(self) -> str:
        """The user's first words, which tell that two entries of a log of requests are one conversation."""
        return next(message.content for message in self.messages if message.role == "user")

    def turns(self) -> Iterator[tuple[Message, ...]]:
        """What the assistant had before it each time that it was to speak."""
        roles = [message.role for message in self.messages]
        for count, (role, following) in enumerate(zip(roles, [*roles[1:], "assistant"], strict=True), 1):
            if role in ("user", "tool") and following == "assistant":
                yield self.messages[:count]


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    kind: str
    """chains, log or tau2."""
    dialogues: list[Dialogue]
    skipped: list[str] = field(default_factory=list)


def built_in_chains() -> Source:
    return Source("chains", "chains", [_chain(ready) for ready in asyncio.run(load_cases(["chains"]))])


def read_sources(paths: Sequence[Path], tool_sources: Sequence[str]) -> list[Source]:
    """One source a file. The tools, if any are given, stand in for those that the files record."""
    if tool_sources and not paths:
        raise InputError("--tools gives the tools of --conversations, and there are none. Give both, or neither.")
    tools = asyncio.run(load_catalogue(tool_sources)) if tool_sources else Catalogue()
    distinct = list(dict.fromkeys(paths))
    names = [path.name for path in distinct]
    return [_read(path, str(path) if names.count(path.name) > 1 else path.name, tools) for path in distinct]


def _chain(ready: ReadyCase) -> Dialogue:
    """Played without a fault, and with only its own tools on offer. A chain states no arguments, so calls have none."""
    conversation, used = Conversation(ready.case), []
    for index, step in enumerate(ready.case.steps):
        if index:
            conversation.add_prompt(step.prompt)
        names = [call.tool[0] for call in step.expect.wanted]
        conversation.add_calls(map(ToolCall, names), UNSTATED_RESULT if step.result is None else step.result)
        used += names
    return Dialogue(tuple(conversation.messages), ready.tools.only(sorted(set(used))))


def _read(path: Path, name: str, tools: Catalogue) -> Source:
    document = read_document(path)
    data = settled(document.data)
    if isinstance(data, dict) and "simulations" in data:
        kind, logged = "tau2", list(_simulations(path, data, tools))
    else:
        kind, logged = "log", list(conversations_in(path, _entries(document, data), tools))
    if logged and not any(conversation.tools for conversation in logged):
        raise InputError(f"{path}: the file does not record the tools on offer. Give --tools.")
    skipped: list[str] = []
    dialogues = [dialogue for conversation in logged if (dialogue := _dialogue(conversation, skipped))]
    if not dialogues:
        first = f" Skipped {skipped[0]}." if skipped else ""
        raise InputError(f"{path}: no conversation has a user's message that can be read.{first}")
    _check_calls(path, dialogues, skipped)
    return Source(name, kind, dialogues, skipped)


def _entries(document: Document, data: Any) -> list[tuple[str, Any]]:
    if not isinstance(data, list):
        return [(document.name, data)]
    return [
        (document.place([index]) if document.rows else f"{document.name}, entry {index + 1}", entry)
        for index, entry in enumerate(data)
    ]


def _simulations(path: Path, results: dict[str, Any], tools: Catalogue) -> Iterator[LoggedConversation]:
    if not isinstance(results["simulations"], list):
        raise InputError(f"{path}: 'simulations' must be a list, as in a τ²-bench result file.")
    match results:
        case {"info": {"environment_info": {"policy": str(shared_policy)}}}:
            pass
        case _:
            shared_policy = ""
    for number, simulation in enumerate(results["simulations"], 1):
        place = f"{path}, simulation {number}"
        if not isinstance(simulation, dict) or not isinstance(simulation.get("messages"), list):
            raise InputError(f"{place}: 'messages' must be a list, as in a τ²-bench result file.")
        policy = simulation.get("policy") or shared_policy
        system = [{"role": "system", "content": policy}] if policy else []
        yield LoggedConversation(place, [*system, *_agent_side(simulation["messages"])], tools)


def _agent_side(messages: list[Any]) -> Iterator[Any]:
    """In τ²-bench the user has tools too. The agent sees neither those calls nor their results."""
    caller = None
    for message in messages:
        match message:
            case {"role": "tool", "tool_messages": list(results)}:
                yield from _agent_side([{"requestor": caller, **r} if isinstance(r, dict) else r for r in results])
            case {"role": "tool"}:
                if (message.get("requestor") or caller) != "user":
                    yield {"tool_call_id": message.get("id"), **message}
            case {"role": "user", "tool_calls": [_, *_]}:
                caller = "user"
                if message.get("content"):
                    yield {"role": "user", "content": message["content"]}
            case _:
                caller = None
                yield message


def _dialogue(logged: LoggedConversation, skipped: list[str]) -> Dialogue | None:
    if not logged.tools:
        skipped.append(f"{logged.place}: no tools were on offer")
        return None
    messages = list(logged.readable(skipped))
    # Strict templates refuse an assistant that speaks first.
    spoken = list(dropwhile(lambda message: message.role != "user", (m for m in messages if m.role != "system")))
    if not spoken:
        return None
    history = [message.to_openai() for message in (*(m for m in messages if m.role == "system"), *spoken)]
    # As the history of a case, the messages get the ids and the order that every template takes.
    tidy = Conversation(Case.model_construct(id=logged.place, history=history, prompt="?")).messages[:-1]
    return Dialogue(tuple(tidy), logged.tools)


def _check_calls(path: Path, dialogues: Sequence[Dialogue], skipped: list[str]) -> None:
    calls = [(call.name, call.name in d.tools) for d in dialogues for message in d.messages for call in message.calls]
    unknown = ", ".join(sorted({name for name, known in calls if not known})[:5])
    if calls and not any(known for _, known in calls):
        raise InputError(f"{path}: none of the tools that are called ({unknown}) is on offer. Give their own --tools.")
    if unknown:
        skipped.append(f"{path}: the definitions of tools that are called but not on offer ({unknown})")
