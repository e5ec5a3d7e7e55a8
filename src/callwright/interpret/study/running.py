"""Runs the stages that a study folder lacks, and saves after each."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from callwright.core.errors import InputError
from callwright.core.model import Progress
from callwright.files import write_atomically
from callwright.interpret.study.record import (
    FORMAT,
    RECORD,
    REPORT,
    Record,
    is_study,
    load_record,
    save_record,
    trusting,
)
from callwright.interpret.study.settings import (
    EXECUTION_VERBS,
    PAPER_EXECUTION_VERBS,
    STAGES,
    StudySettings,
    stages_for,
)
from callwright.interpret.study.tasks import CodingTask, load_tasks
from callwright.measure.reports.words import duration
from callwright.measure.store.differences import setting_differences
from callwright.measure.store.writing import claim, only_writer
from callwright.models.backends import parse_spec
from callwright.models.backends.local import require_engine

if TYPE_CHECKING:
    from callwright.interpret.study.context import Study

_CACHE = ".cache"
_BINDING = ("model", "pairs", "seed", "execution_verbs", "analysis_verbs", "system", "opener", "dtype")


def run_study(
    settings: StudySettings, folder: Path, only: Sequence[str], progress: Progress, tell: Callable[[str], None]
) -> Record:
    wanted, name = stages_for(only), _model_name(settings)
    settings = _with_stored_verbs(settings, folder)
    tasks = load_tasks(settings.tasks)
    _check_design(settings, tasks)
    config = _config(settings, tasks)
    require_engine(name)
    claim(folder, RECORD, "study")
    with only_writer(folder):
        record = _resumed(folder, config) if is_study(folder) else None
        if due := [stage for stage in wanted if record is None or _is_due(record, stage, settings)]:
            modules = {stage: import_module(f"callwright.interpret.study.stages.{stage}") for stage in due}
            for module in modules.values():
                getattr(module, "check", lambda _: None)(settings)
            study = _open(settings, folder, tasks, record or _new_record(config), progress)
            for stage, module in modules.items():
                _run_stage(study, stage, module, tell)
        if not settings.keep_cache:
            shutil.rmtree(folder / _CACHE, ignore_errors=True)
        return _report(folder)


def _model_name(settings: StudySettings) -> str:
    spec = parse_spec(settings.model)
    if spec.kind != "hf":
        raise InputError(f"A study reads activations, which {spec.shown} does not show. Use --model hf:NAME.")
    return spec.name


def _with_stored_verbs(settings: StudySettings, folder: Path) -> StudySettings:
    """A study that was begun with the paper's verbs alone, once the default, goes on with them."""
    stored = load_record(folder)["config"].get("execution_verbs") if is_study(folder) else None
    if settings.execution_verbs == EXECUTION_VERBS and stored == list(PAPER_EXECUTION_VERBS):
        return replace(settings, execution_verbs=PAPER_EXECUTION_VERBS)
    return settings


def _check_design(settings: StudySettings, tasks: Sequence[CodingTask]) -> None:
    if len({task.family for task in tasks}) < 2:
        raise InputError(f"{settings.tasks[0]}: one task cannot be split into fitting and held-out. Give more --tasks.")
    if both := set(settings.execution_verbs) & set(settings.analysis_verbs):
        raise InputError(f"'{min(both)}' is in both --execution-verbs and --analysis-verbs. Keep it in one.")


def _config(settings: StudySettings, tasks: Sequence[CodingTask]) -> dict[str, Any]:
    digest = hashlib.sha256(ascii(sorted((task.id, task.stub) for task in tasks)).encode()).hexdigest()[:16]
    return {**{name: _stored(getattr(settings, name)) for name in _BINDING}, "tasks": f"{len(tasks)} tasks, {digest}"}


def _stored(value: object) -> object:
    return [str(item) for item in value] if isinstance(value, tuple) else value


