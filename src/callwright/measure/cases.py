"""Cases: what to ask a model, and what counts as right."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from callwright.core.tools import Catalogue
from callwright.measure.checks import TextCheck
from callwright.measure.jobs.spec import Job
from callwright.measure.matchers import ExpectedArgs
from callwright.measure.tasks.spec import Task

CASE_FORMAT = 1

Kind = Literal["single", "chain", "task"]
Names = Annotated[
    list[str],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value, json_schema_input_type=str | list[str]),
]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class ExpectedCall(Strict):
    tool: Names = Field(min_length=1)
    """The right tool, or several, any of which is right."""
    args: ExpectedArgs | None = None
    """The keys named here must match. Without it, the choice of tool alone is judged."""


class Expect(Strict):
    tool: Names = Field(default_factory=list)
    """Exactly one call, to this tool or to any of these."""
    args: ExpectedArgs | None = None
    """With `tool`: the keys named here must match. Without it, the choice of tool alone is judged."""
    calls: list[ExpectedCall] = Field(default_factory=list)
    """Several calls in one reply, in any order."""
    no_call: bool = False
    """Calling any tool is wrong."""
    checks: list[TextCheck] = Field(default_factory=list)
    """Checks on the reply, all of which must pass."""
    other_args: bool = True
    """False refuses every argument that `args` does not name."""
    enforce_schema: bool = True
    """False lets `args` alone decide; schema violations are then only counted."""

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if sum(map(bool, (self.tool, self.calls, self.no_call))) > 1:
            raise ValueError("give only one of 'tool', 'calls' and 'no_call'")
        if not (self.tool or self.calls or self.no_call or self.checks):
            raise ValueError("say what is right: give 'tool', 'calls', 'no_call: true' or 'checks'")
        if self.args is not None and not self.tool:
            raise ValueError("'args' needs 'tool' beside it")
        return self

    @property
    def wanted(self) -> list[ExpectedCall]:
        """The expected calls, however they were written."""
        return [ExpectedCall.model_construct(tool=self.tool, args=self.args)] if self.tool else self.calls


class GivenResult(Strict):
    """A call that is shown to the model as already made, with what it returned."""

    tool: str
    args: dict[str, Any] = Field(default_factory=dict)
    result: Any


class Step(Strict):
    prompt: str = Field(min_length=1)
    expect: Expect
    result: Any = None
    """What the tool returns to the model before the next step."""


class Case(Strict):
    id: str = Field(min_length=1)
    category: str | None = None
    difficulty: str | None = None
    system: str | None = None
    """Overrides the file's system prompt."""
    now: datetime | None = None
    """Overrides the file's `now`."""
    tools: list[dict[str, Any]] | None = None
    """This case's own tool definitions, in place of the file's catalogue."""
    history: list[dict[str, Any]] = Field(default_factory=list)
    """Earlier messages, in OpenAI's shape."""
    prompt: str | None = Field(default=None, min_length=1)
    given: list[GivenResult] = Field(default_factory=list)
    """Calls and results that follow the prompt, for the model to answer from."""
    expect: Expect | None = None
    steps: list[Step] = Field(default_factory=list)
    """A chain: one prompt and one expectation a step, in one conversation."""
    task: Task | None = None
    """The prompt is a goal, which the model carries out on a simulated desk."""
    job: Job | None = None
    """The prompt is a goal, which the model carries out with real tools in a temporary folder."""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(map(bool, (self.expect, self.steps, self.task, self.job))) != 1:
            raise ValueError("give exactly one of 'expect', 'steps', 'task' and 'job'")
        if self.steps and (self.prompt or self.given):
            raise ValueError("a chain's prompts belong in its 'steps'; remove 'prompt' and 'given'")
        if not self.steps and not self.prompt:
            raise ValueError("'prompt' is missing")
        return self

    @property
    def kind(self) -> Kind:
        return "chain" if self.steps else "task" if self.task or self.job else "single"

    @property
    def all_steps(self) -> list[Step]:
        """A chain's steps, or a single case as one step. A task has none."""
        if self.prompt and self.expect:
            return [Step.model_construct(prompt=self.prompt, expect=self.expect, result=None)]
        return self.steps


class CaseFile(Strict):
    format: Literal[1] = 1
    description: str | None = None
    tools: Names = Field(default_factory=list)
    """Tool sources; paths are relative to this file. `--tools` overrides them."""
    system: str | None = None
    now: datetime | None = None
    """Told to the model, so that relative dates have one answer."""
    cases: list[Case] = Field(min_length=1)


@dataclass(frozen=True, slots=True)
class ReadyCase:
    """A checked case with its catalogue. The file's `system` and `now` are already folded into it."""

    suite: str
    case: Case
    tools: Catalogue
    model_written: bool = False
    """Its file's description says that a model wrote or labelled the cases."""
    folder: Path | None = None
    """A job's case file is in it. Only a job that the user allowed to execute has one."""
