"""What `callwright run` and `callwright compare` do, from Python."""

import asyncio
import os
from collections.abc import Callable, Coroutine, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from callwright.core.errors import InputError
from callwright.core.model import DEFAULT_MODEL, Model, Sampling
from callwright.core.tools import Catalogue
from callwright.measure import comparison
from callwright.measure.comparison import Comparison
from callwright.measure.loading import load_cases
from callwright.measure.runner import RunSettings, RunStopped, Selection, default_folder, run_folders, select
from callwright.measure.runner.curve import curve_folders
from callwright.measure.runner.own_checks import Check
from callwright.measure.store import load_run
from callwright.measure.trials import Run
from callwright.models.backends.options import ModelOptions
from callwright.strategies import load_strategy
from callwright.tools import load_catalogue, python_toolbox, read_tools

__all__ = ["Comparison", "RunStopped", "arun", "compare", "load_run", "run"]

StrPath = str | os.PathLike[str]
ToolSource = StrPath | Callable[..., Any] | dict[str, Any]
_P = ParamSpec("_P")
_T = TypeVar("_T")


async def arun(
    suites: StrPath | Sequence[StrPath] = "selection",
    *,
    model: str | Model = DEFAULT_MODEL,
    tools: ToolSource | Sequence[ToolSource] = (),
    strategy: StrPath = "none",
    out: StrPath | None = None,
    checks: Check | Sequence[Check] = (),
    limit: int | None = None,
    sample: int | None = None,
    sample_seed: int = 0,
    categories: str | Sequence[str] = (),
    ids: str | Sequence[str] = (),
    failed_in: Run | StrPath | None = None,
    repeats: int = 1,
    concurrency: int | None = None,
    alone: int | None = None,
    curve: bool = False,
    execute: bool = False,
    sampling: Sampling | None = None,
    options: ModelOptions | None = None,
) -> Run:
    """Runs built-in suites or case files against a model, stores the run, and returns it.

    `tools` takes tool sources, typed functions and tool definitions; none is executed. `checks` are called as
    `check(trial, case)` on each trial that passes all else. Raises InputError for bad input, before any model loads,
    and RunStopped for an error that every case would meet. Other errors are trials, in `Run.errors`.
    """
    _require_at_least(1, limit=limit, sample=sample, repeats=repeats, concurrency=concurrency)
    _require_at_least(0, alone=alone, sample_seed=sample_seed)
    if not isinstance(model, str) and not (hasattr(model, "complete") and hasattr(model, "capabilities")):
        raise InputError("model must be a spec, or an object with `capabilities` and `async complete(request)`.")
    if not all(map(callable, _listed(checks))):
        raise InputError("checks must be functions, which are called as check(trial, case).")
    earlier = failed_in.folder if isinstance(failed_in, Run) else Path(failed_in) if failed_in else None
    settings = RunSettings(
        model=model,
        options=options or ModelOptions(),
        strategy=load_strategy(os.fspath(strategy)),
        sampling=sampling or Sampling(),
        selection=Selection(_listed(categories), _listed(ids), earlier, sample, sample_seed, limit),
        repeats=repeats,
        checks=_listed(checks),
        concurrency=concurrency,
        alone=alone,
    )
    names = [os.fspath(suite) for suite in _listed(suites)]
    if not names:
        raise InputError("suites is empty. Name a built-in suite or a case file.")
    cases = select(await load_cases(names, await _catalogue(_listed(tools)), execute=execute), settings.selection)
    folder = Path(out) if out else await default_folder(cases, settings)
    runs = await run_folders({folder: cases, **(curve_folders(cases, folder) if curve else {})}, settings)
    return runs[0]


def _blocking(work: Callable[_P, Coroutine[Any, Any, _T]]) -> Callable[_P, _T]:
    def run(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        """`arun`, waited for. It also works where an event loop is already running, as in a notebook."""
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            wait: Callable[[Coroutine[Any, Any, _T]], _T] = asyncio.run
        else:
            wait = _in_thread
        return wait(work(*args, **kwargs))

    run.__wrapped__ = work  # type: ignore[attr-defined]  # So that help() shows the parameters.
    run.__qualname__ = run.__name__
    return run


run = _blocking(arun)


def compare(a: Run | StrPath, b: Run | StrPath) -> Comparison:
    """How `b` differs from `a`, case by case. Each is a run or its folder."""
    first, second = (run if isinstance(run, Run) else load_run(Path(run)) for run in (a, b))
    return comparison.compare(first, second)


def _in_thread(work: Coroutine[Any, Any, _T]) -> _T:
    """The caller's loop cannot be entered twice. An interrupt cancels the work, which frees the run folder."""
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    loop = runner.get_loop()
    task = loop.create_task(work)

    def finish() -> _T:
        with runner:
            return loop.run_until_complete(task)

    with ThreadPoolExecutor(1) as thread:
        try:
            return thread.submit(finish).result()
        finally:
            with suppress(RuntimeError):  # The loop has closed, so the work is over.
                loop.call_soon_threadsafe(task.cancel)


async def _catalogue(sources: list[ToolSource]) -> Catalogue | tuple[()]:
    if not sources:
        return ()
    named = [os.fspath(source) for source in sources if isinstance(source, str | os.PathLike)]
    functions = [source for source in sources if callable(source)]
    definitions = [source for source in sources if not (callable(source) or isinstance(source, str | os.PathLike))]
    tools = [
        *(await load_catalogue(named) if named else ()),
        *(python_toolbox(functions).tools if functions else ()),
        *(read_tools(definitions, "tools") if definitions else ()),
    ]
    names = [tool.name for tool in tools]
    if len(set(names)) < len(names):
        raise InputError(f"tools: two tools are named '{max(names, key=names.count)}'. Rename one.")
    return Catalogue(tools)


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | dict) else [value]


def _require_at_least(least: int, **numbers: object) -> None:
    for name, number in numbers.items():
        if number is not None and (not isinstance(number, int) or isinstance(number, bool) or number < least):
            raise InputError(f"{name} must be a whole number of at least {least}, not {number!r}.")
