"""The direction file: all that passes from a study to steering and explaining."""

import hashlib
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from callwright.core.errors import InputError, did_you_mean
from callwright.files.text import neighbours, write_atomically

FILE_NAME = "vector.safetensors"
FORMAT = 1
CONVENTION = "the input of zero-based block `layer` at the last prompt token"

_KIND = "callwright direction"
_REMEDY = f"Give the {FILE_NAME} that 'callwright study' wrote, or its folder."
_FIELDS = {"model": str, "layer": int, "execution": float, "analysis": float, "layers": int, "fingerprint": str}


@dataclass(frozen=True, eq=False, slots=True)
class Direction:
    model: str
    layer: int
    vector: NDArray[np.floating[Any]]
    """The mean of the execution state minus the analysis state."""
    execution: float
    """The mean projection of the execution prompts on the unit vector."""
    analysis: float
    layers: int
    """The model's depth."""
    fingerprint: str

    @property
    def digest(self) -> str:
        """Changes with anything that changes what the direction does."""
        facts = f"{self.layer} {float(self.execution)} {float(self.analysis)} {self.fingerprint}"
        return hashlib.sha256(facts.encode() + self.vector.astype("<f4").tobytes()).hexdigest()[:16]

    def position(self, projection: float) -> float:
        """A projection on the unit vector, on the scale where analysis prompts average 0 and execution prompts 1."""
        return (projection - self.analysis) / (self.execution - self.analysis)


def save_direction(direction: Direction, path: Path | str) -> None:
    facts = {name: str(kind(getattr(direction, name))) for name, kind in _FIELDS.items()}
    metadata = {"kind": _KIND, "format": str(FORMAT), "convention": CONVENTION, **facts}
    write_atomically(path, save({"vector": np.ascontiguousarray(direction.vector, dtype=np.float32)}, metadata))


def load_direction(path: Path | str) -> Direction:
    """From a file, or from a study's folder."""
    path = direction_file(path)
    try:
        with safe_open(path, "numpy") as file:
            metadata = file.metadata() or {}
            _check_kind(path, metadata)
            facts: dict[str, Any] = {name: kind(metadata[name]) for name, kind in _FIELDS.items()}
            direction = Direction(vector=file.get_tensor("vector").astype(np.float32), **facts)
    except KeyError as error:
        raise InputError(f"{path}: the direction does not name its {error.args[0]}. {_REMEDY}") from None
    except (SafetensorError, OSError, TypeError, ValueError) as error:
        raise InputError(f"{path}: cannot read this as a direction ({error}). {_REMEDY}") from None
    if problem := _problem(direction):
        raise InputError(f"{path}: {problem}. Run 'callwright study' again.")
    return direction


def direction_file(path: Path | str) -> Path:
    """The file that the path means, which exists."""
    try:
        path = Path(path).expanduser()
        if path.is_dir():
            if (path / FILE_NAME).is_file():
                return path / FILE_NAME
            raise InputError(f"{path}: the folder holds no {FILE_NAME}. 'callwright study' writes it.")
        if path.is_file():
            return path
    except (OSError, RuntimeError) as error:  # An overlong name, or the home of an unknown user.
        raise InputError(f"{path}: cannot read this as a direction ({error}). {_REMEDY}") from None
    raise InputError(f"{path}: there is no such file.{did_you_mean(path.name, neighbours(path))} {_REMEDY}")


def _check_kind(path: Path, metadata: dict[str, str]) -> None:
    if metadata.get("kind") != _KIND:
        raise InputError(f"{path}: this safetensors file is not a direction. {_REMEDY}")
    if int(metadata["format"]) > FORMAT:
        raise InputError(f"{path}: format {metadata['format']} is newer. Upgrade Callwright.")
    if metadata["convention"] != CONVENTION:
        raise InputError(f"{path}: the direction is for '{metadata['convention']}', not for '{CONVENTION}'.")


def _problem(direction: Direction) -> str | None:
    if direction.vector.ndim != 1 or not np.isfinite(direction.vector).all() or not direction.vector.any():
        return "the vector must be one row of finite numbers, not all zero"
    if not 0 <= direction.layer < direction.layers:
        return f"a model of {direction.layers} blocks has no layer {direction.layer}"
    if not 0 < direction.execution - direction.analysis < math.inf:
        return "the execution prompts must lie further along the vector than the analysis prompts"
    return None
