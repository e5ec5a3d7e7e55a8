"""A trial as a list of labelled passages, for `show`, the HTML page and JUnit."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from callwright.core.model import Reply
from callwright.measure.cases import Case
from callwright.measure.trials import Trial


@dataclass(frozen=True, slots=True)
class Entry:
    role: Literal["system", "user", "model", "tool", "note", "pass", "fail"]
    label: str
    text: str


def transcript(trial: Trial, case: Case | None = None) -> Iterator[Entry]:
    """What was said, then how it was judged. The case, where given, adds the expected arguments and checks."""
    for number, turn in enumerate(trial.turns):
        for message in turn.sent:
            # After the opening, an assistant message only repeats the reply above it.
            if number == 0 or message.get("role") != "assistant":
                yield _message(message)
        if turn.reply:
            yield from _reply(turn.reply)
    yield from (Entry("note", "Expected", text) for text in _expected(trial, case))
    for check in trial.checks:
        step = f"step {check.step + 1}, " if trial.kind == "chain" else ""
        text = f"{step}{check.name}" + (f": {check.reason}" if check.reason else "")
        yield Entry("pass", "Check passed", text) if check.passed else Entry("fail", "Check failed", text)
    for violation in trial.schema_violations:
        yield Entry("note", "Schema", violation)
    yield Entry("pass" if trial.outcome == "pass" else "fail", "Verdict", _verdict(trial))


def first_prompt(trial: Trial) -> str:
    """The request that opens the case, after any history."""
    opening = trial.turns[0].sent if trial.turns else []
    return next((as_words(sent.get("content")) for sent in reversed(opening) if sent.get("role") == "user"), "")


def calls_json(trial: Trial) -> str:
    return as_words([{"name": call.name, "arguments": call.arguments} for call in trial.calls])


def as_words(value: object) -> str:
    """Text as it is, anything else as JSON."""
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, default=str)


def _message(message: Mapping[str, Any]) -> Entry:
    content = as_words(message.get("content"))
    match message.get("role"):
        case "system":
            return Entry("system", "System", content)
        case "assistant":
            return Entry("model", "Earlier reply", _as_sent(message))
        case "tool":
            return Entry("tool", "Tool result", content)
        case _:
            return Entry("user", "User", content)


def _reply(reply: Reply) -> Iterator[Entry]:
    for note in reply.notes:
        yield Entry("note", "Strategy", f"{note.strategy} {note.action} {as_words(note.data or None)}".rstrip())
    raw = _as_sent(reply.raw) or reply.text
    if reply.reasoning and reply.reasoning not in raw:
        yield Entry("note", "Reasoning", reply.reasoning)
    calls = "\n".join(f"{call.name} {as_words(call.arguments)}" for call in reply.calls)
    yield Entry("model", "Raw reply", raw or calls or "(empty)")
    if raw and calls and "".join(calls.split()) != "".join(raw.split()):
        yield Entry("model", "Read as", calls)
    if reply.leaked:
        yield Entry("note", "Leaked", "The call stood in the text; the server delivered none.")
    if reply.problem:
        yield Entry("fail", "Problem", reply.problem + (f": {reply.detail}" if reply.detail else ""))


def _as_sent(message: Mapping[str, Any]) -> str:
    """An assistant message's text and native calls, untouched. A server may have put anything in either."""
    calls = message.get("tool_calls") or []
    lines = [as_words(message.get("content")), *map(_native_call, calls if isinstance(calls, list) else [calls])]
    return "\n".join(filter(None, lines))


def _native_call(call: object) -> str:
    match call:
        case {"function": {"name": str(name), "arguments": arguments}}:
            return f"{name} {as_words(arguments)}"
        case _:
            return as_words(call)


def _expected(trial: Trial, case: Case | None) -> Iterator[str]:
    steps = case.all_steps[: len(trial.turns)] if case else []
    if not steps:
        yield from map(" or ".join, trial.expected)
        return
    expect = steps[-1].expect
    written = expect.model_dump(mode="json", exclude_defaults=True, by_alias=True)
    for call in written.get("calls", [written] if expect.tool else []):
        yield f"{' or '.join(call['tool'])} {as_words(call.get('args'))}".rstrip()
    if expect.no_call:
        yield "no call"
    yield from map(as_words, written.get("checks", []))


def _verdict(trial: Trial) -> str:
    facts = [trial.outcome + (f" ({trial.cause})" if trial.cause else "")]
    if trial.score is not None:
        facts.append(f"partial score {trial.score:.0%}")
    if trial.outcome == "error":
        facts.append("not counted against the model")
    return ", ".join(facts) + (f": {trial.reason}" if trial.reason else "")
