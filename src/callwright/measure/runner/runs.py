"""From cases to stored runs. Every folder is checked before the model loads, and it loads only if needed."""

import re
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from callwright.core.errors import InputError, ModelError
from callwright.core.model import Model
from callwright.measure.cases import ReadyCase
from callwright.measure.runner.session import RunSession
from callwright.measure.runner.settings import RunSettings, describe_run, weights_of
from callwright.measure.store import Snapshot, load_info, load_run, open_writer
from callwright.measure.store.differences import weight_difference
from callwright.measure.trials import Run, RunInfo
from callwright.models.backends import open_model

RUNS = Path("runs")


async def run_cases(cases: Sequence[ReadyCase], settings: RunSettings, folder: Path) -> Run:
    """Runs the cases into a folder, or resumes them there. Raises RunStopped on an error that every case would meet."""
    (run,) = await run_folders({folder: cases}, settings)
    return run


async def run_folders(
    folders: Mapping[Path, Sequence[ReadyCase]],
    settings: RunSettings,
    tell: Callable[[str], None] | None = None,
    opened: Model | None = None,
) -> list[Run]:
    """Several runs with one loading of the model. They open in the order given, and run from last to first.

    `opened` is the model of the settings, where the caller has it open already.
    """
    weights = await weights_of(settings)
    with ExitStack() as stack:
        sessions = []
        for folder, cases in folders.items():
            snapshot = Snapshot(cases)
            writer = stack.enter_context(open_writer(folder, describe_run(settings, snapshot, weights), snapshot))
            sessions.append(RunSession(cases, settings, writer))
        if tell:
            tell("\n".join(session.outlook() for session in reversed(sessions)))
        if unfinished := [session for session in reversed(sessions) if session.pending]:
            await _work(unfinished, replace(settings, model=opened or settings.model))
        return [session.writer.run() for session in sessions]


async def _work(sessions: list[RunSession], settings: RunSettings) -> None:
    async with AsyncExitStack() as stack:
        try:
            model = await stack.enter_async_context(_opened(settings))
        except ModelError as error:
            raise sessions[0].stop_unopened(error) from None
        for session in sessions:
            await session.work(model)


@asynccontextmanager
async def _opened(settings: RunSettings) -> AsyncIterator[Model]:
    model, options = settings.model, settings.options
    async with (
        open_model(model, options) if isinstance(model, str) else nullcontext(model) as bare,
        settings.strategy.wrap(bare, options) as wrapped,
    ):
        yield wrapped


async def default_folder(cases: Sequence[ReadyCase], settings: RunSettings) -> Path:
    """An unfinished run of this very configuration, or else a new folder: a finished one may be out of date."""
    info = describe_run(settings, Snapshot(cases), await weights_of(settings))
    name = _folder_name(info)
    folders = (RUNS / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(folder for folder in folders if not folder.exists() or _is_unfinished(folder, info))


def _folder_name(info: RunInfo) -> str:
    suites = info.config["suites"]
    model = info.config["model"].partition(":")[2].partition("@")[0]
    parts = ["-".join(suites) if len(suites) < 3 else f"{len(suites)}-suites", Path(model).name]
    return "-".join(re.sub(r"[^\w.]+", "-", part)[:40].strip("-.") for part in parts)


def _is_unfinished(folder: Path, info: RunInfo) -> bool:
    with suppress(InputError):
        stored = load_info(folder)
        same = stored.config == info.config and not weight_difference(stored.weights, info.weights)
        return same and not load_run(folder).finished
    return False
