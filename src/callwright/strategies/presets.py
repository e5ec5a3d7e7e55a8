"""The strategies that have a name, and which of them `auto` means for a model."""

from typing import Any

Preset = dict[str, dict[str, Any]]

SAFE: Preset = {"repair": {}, "constrain": {"when": "never"}}
"""It acts only on a broken, invalid or empty reply. A grammar could force a tool or a value on the model."""

SMALL: Preset = {"repair": {}, "constrain": {}, "retrieve": {}, "gate": {}, "choose": {}, "adapter": {}}

PRESETS: dict[str, Preset] = {"none": {}, "safe": SAFE, "small": SMALL}

HELPED_BY_SMALL = frozenset({"hf:ibm-granite/granite-4.0-350m"})
"""Add a model only with its figures in docs/results.md: narrowing can hurt a model that chooses well."""


def auto_for(model: str) -> str:
    """The preset that `auto` means for a model's spec."""
    return "small" if model.strip().casefold() in HELPED_BY_SMALL else "safe"


def explain_auto(model: str) -> str:
    if auto_for(model) == "small":
        return "auto means small here, because small was measured to help this model."
    return (
        "auto means safe here: it only acts on a broken, invalid or empty reply. "
        "small was not measured to help this model; 'callwright tune' finds out whether it does."
    )
