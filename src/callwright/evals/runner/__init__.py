"""Runs cases against a model, and stores each trial as it finishes."""

from callwright.evals.runner.runs import default_folder, run_cases, run_folders
from callwright.evals.runner.selection import Selection, select
from callwright.evals.runner.settings import Facts, Settings
from callwright.evals.runner.sitting import RunStopped

__all__ = ["Facts", "RunStopped", "Selection", "Settings", "default_folder", "run_cases", "run_folders", "select"]
