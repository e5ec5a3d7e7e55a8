"""Stored estimates, made fit to read."""

from collections.abc import Iterator, Sequence
from typing import Any

from callwright.measure.reports.blocks import Line
from callwright.measure.reports.words import UNKNOWN, percent


def number(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:z.2f}"


def value(estimate: Any) -> Any:
    return estimate["value"] if estimate else None


def above_zero(estimate: Any) -> bool:
    return bool(estimate) and (estimate["low"] or 0) > 0


def amount(estimate: Any) -> str:
    """A mean or a ratio, with its interval."""
    if not estimate:
        return UNKNOWN
    if estimate["low"] is None:
        return number(estimate["value"])
    return f"{number(estimate['value'])} ({number(estimate['low'])} to {number(estimate['high'])})"


def rate(estimate: Any) -> str:
    """A share, with its interval."""
    if not estimate:
        return UNKNOWN
    if estimate["low"] is None:
        return percent(estimate["value"])
    return f"{percent(estimate['value'])} ({estimate['low'] * 100:.0f}-{estimate['high']:.0%})"


def layer_range(layers: Sequence[int]) -> str:
    return f"blocks {layers[0]} to {layers[-1]}" if len(layers) > 1 else f"block {layers[0]}"


def without_heads(layers: Sequence[int]) -> Iterator[Line]:
    if layers:
        yield Line(
            f"Layers without attention heads: {', '.join(map(str, layers))}. Results by head and by region do not "
            "apply to them; what stands in attention's place counts as one component, the mixer.",
            "warning",
        )
