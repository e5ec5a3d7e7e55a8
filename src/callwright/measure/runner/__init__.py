"""Runs cases against a model, and stores each trial as it finishes."""

from callwright.measure.runner.runs import default_folder, run_cases, run_folders
from callwright.measure.runner.selection import Selection, select
from callwright.measure.runner.session import RunStopped
from callwright.measure.runner.settings import ModelFacts, RunSettings

__all__ = [
    "ModelFacts",
    "RunSettings",
    "RunStopped",
    "Selection",
    "default_folder",
    "run_cases",
    "run_folders",
    "select",
]
