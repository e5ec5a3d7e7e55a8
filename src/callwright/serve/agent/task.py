"""One task from start to end: its tools, its model and its transcript."""

import asyncio
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from importlib import metadata
from pathlib import Path
from typing import Any

from callwright.core.errors import CallwrightError
from callwright.core.messages import Message
from callwright.core.model import Sampling
from callwright.core.tools import Toolbox
from callwright.models.backends import ModelOptions, open_model, parse_spec
from callwright.serve.agent.loop import Agent, Ending, Limits
from callwright.serve.agent.permission import Ask, Permission
from callwright.serve.agent.transcript import FORMAT, Event, Transcript, known_secrets
from callwright.strategies import Strategy
from callwright.tools import open_toolbox, shown

SYSTEM = "You are an assistant. Use a tool when the task needs one, and answer from its results."


@dataclass(frozen=True, slots=True)
class AgentSettings:
    model: str
    options: ModelOptions
    strategy: Strategy
    sampling: Sampling
    tools: Sequence[str]
    allow: Sequence[str]
    limits: Limits
    folder: Path
    system: str | None = None
    allow_read_only: bool = False


async def carry_out(
    task: str, settings: AgentSettings, ask: Ask | None, show: Callable[[Event], None]
) -> tuple[Ending, Path]:
    """How it ended, and the transcript's path. Meant to be the main task of its event loop, which it takes over."""
    _make_stoppable()
    secrets = known_secrets(settings.model, settings.options, settings.tools)
    async with open_toolbox(settings.tools) as toolbox:
        permission = Permission(toolbox.tools, settings.allow, ask, read_only=settings.allow_read_only)
        transcript = Transcript(settings.folder, secrets, show)
        system = settings.system
        if system is None:
            system = f"{SYSTEM}\n\nThe current date and time is {datetime.now().astimezone():%A, %Y-%m-%dT%H:%M%z}."
        transcript.record("start", **_description(settings, toolbox), system=system, task=task)
        opening = [Message("system", system)] * bool(system) + [Message("user", task)]
        try:
            async with (
                open_model(settings.model, settings.options) as bare,
                settings.strategy.wrap(bare, settings.options) as model,
            ):
                agent = Agent(model, toolbox, permission, settings.sampling, settings.limits, transcript.record)
                ending = await agent.run(opening)
        except CallwrightError as error:
            ending = Ending("error", str(error), error.exit_status)
        except asyncio.CancelledError:
            ending = Ending("interrupted", "Interrupted.")
        transcript.record("end", status=ending.status, text=ending.text)
    return replace(ending, text=transcript.hide(ending.text)), transcript.path


def _description(settings: AgentSettings, toolbox: Toolbox) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": metadata.version("callwright"),
        "model": parse_spec(settings.model).shown,
        "tool_format": settings.options.tool_format,
        "strategy": settings.strategy.describe(),
        "sampling": asdict(settings.sampling),
        "limits": asdict(settings.limits),
        "sources": [shown(source) for source in settings.tools],
        "allow": settings.allow,
        "allow_read_only": settings.allow_read_only,
        "tools": toolbox.tools.to_openai(),
    }


class _DaemonThreads(ThreadPoolExecutor):
    """The usual pool is waited for at exit, so a Python tool that hangs would outlast the time limit."""

    def submit(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work(*args, **kwargs))
                except BaseException as error:
                    future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return future


def _make_stoppable() -> None:
    loop = asyncio.get_running_loop()
    loop.set_default_executor(_DaemonThreads())
    if main := asyncio.current_task():
        with suppress(NotImplementedError, RuntimeError):  # On Windows, and off the main thread.
            loop.add_signal_handler(signal.SIGTERM, main.cancel)
