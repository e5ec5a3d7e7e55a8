"""Runs cases against a model, and stores each trial as it finishes."""

from callwright.measure.runner.runs import default_folder, run_cases, run_folders
from callwright.measure.runner.selection import Selection, select
from callwright.measure.runner.settings import Facts, Settings
from callwright.measure.runner.sitting import RunStopped

__all__ = ["Facts", "RunStopped", "Selection", "Settings", "default_folder", "run_cases", "run_folders", "select"]
