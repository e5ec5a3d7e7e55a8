"""`train.json`: the configuration, the course of the training and the proof."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from callwright.core.errors import InputError
from callwright.files import read_data, write_atomically
from callwright.improve.tuning.proof import Proof
from callwright.measure.store.differences import setting_differences, weight_difference
from callwright.measure.store.writing import claim, only_writer

TRAIN_FORMAT = 1
RECORD = "train.json"


class Check(BaseModel):
    """The validation part after some steps."""

    step: int
    loss: float
    right: int
    count: int
    seconds: float


class Fit(BaseModel):
    losses: list[float] = Field(default_factory=list)
    """One a step."""
    checks: list[Check] = Field(default_factory=list)
    best_step: int = 0
    examples: int = 0
    tokens: int = 0
    seconds: float = 0.0
    stopped: Literal["finished", "budget", "validation"] | None = None

    @property
    def validated(self) -> bool:
        """Tasks and jobs state no right reply to check against."""
        return any(check.count for check in self.checks)


class TrainRecord(BaseModel):
    format: int = TRAIN_FORMAT
    config: dict[str, Any]
    weights: dict[str, str] = Field(default_factory=dict)
    versions: dict[str, str] = Field(default_factory=dict)
    training: list[tuple[str, str]]
    """Each case's suite and id."""
    validation: list[tuple[str, str]]
    held_out: list[tuple[str, str]]
    examples: dict[str, int] = Field(default_factory=dict)
    """How many came from where."""
    fit: Fit | None = None
    strategy: dict[str, Any] | None = None
    proof: Proof | None = None

    def save(self, folder: Path) -> None:
        write_atomically(folder / RECORD, self.model_dump_json(indent=2) + "\n")


def load_training(folder: Path) -> TrainRecord:
    path = folder / RECORD
    data = read_data(path)
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > TRAIN_FORMAT:
        raise InputError(f"{path}: format {data['format']} is newer. Upgrade Callwright.")
    try:
        return TrainRecord.model_validate(data)
    except ValueError:
        raise InputError(f"{path} is damaged, or is not a training's record. Give another folder.") from None


@contextmanager
def open_training(folder: Path, fresh: TrainRecord) -> Iterator[TrainRecord]:
    """The folder's own record where it has one of this configuration."""
    claim(folder, RECORD, "training")
    with only_writer(folder):
        stored = load_training(folder) if (folder / RECORD).exists() else fresh
        differences = [
            *setting_differences(stored.config, fresh.config),
            weight_difference(stored.weights, fresh.weights),
        ]
        if any(differences):
            raise InputError(
                f"{folder} holds a training with another configuration: {'; '.join(filter(None, differences))}. "
                "Give another --out, or repeat the first command to resume it."
            )
        stored.save(folder)
        yield stored
