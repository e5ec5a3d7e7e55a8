"""Reading a run folder, also while another process writes it."""

import json
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from pydantic_core import from_json

from callwright.core.collector import no_collection
from callwright.core.errors import InputError
from callwright.measure.trials import RUN_FORMAT, Run, RunInfo, Trial

INFO = "run.json"
TRIALS = "trials.jsonl"

TrialKey = tuple[str, str, int]

_EVERY_FIELD = set(Trial.model_fields)


def load_run(folder: str | Path) -> Run:
    """The run stored in a folder. The path of its `run.json` or `trials.jsonl` will do too."""
    path = run_folder(folder)
    info = load_info(path)
    trials, _ = read_trials(path / TRIALS)
    return assemble(path, info, trials.values())


def run_folder(path: str | Path) -> Path:
    path = Path(path)
    return path.parent if path.name in (INFO, TRIALS) and path.is_file() else path


def load_info(folder: Path) -> RunInfo:
    path = folder / INFO
    try:
        data = json.loads(path.read_bytes())
        if isinstance(data["format"], int) and data["format"] > RUN_FORMAT:
            raise InputError(f"{path} has format {data['format']}, from a newer Callwright. Upgrade to read it.")
        return RunInfo.model_validate(data)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(_not_a_run(folder)) from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(f"{path} is damaged, or was not written by `callwright run`.") from None


def _not_a_run(folder: Path) -> str:
    if not folder.exists():
        return f"There is no run folder {folder}. Give the folder that `callwright run` wrote."
    inside = sorted(str(path.parent) for path in folder.glob(f"*/{INFO}"))
    hint = f" Runs inside it: {', '.join(inside[:5])}." if inside else " Give the folder that `callwright run` wrote."
    return f"{folder} is not a run folder: it has no {INFO}.{hint}"


def read_trials(path: Path) -> tuple[dict[TrialKey, Trial], int]:
    """The last line for each trial, and the file's length without a torn last line."""
    trials: dict[TrialKey, Trial] = {}
    intact = 0
    torn = 0
    try:
        with path.open("rb") as lines, no_collection():
            for number, line in enumerate(lines, 1):
                if line.strip():
                    if torn:
                        raise InputError(
                            f"{path}, line {torn}: this is not a trial. "
                            "Delete the line; resuming the run then makes that trial again."
                        )
                    if trial := _parse(line):
                        trials[trial.key] = trial
                    else:
                        torn = number
                intact += 0 if torn else len(line)
    except FileNotFoundError:
        pass
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    return trials, intact


def _parse(line: bytes) -> Trial | None:
    try:
        return compacted(Trial.model_validate(_decoded(line)))
    except (ValueError, RecursionError):
        return None


def _decoded(line: bytes) -> object:
    try:
        return from_json(line)  # It keeps one copy of each key and short text.
    except ValueError:
        return json.loads(line)  # Only this takes the lone surrogates and deep nesting that models can write.


def compacted(trial: Trial) -> Trial:
    """Shares what trials have in common: the set of their fields, a quarter of a trial, and the system prompt."""
    object.__setattr__(trial, "__pydantic_fields_set__", _EVERY_FIELD)
    for message in trial.turns[0].sent[:1] if trial.turns else ():
        if message.get("role") == "system" and type(message.get("content")) is str:
            message["content"] = sys.intern(message["content"])
    return trial


def assemble(folder: Path, info: RunInfo, trials: Iterable[Trial]) -> Run:
    ordered = sorted(trials, key=lambda trial: (trial.position, trial.repeat))
    return Run(folder, info, [_priced(trial, info) for trial in ordered])


def _priced(trial: Trial, info: RunInfo) -> Trial:
    """Prices apply on reading, so that they can be stated or corrected after the run."""
    usage = trial.usage
    if usage.cost is not None or (info.input_price is None and info.output_price is None):
        return trial
    cost = (usage.prompt_tokens * (info.input_price or 0) + usage.completion_tokens * (info.output_price or 0)) / 1e6
    return trial.model_copy(update={"usage": replace(usage, cost=cost)})
