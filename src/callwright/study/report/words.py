"""Stored estimates, made fit to read."""

from typing import Any

from callwright.reports.words import UNKNOWN, percent


def number(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:z.2f}"


def value(estimate: Any) -> Any:
    return estimate["value"] if estimate else None


def amount(estimate: Any) -> str:
    """A mean or a ratio, with its interval."""
    if not estimate:
        return UNKNOWN
    return f"{number(estimate['value'])} ({number(estimate['low'])} to {number(estimate['high'])})"


def rate(estimate: Any) -> str:
    """A share, with its interval."""
    if not estimate:
        return UNKNOWN
    return f"{percent(estimate['value'])} ({estimate['low'] * 100:.0f}-{estimate['high']:.0%})"
