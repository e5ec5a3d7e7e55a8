"""Trials: what happened when a model met a case, as stored in a run folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from callwright.core.errors import ErrorCause
from callwright.core.model import Reply, Usage

RUN_FORMAT = 1

Outcome = Literal["pass", "fail", "error"]
FailCause = Literal[
    "truncated",
    "malformed",
    "empty",
    "unwanted_call",
    "deflection",
    "no_call",
    "unknown_tool",
    "wrong_tool",
    "wrong_call_count",
    "bad_arguments",
    "check_failed",
    "stopped_early",
    "loop",
    "placeholder",
    "fabricated",
]


class CheckResult(BaseModel):
    name: str
    passed: bool
    reason: str = ""
    step: int = 0
    """Zero-based, in a chain."""


class Turn(BaseModel):
    """One request to the model."""

    sent: list[dict[str, Any]]
    """The messages added since the last reply, in OpenAI's shape; on the first turn, the whole opening."""
    reply: Reply | None = None
    """None where the request ended in an error."""
    seconds: float = 0.0
    alone: bool = False
    """No other request was in flight at any moment, so `seconds` is a latency."""


class Verdict(BaseModel):
    """A pure function of a case and its turns."""

    outcome: Outcome
    cause: FailCause | ErrorCause | Literal["check_crashed"] | None = None
    reason: str = ""
    checks: list[CheckResult] = Field(default_factory=list)
    score: float | None = None
    """Partial credit from 0 to 1: the argument composite, or the share of checks passed."""
    steps_passed: int = 0
    """How many steps were right before the first wrong one."""
    expected: list[list[str]] = Field(default_factory=list)
    """At the last step judged: for each expected call, the tools that would be right."""
    schema_violations: list[str] = Field(default_factory=list)
    """Counted beside the outcome, whether or not they decide it."""


class CallRecord(BaseModel):
    name: str
    arguments: dict[str, Any]


class Trial(Verdict):
    case: str
    suite: str
    repeat: int = 0
    position: int = 0
    """The case's place in the run, since trials are stored in the order in which they finish."""
    kind: Literal["single", "chain", "task"] = "single"
    category: str | None = None
    difficulty: str | None = None
    steps: int = 1
    """How many steps the case has."""
    calls: list[CallRecord] = Field(default_factory=list)
    leaked: bool = False
    usage: Usage = Field(default_factory=Usage)
    seconds: float = 0.0
    turns: list[Turn] = Field(default_factory=list)

    @property
    def key(self) -> tuple[str, str, int]:
        return self.suite, self.case, self.repeat


class RunInfo(BaseModel):
    """The content of `run.json`."""

    format: int = RUN_FORMAT
    config: dict[str, Any]
    """Everything that can change a reply or a verdict; always `model` and `strategy`. A resumed run must match."""
    execution: dict[str, Any] = Field(default_factory=dict)
    """Settings that may differ between sessions, such as concurrency, time-out and retries."""
    weights: dict[str, str] = Field(default_factory=dict)
    """What is known of the weights behind the model's name, such as a checksum. A resumed run must agree."""
    model_written: list[str] = Field(default_factory=list)
    """The suites whose cases a model wrote or labelled."""
    versions: dict[str, str] = Field(default_factory=dict)
    started: str = ""
    planned: int = 0
    """How many trials the whole run has."""
    seconds: float = 0.0
    """Wall time, summed over every session."""
    active_parameters: int | None = None
    memory_bytes: int | None = None
    input_price: float | None = None
    """US dollars for a million prompt tokens, as the user stated it."""
    output_price: float | None = None


@dataclass(frozen=True, slots=True)
class Run:
    folder: Path
    info: RunInfo
    trials: list[Trial]
    """The last line for each trial, in the order of the cases."""

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.outcome == "fail"]

    @property
    def errors(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.outcome == "error"]

    @property
    def passed(self) -> int:
        return sum(trial.outcome == "pass" for trial in self.trials)

    @property
    def judged(self) -> int:
        """How many trials passed or failed. Errors are never counted against the model."""
        return len(self.trials) - len(self.errors)

    @property
    def accuracy(self) -> float | None:
        """The share of judged trials that passed; None where there are none."""
        return self.passed / self.judged if self.judged else None

    @property
    def finished(self) -> bool:
        return self.judged >= self.info.planned

    def __repr__(self) -> str:
        return f"Run({str(self.folder)!r}, {self.passed} of {self.judged} passed, {len(self.errors)} errors)"
