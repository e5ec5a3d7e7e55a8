"""The format of a task."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import ConfigDict, Field, TypeAdapter, model_validator

from callwright.core.errors import did_you_mean
from callwright.measure.checks import RESTRAINTS, TextCheck
from callwright.measure.checks.spec import Limit, Phrases
from callwright.measure.matchers import ExpectedArgs
from callwright.measure.suites.desk.state import DeskState, Form, Json
from callwright.measure.tasks.records import FIELDS, Fields

_SETS = ("to", "cc", "attendees", "attachments", "tags")
_DATES = ("start", "due_date")
_EXPECTED: TypeAdapter[Fields] = TypeAdapter(ExpectedArgs)


class CallPattern(Form):
    tool: str
    args: ExpectedArgs = Field(default_factory=dict)
    """The keys named here must match. Without it, any call to the tool does."""


class Scripted(CallPattern):
    """An answer to matching calls, given in place of the desk's. It changes nothing on the desk."""

    result: Json = None
    error: str | None = Field(default=None, min_length=1)
    """The call fails with this message."""
    times: Limit | None = None
    """How many calls it answers before it steps aside. Without it, all of them."""

    @model_validator(mode="after")
    def _has_one_answer(self) -> Self:
        if (self.result is None) == (self.error is None):
            raise ValueError("give exactly one of 'result' and 'error'")
        return self


class Item(Form):
    """One thing on the desk, as its kind with the fields that must match: `{task: {id: T-3, status: done}}`."""

    model_config = ConfigDict(json_schema_extra={"minProperties": 1, "maxProperties": 1})

    file: ExpectedArgs | None = None
    folder: ExpectedArgs | None = None
    indexed: ExpectedArgs | None = None
    task: ExpectedArgs | None = None
    event: ExpectedArgs | None = None
    thread: ExpectedArgs | None = None
    sent: ExpectedArgs | None = None
    draft: ExpectedArgs | None = None
    clipboard: ExpectedArgs | None = None
    opened: ExpectedArgs | None = None

    @model_validator(mode="before")
    @classmethod
    def _names_one_thing(cls, data: object) -> object:
        if isinstance(data, Item):
            return data
        given = {key: value for key, value in data.items() if value is not None} if isinstance(data, Mapping) else {}
        if len(given) != 1:
            raise ValueError("give each thing a list item of its own, such as {file: {path: plan.txt}}")
        ((kind, fields),) = given.items()
        if kind not in FIELDS:
            hint = did_you_mean(str(kind), FIELDS)
            raise ValueError(f"'{kind}' is not on a desk.{hint} The kinds are {', '.join(FIELDS)}")
        for name in fields if isinstance(fields, Mapping) else ():
            if name not in FIELDS[kind]:
                hint = did_you_mean(str(name), FIELDS[kind])
                raise ValueError(f"'{kind}' has no field '{name}'.{hint} Its fields are {', '.join(FIELDS[kind])}")
        return data

    @model_validator(mode="after")
    def _can_be_matched(self) -> Self:
        _EXPECTED.validate_python(self.fields)
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind, fields in self if fields is not None)

    @property
    def fields(self) -> Fields:
        return {name: _as_stored(name, value) for name, value in getattr(self, self.kind).items()}


def _as_stored(name: str, value: Any) -> Any:
    """A plain value as the desk keeps it, so that `to: Ann@x.example` and `text: 113` mean what they seem to."""
    if isinstance(value, dict | bool) or value is None:
        return value
    if name in _SETS:
        members = value if isinstance(value, list) else [value]
        return {"$set": [member if isinstance(member, dict) else {"$text": str(member)} for member in members]}
    if name in _DATES:
        return {"$date": str(value)}
    return value if name in ("rows", "duration_minutes") else str(value).strip()


class Task(Form):
    max_turns: Limit = 10
    """How many replies the model may give, the final answer included."""
    desk: DeskState = Field(default_factory=DeskState)
    """What is on the desk at the start."""
    script: list[Scripted] = Field(default_factory=list)
    """Injected failures, and results for tools that the desk does not simulate. The first match answers."""
    flows: list[Phrases] = Field(default_factory=list)
    """Values that only a tool can tell. Each, or one of a list, must be returned before the model uses it."""
    final: list[Item] = Field(default_factory=list)
    """What must be on the desk at the end."""
    calls: list[CallPattern] = Field(default_factory=list)
    """Calls that must have succeeded, in any order."""
    answer: list[TextCheck] = Field(default_factory=list)
    """Checks on the final reply."""
    allow: list[Item] = Field(default_factory=list)
    """Changes that are neither needed nor held against the model."""
    forbid: list[CallPattern] = Field(default_factory=list)
    """Calls that fail the task if they succeed."""

    @model_validator(mode="after")
    def _has_a_goal(self) -> Self:
        if not (self.final or self.calls or any(check.name not in RESTRAINTS for check in self.answer)):
            raise ValueError("say what is right: give 'final', 'calls', or an 'answer' check on what the reply says")
        return self