def _options(stage: str, settings: StudySettings) -> dict[str, str]:
    """Hashed, since a tool source may hold a key. A file counts by its content."""

    def digest(value: object) -> str:
        items = value if isinstance(value, tuple) else (value,)
        parts = [Path(str(item)).read_bytes() if os.path.isfile(str(item)) else ascii(item).encode() for item in items]  # noqa: PTH113
        return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]

    return {name: digest(value) for name in STAGES[stage].options if (value := getattr(settings, name))}


def _is_due(record: Record, stage: str, settings: StudySettings) -> bool:
    done = stage in record or stage in record["skipped"]
    return not done or not _options(stage, settings).items() <= record["options"].get(stage, {}).items()


def _resumed(folder: Path, config: dict[str, Any]) -> Record:
    record = load_record(folder)
    if differences := "; ".join(setting_differences(record["config"], config)):
        raise InputError(
            f"{folder} holds a study with another configuration: {differences}. "
            "Give another --out, or repeat the first command to go on with it."
        )
    return record


def _new_record(config: dict[str, Any]) -> Record:
    versions = {package: version(package) for package in ("callwright", "torch", "transformers")}
    empty: dict[str, Any] = {key: {} for key in ("network", "options", "seconds", "skipped")}
    return {"format": FORMAT, "model": config["model"], "config": config, "versions": versions, **empty}


def _open(
    settings: StudySettings, folder: Path, tasks: Sequence[CodingTask], record: Record, progress: Progress
) -> "Study":
    from callwright.interpret.study.context import Study
    from callwright.interpret.study.lab import Lab
    from callwright.interpret.study.lab.kv_cache import DiskKVCache
    from callwright.models.engine.fingerprint import fingerprint
    from callwright.models.engine.loading import load

    loaded = load(_model_name(settings), settings.device, settings.dtype)
    identity = fingerprint(loaded.model)
    if record["network"].get("fingerprint", identity) != identity:
        raise InputError(f"The weights of {settings.model} have changed since {folder} was begun. Give another --out.")
    precision = str(loaded.model.dtype).removeprefix("torch.")
    disk_cache = DiskKVCache(folder / _CACHE / precision, int(settings.cache_gb * 1e9))
    lab = Lab(loaded, opener=settings.opener, memory=int(settings.memory_gb * 1e9), disk_cache=disk_cache)
    record["network"] = {
        "architecture": lab.model.config.model_type,
        "parameters": loaded.active_parameters,
        "layers": lab.anatomy.depth,
        "heads": [lab.anatomy.heads(layer) for layer in range(lab.anatomy.depth)],
        "dtype": precision,
        "fingerprint": identity,
    }
    save_record(record, folder)
    return Study(settings, folder, lab, tasks, record, progress)


def _run_stage(study: "Study", stage: str, module: Any, tell: Callable[[str], None]) -> None:
    from callwright.interpret.study.context import NotApplicable

    record, started = study.record, time.monotonic()
    try:
        if lacking := _lacking(record, stage):
            raise NotApplicable(lacking)
        tell(f"{stage}: about {duration(max(module.estimate(study) / study.lab.pace, 1))}")
        record[stage] = module.run(study)
        record["skipped"].pop(stage, None)
    except NotApplicable as finding:
        record.pop(stage, None)
        record["skipped"][stage] = str(finding)
    record["options"][stage] = _options(stage, study.settings)
    record["seconds"][stage] = time.monotonic() - started
    save_record(record, study.folder)


def _lacking(record: Record, stage: str) -> str | None:
    if stage != "pairs" and not record["pairs"]["enough"]:
        return "There are too few pairs."
    return next((record["skipped"][need] for need in STAGES[stage].needs if need not in record), None)


def _report(folder: Path) -> Record:
    """Drawn from the file, so that it is the one which `callwright report` gives later."""
    from callwright.interpret.study.report import as_html

    stored = load_record(folder)
    with trusting([folder]):
        write_atomically(folder / REPORT, as_html([stored]))
    return stored
