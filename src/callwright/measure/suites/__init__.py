"""The built-in suites."""

from pathlib import Path

from callwright.core.errors import InputError, did_you_mean

SUITES = ("selection", "chains", "arguments", "instructions", "synthesis", "abstain", "tasks", "dialogues")
DEV_SUITES = tuple(f"{name}-dev" for name in SUITES)
"""Each suite's separate development set, for tuning."""


def suite_path(name: str) -> Path:
    if name not in SUITES + DEV_SUITES:
        hint = did_you_mean(name, SUITES + DEV_SUITES)
        raise InputError(f"'{name}' is not a built-in suite.{hint} The suites are {', '.join(SUITES)}.")
    return Path(__file__).with_name(f"{name}.yaml")
