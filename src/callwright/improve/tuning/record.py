"""`tune.json`: how far the search has come, and what it found."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from callwright.core.errors import InputError
from callwright.files import write_atomically
from callwright.improve.tuning.escalation import Escalation
from callwright.improve.tuning.proof import Proof
from callwright.measure.store.differences import in_same_format, setting_differences, weight_difference
from callwright.measure.store.writing import claim, only_writer

TUNE_FORMAT = 1
FILE_NAME = "tune.json"


class Attempt(BaseModel):
    """One candidate on the tuning part."""

    status: Literal["unfinished", "finished", "skipped"] = "unfinished"
    note: str = ""
    passed: set[int] = Field(default_factory=set)
    """Places in `Record.tuning`, from 0."""
    failed: set[int] = Field(default_factory=set)
    errors: set[int] = Field(default_factory=set)
    confidences: dict[int, float] = Field(default_factory=dict)
    """The selector's lowest in each case."""

    @property
    def scored(self) -> set[int]:
        return self.passed | self.failed


class Leader(BaseModel):
    """The best candidate so far, `none` aside. A resumed search may run out of time before it reaches it again."""

    name: str
    complexity: tuple[int, int]
    strategy: dict[str, Any]


class Record(BaseModel):
    format: int = TUNE_FORMAT
    config: dict[str, Any]
    """Everything that can change the split or a score. A resumed search must match."""
    weights: dict[str, str] = Field(default_factory=dict)
    versions: dict[str, str] = Field(default_factory=dict)
    tuning: list[tuple[str, str]]
    """Each case's suite and id."""
    held_out: list[tuple[str, str]]
    no_call_cases: int
    """In the tuning part."""
    budget: float = 0.0
    seconds: float = 0.0
    """Of the budget, over every sitting."""
    out_of_time: bool = False
    requests: int = 0
    reused: int = 0
    candidates: dict[str, Attempt] = Field(default_factory=dict)
    leader: Leader | None = None
    winner: str | None = None
    winner_strategy: dict[str, Any] | None = None
    escalation: Escalation | None = None
    proof: Proof | None = None

    @property
    def compared(self) -> bool:
        """Whether any strategy got as far as a score to set beside the bare model's."""
        return any(a.status == "finished" and a.scored for name, a in self.candidates.items() if name != "none")

    def reopen(self) -> None:
        """With more time, the bare model may reach more cases, which every candidate must then meet."""
        self.winner = self.winner_strategy = self.proof = None
        for attempt in self.candidates.values():
            attempt.status = "unfinished"

    def save(self, folder: Path) -> None:
        write_atomically(folder / FILE_NAME, json.dumps(self.model_dump(), indent=2, default=sorted) + "\n")


@contextmanager
def open_record(folder: Path, fresh: Record) -> Iterator[Record]:
    """The stored record, where the folder holds one of this configuration; else `fresh`."""
    claim(folder, FILE_NAME, "tuning")
    with only_writer(folder):
        stored = load_tuning(folder / FILE_NAME) if (folder / FILE_NAME).exists() else fresh
        # A wrong model name must not bind the folder to a search that never began.
        if stored.winner is None and not any(attempt.scored for attempt in stored.candidates.values()):
            stored = fresh
        finished = stored.proof is not None
        config = in_same_format(stored.config, fresh.config) if finished else stored.config
        if differences := list(setting_differences(config, fresh.config)):
            worded = ("the cases or their tools changed" if d.startswith("cases ") else d for d in differences)
            raise InputError(
                f"{folder} holds a tuning with another configuration: {'; '.join(worded)}. "
                "Give another --out, or repeat the first command to resume it."
            )
        if difference := weight_difference(stored.weights, fresh.weights):
            raise InputError(
                f"{folder} holds a tuning of other weights under the name {fresh.config['model']}: {difference}. "
                "Give another --out, or restore those weights to resume it."
            )
        stored.weights |= fresh.weights
        stored.save(folder)
        yield stored


def load_tuning(path: Path) -> Record:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > TUNE_FORMAT:
            raise InputError(f"{path} has format {data['format']}, from a newer Callwright. Upgrade to read it.")
        return Record.model_validate(data)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"{path} is damaged, or was not written by `callwright tune`. Give another --out.") from None
