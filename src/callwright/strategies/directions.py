"""What `steer` and the detector share: a setting that names a direction file, and the check that it fits the model."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field, SerializerFunctionWrapHandler, ValidationInfo, field_validator, model_serializer

from callwright.core.errors import InputError
from callwright.core.model import LayerVector, Model
from callwright.strategies.layer import LayerSettings

if TYPE_CHECKING:
    from callwright.files.direction import Direction


class DirectionSettings(LayerSettings):
    direction: str | None = Field(default=None, min_length=1)
    """A study's folder or its `vector.safetensors`, relative to the strategy file."""
    digest: str | None = Field(default=None, validate_default=True)
    """Filled in from the file, so that a run notices another direction at the same path."""

    @field_validator("direction")
    @classmethod
    def _found(cls, value: str | None, info: ValidationInfo) -> str | None:
        if value is None:
            return None
        from callwright.files.direction import direction_file, load_direction

        try:
            path = direction_file(
                value if value.startswith("~") else (info.context or {}).get("folder", Path()) / value
            )
            load_direction(path)
        except InputError as error:
            raise ValueError(str(error).removesuffix(".")) from None
        return str(path.resolve())

    @field_validator("digest")
    @classmethod
    def _current(cls, value: str | None, info: ValidationInfo) -> str | None:
        if not (path := info.data.get("direction")):
            return None
        from callwright.files.direction import load_direction

        found = load_direction(path).digest
        if value not in (None, found):
            raise ValueError(f"{path} has changed since these settings were made for it")
        return found

    @model_serializer(mode="wrap")
    def _without_unused(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Settings without a direction read as they always have, in stored runs too."""
        return {key: value for key, value in serialize(self).items() if self.direction or key not in _KEYS}


_KEYS = tuple(DirectionSettings.model_fields)


def direction_for(model: Model, path: Path | str) -> "Direction":
    """Raises InputError unless the direction was found in this very model, and its activations are within reach."""
    from callwright.files.direction import load_direction

    direction, fingerprint = load_direction(path), model.capabilities.fingerprint
    if fingerprint is None:
        raise InputError(
            "A direction needs the model's activations, which no server gives. Run the model in process, with "
            f"--model hf:{direction.model.removeprefix('hf:')}, or start llama-server with the vector.gguf that "
            "'callwright study' exports: --control-vector-scaled vector.gguf:GAIN."
        )
    if fingerprint != direction.fingerprint:
        raise InputError(
            f"{path} is a direction of {direction.model}, and this is another model: their weights differ. "
            "Run 'callwright study' on this model, and give its direction."
        )
    return direction


def scaled(direction: "Direction", gain: float) -> LayerVector:
    return LayerVector(direction.layer, tuple((direction.vector * gain).tolist()))


def unit(direction: "Direction") -> LayerVector:
    return scaled(direction, float(direction.vector @ direction.vector) ** -0.5)
