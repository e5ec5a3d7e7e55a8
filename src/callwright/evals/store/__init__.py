"""A run folder: `run.json`, `trials.jsonl`, and the cases and catalogues that were run."""

from callwright.evals.store.reading import load_info, load_run
from callwright.evals.store.snapshot import Snapshot, load_run_cases
from callwright.evals.store.writing import RunWriter, open_writer

__all__ = ["RunWriter", "Snapshot", "load_info", "load_run", "load_run_cases", "open_writer"]
