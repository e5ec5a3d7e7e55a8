"""The built-in suites."""

from pathlib import Path

from callwright.core.errors import InputError, did_you_mean

SUITES = ("selection", "chains", "arguments", "instructions", "synthesis", "abstain", "tasks", "dialogues")
DEV_SUITES = tuple(f"{name}-dev" for name in SUITES)
"""Each suite's separate development set, for tuning."""
BUILT_IN = (*SUITES, *DEV_SUITES, "jobs")
"""`all` leaves `jobs` out, since it executes real tools."""


def suite_path(name: str) -> Path:
    if name not in BUILT_IN:
        hint = did_you_mean(name, BUILT_IN)
        raise InputError(f"'{name}' is not a built-in suite.{hint} The suites are {', '.join(SUITES)} and jobs.")
    return Path(__file__).with_name(f"{name}.yaml")
