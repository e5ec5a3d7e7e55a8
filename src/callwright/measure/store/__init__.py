"""A run folder: `run.json`, `trials.jsonl`, and the cases and catalogues that were run."""

from callwright.measure.store.reading import load_info, load_run
from callwright.measure.store.snapshot import Snapshot, load_run_cases
from callwright.measure.store.writing import RUN_FILES, RunWriter, open_writer

__all__ = ["RUN_FILES", "RunWriter", "Snapshot", "load_info", "load_run", "load_run_cases", "open_writer"]
