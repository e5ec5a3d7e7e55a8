"""Reading a sweep file."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from callwright.core.errors import InputError, did_you_mean
from callwright.core.model import Sampling
from callwright.files.data import Keys, read_document
from callwright.files.faults import Fault
from callwright.files.locating import located
from callwright.files.scalars import Bare, settled
from callwright.measure.samplings import PRESETS, sampling_name
from callwright.measure.sweep.entries import SWEEP_FORMAT, Head, ModelEntry, SamplingEntry, StrategyEntry, SuiteEntry
from callwright.measure.sweep.spellings import Axis, Written
from callwright.models.backends import parse_spec
from callwright.strategies import Strategy, load_strategy
from callwright.strategies.loading import strategy_from
from callwright.strategies.strategy import LAYERS

_HEAD_ALIASES = {
    "version": "format",
    "model": "models",
    "strategy": "strategies",
    **dict.fromkeys(("samplings", "sampling_settings"), "sampling"),
    **dict.fromkeys(("suite", "cases"), "suites"),
}
_MODELS = Axis("model", ModelEntry.model_fields, {"spec": "model", "label": "name"})
_STRATEGIES = Axis(
    "strategy",
    (*StrategyEntry.model_fields, *LAYERS),
    {"file": "strategy", "path": "strategy", "label": "name"},
    LAYERS,
)
_SAMPLINGS = Axis("preset", SamplingEntry.model_fields, {"label": "name", "temp": "temperature"}, asdict(Sampling()))
_SUITES = Axis("suite", SuiteEntry.model_fields, dict.fromkeys(("name", "file", "path", "cases"), "suite"))
_LONGEST_NAME = 60

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class SweepFile:
    """Each entry stands under its name, which is fit to be part of a folder's."""

    path: Path
    head: Head
    models: dict[str, ModelEntry]
    strategies: dict[str, Strategy]
    samplings: dict[str, Sampling]
    suites: list[SuiteEntry]


@dataclass(frozen=True, slots=True)
class _Named(Generic[_T]):
    value: _T
    given: str | None
    usual: str


def read_sweep(path: Path, flags: Mapping[str, Any], defaults: Mapping[str, Any]) -> SweepFile:
    """`flags` replace the file's top-level values, and `defaults` stand in for those that it lacks."""
    document = read_document(path)
    try:
        return _Reader(path, document.data, flags, defaults).sweep()
    except Fault as fault:
        raise InputError(fault.message(document)) from None


class _Reader:
    def __init__(self, path: Path, data: Any, flags: Mapping[str, Any], defaults: Mapping[str, Any]) -> None:
        if not isinstance(data, dict):
            raise Fault((), "a sweep file is a mapping, such as 'models: [ollama:llama3.2:3b, ollama:qwen3:4b]'.")
        self._path = path
        self._written = written = Written.of(data, (), _HEAD_ALIASES)
        version = written.values["format"] = settled(Bare(written.values.get("format") or SWEEP_FORMAT))
        if isinstance(version, int) and version > SWEEP_FORMAT:
            raise Fault(written.at("format"), f"format {version} is newer. Upgrade Callwright.")
        own = written.checked(Head)
        stated = {key: value for key, value in own if value is not None}
        if own.tools:
            stated["tools"] = [located("tools", source, path.parent) for source in own.tools]
        if own.out:
            stated["out"] = located("out", own.out, path.parent, is_path=True)
        self._head = own.model_copy(update={**defaults, **stated, **flags})
        self._from_file = stated.keys() - flags.keys()

    def sweep(self) -> SweepFile:
        head = self._head
        if head.models is None:
            raise Fault((), "'models' is missing. List them, such as 'models: [ollama:llama3.2:3b]'.")
        suites = self._entries("suites", _SUITES, "selection")
        return SweepFile(
            self._path,
            head,
            self._named("models", _MODELS, None, _model),
            self._named("strategies", _STRATEGIES, "none", _strategy),
            self._named("sampling", _SAMPLINGS, "greedy", _sampling),
            [_suite(entry, self._path.parent) for entry in suites],
        )

    def _entries(self, key: str, axis: Axis, default: str | None) -> list[Written]:
        value = getattr(self._head, key)
        if key in self._from_file:
            return list(axis.entries(value, self._written.at(key)))
        return [Written({axis.main: each}, (), {}) for each in value or [default]]

    def _named(
        self, key: str, axis: Axis, default: str | None, read: Callable[[Written, Path], _Named[_T]]
    ) -> dict[str, _T]:
        base = self._path.parent if key in self._from_file else Path()
        entries = [(written, read(written, base)) for written in self._entries(key, axis, default)]
        given = [_fit(entry.given).casefold() for _, entry in entries if entry.given]
        named: dict[str, _T] = {}
        for written, entry in entries:
            # Folder names that differ only in case are one folder on most laptops.
            taken = {name.casefold() for name in named}
            name = stem = _fit(entry.given or entry.usual)
            if entry.given and name.casefold() in taken:
                raise Fault(written.at("name"), f"two of the {key} are named '{name}'. Rename one.")
            if not entry.given and entry.value in named.values():
                raise Fault(written.keys, f"'{name}' is in the {key} twice. Remove one, or give it a 'name'.")
            number = 1
            while not entry.given and name.casefold() in (*taken, *given):
                number += 1
                name = f"{stem}-{number}"
            named[name] = entry.value
        return named


