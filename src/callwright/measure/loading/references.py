"""Checking that the tools and arguments that a case names exist."""

from collections.abc import Iterator
from typing import Any

from callwright.core.errors import did_you_mean
from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.files.data import Keys
from callwright.files.faults import Fault
from callwright.measure.cases import Case, Expect
from callwright.measure.loading.values import arguments_shape
from callwright.measure.tasks.spec import Task

_Mention = tuple[Keys, list[str], dict[str, Any] | None]


def check_references(case: Case, tools: Catalogue) -> None:
    for index, message in enumerate(case.history):
        try:
            Message.from_openai(message)
        except ValueError as error:
            raise Fault(("history", index), f"{error}.") from None
    for keys, names, args in _mentions(case):
        for name in names:
            if name not in tools:
                raise Fault((*keys, "tool"), _unknown_tool(name, tools))
        if args:
            _check_arguments((*keys, "args"), names, args, tools)
    if case.task:
        _check_playable(case.task, tools)


def _mentions(case: Case) -> Iterator[_Mention]:
    for index, given in enumerate(case.given):
        yield ("given", index), [given.tool], None
    for kind, task in (("task", case.task), ("job", case.job)):
        for part in ("script", "calls", "forbid") if task else ():
            for index, pattern in enumerate(getattr(task, part)):
                yield (kind, part, index), [pattern.tool], pattern.args
    if case.expect:
        yield from _expected(case.expect, ("expect",))
    for index, step in enumerate(case.steps):
        yield from _expected(step.expect, ("steps", index, "expect"))


def _check_playable(task: Task, tools: Catalogue) -> None:
    """A task whose tools give no answers would fail every model."""
    from callwright.measure.suites.desk.execute import SIMULATED  # Late: only tasks need the desk's servers.

    answered = SIMULATED | {entry.tool for entry in task.script if entry.error is None}
    for index, call in enumerate(task.calls):
        if call.tool not in answered:
            problem = f"the desk does not simulate '{call.tool}'. Give it a 'result' under 'script'."
            raise Fault(("task", "calls", index, "tool"), problem)
    if (SIMULATED if task.final else answered).isdisjoint(tools.names):
        problem = "the catalogue has none of the desk's tools. Give 'tools: desk', or use 'script' and 'calls'."
        raise Fault(("task",), problem)


def _expected(expect: Expect, keys: Keys) -> Iterator[_Mention]:
    yield keys, expect.tool, expect.args
    for index, call in enumerate(expect.calls):
        yield (*keys, "calls", index), call.tool, call.args


def _unknown_tool(name: str, tools: Catalogue) -> str:
    if name.lower() == "none":
        return f"'{name}' is not in the catalogue. For no call, write expect: {{no_call: true}}."
    prefixed = [other for other in tools.names if other.endswith(f".{name}")]
    hint = f" Did you mean '{prefixed[0]}'?" if prefixed else did_you_mean(name, tools.names)
    return f"the tool '{name}' is not in the catalogue.{hint or ' `callwright tools` lists it.'}"


def _check_arguments(keys: Keys, names: list[str], args: dict[str, Any], tools: Catalogue) -> None:
    """An argument that the model is never told of would fail every model, through no fault of its own."""
    shape = arguments_shape(tools, tuple(names))
    known = shape.keys
    takes_others = any(s.get("additionalProperties") or s.get("patternProperties") for s in shape.schemas)
    for argument, expected in args.items():
        if argument in known or takes_others or not known or expected == {"$absent": True}:
            continue
        hint = did_you_mean(argument, known)
        if expected is None and not hint:
            hint = " Within braces, text with a comma needs quotes."
        problem = f"'{argument}' is not a parameter of {' or '.join(names)}.{hint}"
        raise Fault((*keys, argument), f"{problem} The parameters are {', '.join(known)}.")
