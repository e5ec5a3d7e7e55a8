"""A direction in the search: the changes that try it, and the copy that the written strategy leans on."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.improve.tuning.candidates import SETTINGS, Candidate
from callwright.strategies import Strategy
from callwright.strategies.directions import DirectionSettings

# Finer than for the usual gate: these are not calibrated, and all of them share the same model work.
_THRESHOLDS = (0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 0.1)


def direction_digest(start: Strategy, path: Path) -> str:
    """Reads `--direction`. One search tries one direction, or its candidates' names would not tell them apart."""
    from callwright.files.direction import load_direction

    digest = load_direction(path).digest
    for layer, settings in start.layers.items():
        if isinstance(settings, DirectionSettings) and settings.digest not in (None, digest):
            raise InputError(f"--strategy gives {layer} another direction than {path}. Leave out one of the two.")
    return digest


def direction_steps(start: Candidate, direction: str) -> Iterator[Callable[[Candidate], Candidate]]:
    """Beside the best so far, and also alone: `choose` and `gate` can leave the model little to decide."""
    steer = start.layers.get("steer", {"direction": direction, "gain": 1.0})
    gate = start.layers.get("gate", {"threshold": 0.5})

    def steered(candidate: Candidate, gain: float) -> Candidate:
        return candidate.with_layer("steer", steer).with_value("steer", "gain", gain)

    def detecting(candidate: Candidate, threshold: float) -> Candidate:
        gated = candidate.with_layer("gate", gate).with_value("gate", "threshold", threshold)
        return gated if gate.get("direction") else replace(gated, detector=direction)

    changes = [
        *(partial(steered, gain=gain) for gain in SETTINGS["steer", "gain"]),
        *(partial(detecting, threshold=threshold) for threshold in _THRESHOLDS),
    ]
    yield from changes
    yield from (partial(_alone, change) for change in changes)


def _alone(change: Callable[[Candidate], Candidate], _: Candidate) -> Candidate:
    return change(Candidate())


def with_own_directions(strategy: Strategy, folder: Path) -> dict[str, Any]:
    """What the strategy file holds. Its directions are copied beside it, so that it outlives the study's folder."""
    described = strategy.describe()
    copies: dict[str | None, str] = {}
    for layer, settings in strategy.layers.items():
        if isinstance(settings, DirectionSettings) and settings.direction:
            from callwright.files.direction import FILE_NAME, load_direction, save_direction

            if settings.digest not in copies:
                copies[settings.digest] = f"{layer}-{FILE_NAME}" if copies else FILE_NAME
                save_direction(load_direction(settings.direction), folder / copies[settings.digest])
            described[layer]["direction"] = copies[settings.digest]
            del described[layer]["digest"]
    return described
