"""The runs that a sweep file asks for, and what each takes up while it works."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from itertools import product
from typing import Any
from urllib.parse import urlsplit

from callwright.core.errors import InputError
from callwright.core.limits import MCP_START_SECONDS
from callwright.measure.cases import ReadyCase
from callwright.measure.loading import load_cases
from callwright.measure.runner import ModelFacts, RunSettings, Selection, select
from callwright.measure.sweep.entries import ModelEntry
from callwright.measure.sweep.file import SweepFile
from callwright.models.backends import ModelOptions, ModelSpec, parse_spec

MOST_RUNS = 2_000
IN_PROCESS = "this process"
THIS_MACHINE = "this machine"


@dataclass(frozen=True, slots=True)
class Cell:
    """One model under one strategy and one sampling setting, on all the suites."""

    model: str
    strategy: str
    sampling: str
    settings: RunSettings
    places: tuple[str, ...]
    """The endpoints that it asks, the main model's first. A place serves one cell at a time."""

    @property
    def name(self) -> str:
        return f"{self.model}_{self.strategy}_{self.sampling}"


def make_cells(sweep: SweepFile, flags: Mapping[str, Any]) -> list[Cell]:
    """Model by model, so that each is loaded once."""
    if (count := len(sweep.models) * len(sweep.strategies) * len(sweep.samplings)) > MOST_RUNS:
        raise InputError(f"{sweep.path}: this is {count:,} runs, and the limit is {MOST_RUNS:,}. Split the file.")
    limits = _endpoint_limits(list(sweep.models.values()))
    cells = []
    for model, strategy, sampling in product(sweep.models, sweep.strategies, sweep.samplings):
        entry = sweep.models[model]
        settings = _settings(sweep, entry, flags)
        settings = replace(settings, strategy=sweep.strategies[strategy], sampling=sweep.samplings[sampling])
        places = tuple(dict.fromkeys(map(_place, specs_of(settings))))
        stated = [entry.concurrency, *map(limits.get, places)]
        lowest = min(filter(None, stated), default=sweep.head.concurrency)
        if lowest and "concurrency" in flags:
            lowest = min(lowest, flags["concurrency"])
        cells.append(Cell(model, strategy, sampling, replace(settings, concurrency=lowest), places))
    return cells


def _settings(sweep: SweepFile, entry: ModelEntry, flags: Mapping[str, Any]) -> RunSettings:
    head = sweep.head
    values = {key: value for key, value in head if value is not None} | entry.stated() | dict(flags)
    return RunSettings(
        model=entry.model,
        options=ModelOptions(**{f.name: values[f.name] for f in fields(ModelOptions) if f.name in values}),
        selection=_selection(sweep),
        repeats=head.repeats or 1,
        alone=values.get("alone"),
        facts=ModelFacts.stated(entry.active_billions, entry.model_memory_gb, entry.input_price, entry.output_price),
    )


def _selection(sweep: SweepFile) -> Selection:
    return Selection(sample=sweep.head.sample, sample_seed=sweep.head.sample_seed or 0, limit=sweep.head.limit)


def _endpoint_limits(models: Sequence[ModelEntry]) -> dict[str, int]:
    """A limit that one model states holds for its whole server."""
    limits: dict[str, int] = {}
    for entry in models:
        if entry.concurrency and (place := _place(parse_spec(entry.model))) != IN_PROCESS:
            limits[place] = min(entry.concurrency, limits.get(place, entry.concurrency))
    return limits


def specs_of(settings: RunSettings) -> Iterator[ModelSpec]:
    """The model, and those that its strategy brings along."""
    yield parse_spec(str(settings.model))
    if plan := settings.strategy.plan:
        yield from (parse_spec(other.model) for other in (plan.planner, plan.executor) if other)


def _place(spec: ModelSpec) -> str:
    if spec.kind == "hf":
        return IN_PROCESS
    url = urlsplit(spec.url)
    return f"{THIS_MACHINE if spec.on_this_machine else spec.host}:{url.port or (443 if url.scheme == 'https' else 80)}"


async def load_sweep_cases(sweep: SweepFile, flags: Mapping[str, Any]) -> list[ReadyCase]:
    by_tools: dict[tuple[str, ...], list[str]] = {}
    for entry in sweep.suites:
        by_tools.setdefault(tuple(flags.get("tools") or entry.tools or sweep.head.tools or ()), []).append(entry.suite)
    timeout = min(sweep.head.timeout or MCP_START_SECONDS, MCP_START_SECONDS)
    cases: list[ReadyCase] = []
    for tools, suites in by_tools.items():
        try:
            loaded = await load_cases(suites, tools, timeout=timeout)
        except InputError as error:
            raise InputError(f"{sweep.path}, in suites: {error}") from None
        if twice := {ready.suite for ready in cases} & {ready.suite for ready in loaded}:
            raise InputError(f"{sweep.path}: two suites with different tools are named '{min(twice)}'. Rename a file.")
        cases += loaded
    return select(cases, _selection(sweep))
