"""A part of a run, as it travels to a worker and back. Both ways it is JSON, and needs no shared disk."""

import base64
import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field

from callwright.core.errors import ErrorCause, InputError
from callwright.core.model import Sampling
from callwright.files import write_atomically
from callwright.measure.runner import RunSettings
from callwright.measure.runner.batch import PlannedTrial, split_alone
from callwright.measure.store.snapshot import case_record, cases_from_records, catalogue_records
from callwright.measure.sweep.cells import Cell, specs_of
from callwright.measure.trials import Trial
from callwright.models.backends import ModelOptions, parse_spec
from callwright.models.backends.spec import url_secrets
from callwright.strategies import Strategy
from callwright.strategies.directions import DirectionSettings

IN_PROCESS_SIZE = 64
"""The engine is fastest with wide batches."""
ROUNDS = 8
"""A server's shard is this many times its concurrency: few enough to lose, and enough to keep the server busy."""


@dataclass(slots=True)
class Shard:
    together: list[PlannedTrial] = field(default_factory=list)
    alone: list[PlannedTrial] = field(default_factory=list)
    losses: int = 0
    """How many workers went away while they had it."""

    def __len__(self) -> int:
        return len(self.together) + len(self.alone)


def cut(trials: Sequence[PlannedTrial], settings: RunSettings) -> list[Shard]:
    """Trials that open alike stay together: a group is split only if it is larger than a shard, and then evenly."""
    size = IN_PROCESS_SIZE if settings.in_process else ROUNDS * (settings.concurrency or 1)
    alone = {trial[1:] for trial in split_alone(trials, settings, settings.concurrency or size)[1]}
    groups: dict[object, list[PlannedTrial]] = {}
    for trial in sorted(trials, key=lambda trial: trial[1:]):
        groups.setdefault((trial.ready.tools, trial.ready.case.system, trial.ready.case.now), []).append(trial)
    shards: list[Shard] = []
    for group in groups.values():
        count = -(-len(group) // size)
        for index in range(count):
            part = group[index * len(group) // count : (index + 1) * len(group) // count]
            if not shards or len(shards[-1]) + len(part) > size:
                shards.append(Shard())
            for trial in part:
                (shards[-1].alone if trial[1:] in alone else shards[-1].together).append(trial)
    return shards


def refuse_keys(cells: Iterable[Cell]) -> None:
    """A task's arguments pass through the scheduler, and show in its dashboard and logs."""
    for cell in cells:
        for spec in specs_of(cell.settings):
            if url_secrets(spec.url):
                raise InputError(
                    f"The URL of {spec.shown} may hold a key, and keys are never sent to a cluster. Take the user "
                    "name, password or query out, set the key in each worker's environment, and name that variable "
                    "with api_key_env."
                )


def write_order(shard: Shard, cell: Cell, sweep_id: str) -> str:
    settings, trials = cell.settings, [*shard.together, *shard.alone]
    spec = parse_spec(str(settings.model))
    order = {
        "sweep": sweep_id,
        "place": cell.places[0],
        # With its URL, so that it is the endpoint whose limit the coordinator keeps.
        "model": f"{spec.kind}:{spec.name}@{spec.url}" if spec.url else spec.shown,
        "options": asdict(replace(settings.options, progress=None)),
        "strategy": settings.strategy.describe(),
        "directions": _directions(settings.strategy),
        "sampling": asdict(settings.sampling),
        "concurrency": settings.concurrency,
        "catalogues": catalogue_records(trial.ready for trial in trials),
        "trials": [
            {**case_record(trial.ready), "position": trial.position, "repeat": trial.repeat} for trial in trials
        ],
        "together": len(shard.together),
    }
    return json.dumps(order)


def _directions(strategy: Strategy) -> dict[str, str]:
    """The content of the file that each layer names."""
    return {
        name: base64.b64encode(Path(layer.direction).read_bytes()).decode()
        for name, layer in strategy.layers.items()
        if isinstance(layer, DirectionSettings) and layer.direction
    }


@dataclass(frozen=True, slots=True)
class Order:
    sweep: str
    place: str
    settings: RunSettings
    shard: Shard

    @classmethod
    def read(cls, text: str, scratch: Path) -> Self:
        """Direction files are unpacked into `scratch`."""
        order = json.loads(text)
        for name, content in order["directions"].items():
            layer = order["strategy"][name]
            layer["direction"] = str(scratch / f"{layer['digest']}.safetensors")
            write_atomically(layer["direction"], base64.b64decode(content))
        settings = RunSettings(
            model=order["model"],
            options=ModelOptions(**order["options"]),
            strategy=Strategy.model_validate(order["strategy"]),
            sampling=Sampling(**order["sampling"]),
            concurrency=order["concurrency"],
        )
        cases = cases_from_records(order["trials"], order["catalogues"])
        trials = [
            PlannedTrial(ready, trial["position"], trial["repeat"])
            for ready, trial in zip(cases, order["trials"], strict=True)
        ]
        together = order["together"]
        return cls(order["sweep"], order["place"], settings, Shard(trials[:together], trials[together:]))


class Delivery(BaseModel):
    trials: list[Trial] = Field(default_factory=list)
    fatal: ErrorCause | None = None
    """The last trial met an error that every trial would."""
    refusal: str | None = None
    """Why the worker cannot use this model or strategy."""
    seconds: float = 0.0
    concurrency: int = 1
    versions: dict[str, str] = Field(default_factory=dict)
    facts: dict[str, Any] = Field(default_factory=dict)
    """What the model says of its size, under the names of `RunInfo`."""

    # Not pydantic's own JSON, which refuses the lone surrogates that models can write.
    def write(self) -> str:
        return json.dumps(self.model_dump(), default=str)

    @classmethod
    def read(cls, text: str) -> Self:
        return cls.model_validate(json.loads(text))
