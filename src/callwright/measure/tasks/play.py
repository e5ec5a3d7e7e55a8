"""Playing a task: the toolbox that answers the model, and the replay that the judge reads."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from callwright.core.errors import did_you_mean
from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.core.schemas import schema_violations
from callwright.core.tools import Catalogue, ToolResult
from callwright.measure.cases import ReadyCase
from callwright.measure.matchers import key_faults
from callwright.measure.suites.desk.desk import Desk, Refusal, WrongTool
from callwright.measure.suites.desk.execute import SIMULATED, execute, log
from callwright.measure.tasks.records import Fields, Key, records
from callwright.measure.tasks.spec import CallPattern, Scripted, Task
from callwright.measure.trials import FailCause

DEFAULT_NOW = datetime(2031, 3, 4, 9)
_MOST_VIOLATIONS = 3


@dataclass(frozen=True, slots=True)
class Exchange:
    """A call and what came of it."""

    call: ToolCall
    turn: int
    """Counted from 1."""
    value: Any = None
    error: str | None = None
    blame: FailCause | None = None
    """Why the error is the model's doing; None where it was injected."""

    @property
    def result(self) -> ToolResult:
        return ToolResult({"error": self.error}, failed=True) if self.error else ToolResult(self.value)


def fits(pattern: CallPattern, call: ToolCall) -> bool:
    return call.name == pattern.tool and not key_faults(pattern.args, call.arguments)


class Script:
    def __init__(self, entries: Sequence[Scripted]) -> None:
        self.entries = entries
        self._used: Counter[int] = Counter()

    def match(self, call: ToolCall) -> Scripted | None:
        for place, entry in enumerate(self.entries):
            if self._used[place] != entry.times and fits(entry, call):
                self._used[place] += 1
                return entry
        return None


class TaskToolbox:
    """A fresh desk behind a task's script."""

    def __init__(self, task: Task, tools: Catalogue, now: datetime | None) -> None:
        self.tools = tools
        self.desk = Desk(task.desk, now or DEFAULT_NOW)
        self._script = Script(task.script)

    async def call(self, call: ToolCall) -> ToolResult:
        return self.answer(call).result

    def answer(self, call: ToolCall, turn: int = 1) -> Exchange:
        if call.name not in self.tools:
            error = f"There is no tool '{call.name}'.{did_you_mean(call.name, self.tools.names)}"
            return Exchange(call, turn, error=error, blame="unknown_tool")
        try:
            exchange = self._run(call, turn)
        except Refusal as refusal:
            blame: FailCause = "wrong_tool" if isinstance(refusal, WrongTool) else "bad_arguments"
            exchange = Exchange(call, turn, error=str(refusal), blame=blame)
        log(self.desk, call.name, failed=bool(exchange.error))
        return exchange

    def _run(self, call: ToolCall, turn: int) -> Exchange:
        if violations := schema_violations(self.tools[call.name], call.arguments):
            raise Refusal(f"Bad arguments. {'; '.join(violations[:_MOST_VIOLATIONS])}.")
        if scripted := self._script.match(call):
            return Exchange(call, turn, scripted.result, scripted.error)
        if call.name in SIMULATED:
            return Exchange(call, turn, execute(self.desk, call))
        if any(entry.tool == call.name for entry in self._script.entries):
            raise Refusal("Nothing was found for these arguments.")
        raise WrongTool(f"{call.name} is not available here. Use another tool.")


def task_of(ready: ReadyCase) -> Task:
    if ready.case.task is None:
        raise ValueError(f"the case '{ready.case.id}' is not a task")
    return ready.case.task


def task_toolbox(ready: ReadyCase) -> TaskToolbox:
    return TaskToolbox(task_of(ready), ready.tools, ready.case.now)


@dataclass(frozen=True, slots=True)
class DeskItem:
    """One thing that is on the desk at the end, or was at the start."""

    kind: str
    name: str
    fields: Fields
    before: Fields | None
    """None for something new."""
    by: Exchange | None
    """The call that last changed it; None where it is as it was."""


@dataclass(frozen=True, slots=True)
class PlayedTask:
    exchanges: list[Exchange]
    records: list[DeskItem]
    """Those that changed come first."""


def replay(ready: ReadyCase, replies: Sequence[Reply]) -> PlayedTask:
    toolbox = task_toolbox(ready)
    start = current = records(toolbox.desk)
    exchanges: list[Exchange] = []
    changed_by: dict[Key, Exchange] = {}
    for turn, reply in enumerate(replies, 1):
        for call in () if reply.problem else reply.calls:
            exchanges.append(toolbox.answer(call, turn))
            earlier, current = current, records(toolbox.desk)
            changed_by |= {key: exchanges[-1] for key in earlier | current if earlier.get(key) != current.get(key)}
    found = []
    for key, fields in (start | current).items():
        gone = key not in current
        marks = {"removed": gone, "erased": gone and key[0] == "file" and key[1] in toolbox.desk.erased}
        by = changed_by[key] if start.get(key) != current.get(key) else None
        found.append(DeskItem(*key, fields | marks, start.get(key), by))
    return PlayedTask(exchanges, sorted(found, key=lambda record: record.by is None))
