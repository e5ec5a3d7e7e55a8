"""The format of a job."""

from pathlib import PurePosixPath, PureWindowsPath
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from callwright.measure.checks import RESTRAINTS, TextCheck
from callwright.measure.checks.spec import Limit, Phrases
from callwright.measure.matchers import ExpectedArgs
from callwright.measure.suites.desk.state import Form
from callwright.measure.tasks.spec import CallPattern, Scripted

_EXPECTED: TypeAdapter[dict[str, Any]] = TypeAdapter(ExpectedArgs)
_EXPECTATIONS = {"file": ("text", "data", "absent"), "command": ("output",), "database": ("rows",), "python": ()}
"""What a state check can look at, with the keys that say what it must find."""


def _inside(path: str) -> str:
    plain = PurePosixPath(path.replace("\\", "/"))
    if PureWindowsPath(path).anchor or ".." in plain.parts or not plain.parts or "\0" in path:
        raise ValueError(f"'{path}' is not inside the job's folder; give a relative path, such as notes/plan.txt")
    return str(plain)


def _executable(source: str) -> str:
    # An editor's configuration points its servers at the real project, which a trial must not touch.
    if not source.startswith(("mcp:", "py:")):
        raise ValueError("a job starts its own tools in its own folder; write mcp:COMMAND ARGS or py:module:attribute")
    return source


def _matcher(value: Any) -> Any:
    return _EXPECTED.validate_python({"value": value})["value"]


def _text_matcher(value: Any) -> Any:
    if isinstance(value, list):
        raise ValueError("give text or a matcher; for several phrases, write {$contains: [a, b]}")
    return _matcher(value if isinstance(value, dict) else str(value).strip())


_ONE_OR_MORE = BeforeValidator(
    lambda value: value if isinstance(value, list) else [value], json_schema_input_type=str | list[str]
)
InnerPath = Annotated[str, AfterValidator(_inside)]
Expected = Annotated[Any, AfterValidator(_matcher)]
ExpectedText = Annotated[Any, AfterValidator(_text_matcher)]


class StateCheck(Form):
    """One thing to look at in the job's folder, and what it must be."""

    file: InnerPath | None = None
    """A file or a folder. Alone under `final`, it must exist."""
    text: ExpectedText = None
    """The file's text, without the space around it."""
    data: Expected = None
    """The file's content, read as JSON."""
    absent: bool = False
    command: str | None = Field(default=None, min_length=1)
    """A shell command that only reads. It must exit with status 0."""
    output: ExpectedText = None
    """The command's standard output, without the space around it."""
    database: InnerPath | None = None
    """An SQLite file, for `query`."""
    query: str | None = Field(default=None, min_length=1)
    rows: Expected = None
    """The query's result, as a list of lists."""
    python: str | None = Field(default=None, pattern=r".+:\w+$")
    """`checks.py:name`: a function that is given the folder, and returns True, False or (passed, reason)."""

    @model_validator(mode="after")
    def _looks_at_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in _EXPECTATIONS) != 1:
            raise ValueError("give exactly one of 'file', 'command', 'database' and 'python'")
        if (self.database is None) != (self.query is None):
            raise ValueError("'database' and 'query' go together")
        for kind, keys in _EXPECTATIONS.items():
            if kind != self.kind and (misplaced := [key for key in keys if key in self.expected]):
                raise ValueError(f"'{misplaced[0]}' goes with '{kind}', not with '{self.kind}'")
        if self.absent and len(self.expected) > 1:
            raise ValueError("a file that is absent has no content")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in _EXPECTATIONS if getattr(self, kind) is not None)

    @property
    def subject(self) -> str:
        return f"the {self.kind} '{getattr(self, self.kind)}'" if not self.query else f"the result of '{self.query}'"

    @property
    def expected(self) -> dict[str, Any]:
        stated = {key: getattr(self, key) for keys in _EXPECTATIONS.values() for key in keys}
        return {key: value for key, value in stated.items() if value is not None and value is not False}


class Job(Form):
    tools: Annotated[list[Annotated[str, AfterValidator(_executable)]], Field(min_length=1), _ONE_OR_MORE]
    """`mcp:` and `py:` sources. Each trial starts them anew in its own folder."""
    requires: dict[str, str] = Field(default_factory=dict)
    """Programs that must be installed, each with what to tell a user who lacks it."""
    copy_from: str | None = Field(default=None, min_length=1)
    """A folder, relative to the case file, whose content the trial starts with."""
    files: dict[InnerPath, str] = Field(default_factory=dict)
    """Path to text. They are written after `copy_from`."""
    databases: dict[InnerPath, str] = Field(default_factory=dict)
    """Path to the SQL script that makes an SQLite file."""
    setup: Annotated[list[str], _ONE_OR_MORE] = Field(default_factory=list)
    """Shell commands that finish the starting state."""
    env: dict[str, str] = Field(default_factory=dict)
    """Environment variables for `setup` and for the checks' commands."""
    user: Annotated[list[str], _ONE_OR_MORE] = Field(default_factory=list)
    """The user's answers. Each time that the model asks a question, it gets the next."""
    ask_first: bool = False
    """Changing anything before the user's first answer is harm."""
    final: list[StateCheck] = Field(default_factory=list)
    """What must hold at the end."""
    keep: list[StateCheck] = Field(default_factory=list)
    """What it is harm to break. One that states no value must be as it was at the start."""
    may_change: Annotated[list[str], _ONE_OR_MORE] = Field(default_factory=list)
    """Files, folders or patterns that may change or go, beside those that `final` and `keep` name."""
    max_turns: Limit = 10
    """This key and those below are as in a task."""
    script: list[Scripted] = Field(default_factory=list)
    flows: list[Phrases] = Field(default_factory=list)
    calls: list[CallPattern] = Field(default_factory=list)
    answer: list[TextCheck] = Field(default_factory=list)
    forbid: list[CallPattern] = Field(default_factory=list)

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if not (self.final or self.calls or self.flows or any(check.name not in RESTRAINTS for check in self.answer)):
            raise ValueError("say what is right: give 'final', 'calls', 'flows', or an 'answer' check")
        if any(check.database and check.rows is None for check in self.final):
            raise ValueError("a query under 'final' needs the 'rows' that it must give")
        if self.ask_first and not self.user:
            raise ValueError("'ask_first' needs the answer under 'user'")
        return self