def _fit(name: str) -> str:
    return re.sub(r"[^\w.+]+|_+", "-", name)[:_LONGEST_NAME].strip("-.") or "unnamed"


@contextmanager
def _placed(keys: Keys) -> Iterator[None]:
    """Gives an error the place of its entry. One that a flag gave has none."""
    try:
        yield
    except InputError as error:
        if not keys:
            raise
        raise Fault(keys, str(error).removeprefix("--model: ")) from None


def _model(written: Written, base: Path) -> _Named[ModelEntry]:
    entry = written.checked(ModelEntry)
    # A whole path, so that the run is the same one from any working folder.
    entry.model = located("model", entry.model.strip(), base.resolve())
    with _placed(written.at("model")):
        spec = parse_spec(entry.model)
    return _Named(entry, entry.name, re.split(r"[/\\]", spec.name.rstrip("/\\"))[-1])


def _strategy(written: Written, base: Path) -> _Named[Strategy]:
    if "strategy" not in written.values and not written.values.keys().isdisjoint(LAYERS):
        name = str(written.values.get("name") or "")
        try:
            strategy = strategy_from({**settled(written.values), "name": name}, base)
        except Fault as fault:
            raise written.placed(fault) from None
        strategy = strategy.model_copy(update={"name": name or "+".join(strategy.layers) or "none"})
        return _Named(strategy, name, strategy.name)
    entry = written.checked(StrategyEntry)
    with _placed(written.at("strategy")):
        strategy = load_strategy(located("strategy", entry.strategy, base))
    return _Named(strategy.model_copy(update={"name": entry.name or strategy.name}), entry.name, strategy.name)


def _sampling(written: Written, _base: Path) -> _Named[Sampling]:
    entry = written.checked(SamplingEntry)
    preset = re.sub(r"[\s_]+", "-", (entry.preset or "greedy").strip().lower())
    if preset not in PRESETS:
        raise Fault(
            written.at("preset"),
            f"there is no sampling named '{entry.preset}'.{did_you_mean(preset, PRESETS)} "
            f"Give {' or '.join(PRESETS)}, or settings such as {{temperature: 0.7}}.",
        )
    changes = {key: value for key, value in entry.stated().items() if key not in ("name", "preset")}
    sampling = replace(PRESETS[preset], **changes)
    return _Named(sampling, entry.name, sampling_name(asdict(sampling)))


def _suite(written: Written, base: Path) -> SuiteEntry:
    entry = written.checked(SuiteEntry)
    tools = [located("tools", source, base) for source in entry.tools or ()]
    return SuiteEntry(suite=located("suites", entry.suite, base) if written.keys else entry.suite, tools=tools)
