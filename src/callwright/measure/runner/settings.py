"""What a run is asked to do, and how `run.json` records it."""

import json
import platform
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from decimal import Decimal
from importlib import metadata
from typing import Any

from callwright.core.model import DEFAULT_MODEL, Model, Sampling
from callwright.measure.runner.own_checks import Check, check_name
from callwright.measure.runner.selection import Selection
from callwright.measure.store import Snapshot
from callwright.measure.trials import RunInfo
from callwright.models.backends import parse_spec
from callwright.models.backends.options import ModelOptions
from callwright.models.backends.weights import identify_weights
from callwright.strategies import Strategy, load_strategy

OWN_MODEL = "python:"


@dataclass(frozen=True, slots=True)
class ModelFacts:
    """What the user knows of a model and its server does not say. The names are those of `RunInfo`."""

    active_parameters: int | None = None
    memory_bytes: int | None = None
    input_price: float | None = None
    output_price: float | None = None

    @classmethod
    def stated(
        cls, billions: float | None, gigabytes: float | None, input_price: float | None, output_price: float | None
    ) -> "ModelFacts":
        """From the units that people give."""
        parameters, memory = (int(Decimal(str(x)) * 10**9) if x else None for x in (billions, gigabytes))
        return cls(parameters, memory, input_price, output_price)


@dataclass(frozen=True, slots=True)
class RunSettings:
    model: str | Model = DEFAULT_MODEL
    """A spec, or a model that is already open."""
    options: ModelOptions = field(default_factory=ModelOptions)
    """Its `progress` is also told of each finished trial."""
    strategy: Strategy = field(default_factory=lambda: load_strategy("none"))
    sampling: Sampling = field(default_factory=Sampling)
    selection: Selection = field(default_factory=Selection)
    repeats: int = 1
    checks: Sequence[Check] = ()
    concurrency: int | None = None
    alone: int | None = None
    """How many trials to run on their own, for their latency. None is a few in process, and none on a server."""
    facts: ModelFacts = field(default_factory=ModelFacts)

    def __post_init__(self) -> None:
        object.__setattr__(self, "strategy", self.strategy.for_model(self.model_name))

    @property
    def in_process(self) -> bool:
        return isinstance(self.model, str) and parse_spec(self.model).kind == "hf"

    @property
    def model_name(self) -> str:
        """Free of secrets. A user's own model goes by its `name`, or else by its class."""
        if isinstance(self.model, str):
            return parse_spec(self.model).shown
        return f"{OWN_MODEL}{getattr(self.model, 'name', type(self.model).__name__)}"


async def weights_of(settings: RunSettings) -> dict[str, str]:
    """Loads nothing. A user's own model can state a `fingerprint` in its capabilities."""
    if isinstance(settings.model, str):
        return await identify_weights(parse_spec(settings.model), settings.options)
    fingerprint = settings.model.capabilities.fingerprint
    return {"fingerprint": fingerprint} if fingerprint else {}


def describe_run(settings: RunSettings, snapshot: Snapshot, weights: Mapping[str, str] | None = None) -> RunInfo:
    options = settings.options
    config = {
        "model": settings.model_name,
        "strategy": settings.strategy.describe(),
        "suites": list(dict.fromkeys(ready.suite for ready in snapshot.cases)),
        "cases": snapshot.digest,
        "repeats": settings.repeats,
        "sampling": asdict(settings.sampling),
        "tool_format": options.tool_format,
        "tool_names": options.tool_names,
        "dtype": options.dtype,
        "checks": [check_name(check) for check in settings.checks],
        **asdict(settings.selection),
    }
    return RunInfo(
        config=json.loads(json.dumps(config, default=str)),  # As it will read back, so that the two compare.
        weights=dict(weights or {}),
        model_written=list(dict.fromkeys(ready.suite for ready in snapshot.cases if ready.model_written)),
        versions=versions(settings.in_process),
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        planned=len(snapshot.cases) * settings.repeats,
    )


def describe_execution(settings: RunSettings, concurrency: int, alone: int) -> dict[str, Any]:
    # No prompt is ever cut, so a larger context only lets the trials that overflowed be tried again.
    names = ("timeout", "retries", "context", *(("device", "memory_gb") if settings.in_process else ()))
    return {"concurrency": concurrency, "alone": alone, **{name: getattr(settings.options, name) for name in names}}


def versions(in_process: bool = False) -> dict[str, str]:
    found = {"python": platform.python_version()}
    for package in ("callwright", "torch", "transformers") if in_process else ("callwright",):
        with suppress(metadata.PackageNotFoundError):
            found[package] = metadata.version(package)
    return found
