"""Sampling settings by name."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from callwright.core.model import Sampling

PRESETS = {
    "greedy": Sampling(),
    "near-greedy": Sampling(temperature=0.1, top_p=0.1, top_k=50, repetition_penalty=1.05),
}


def sampling_name(settings: Mapping[str, Any]) -> str:
    """The nearest preset with what differs from it, such as `near-greedy, seed 1` or `temperature 0.7`."""

    def changes(preset: str) -> list[str]:
        usual = asdict(PRESETS[preset])
        return [f"{key} {value}" for key, value in settings.items() if value != usual.get(key)]

    nearest = min(PRESETS, key=lambda preset: len(changes(preset)))
    misleading = nearest == "greedy" and settings.get("temperature")
    return ", ".join(changes(nearest) if misleading else [nearest, *changes(nearest)])
