"""`hf:` models, run in this process by the engine."""

import asyncio
import os
import sys
import threading
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Future
from contextlib import asynccontextmanager
from dataclasses import replace
from importlib.metadata import version
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeVar

from callwright.core.errors import InputError
from callwright.core.model import Capabilities, LayerVector, Model, Projection, Reply, Request, ToolScores
from callwright.models.adapter import BASE_FINGERPRINT, GENERAL_ADAPTER
from callwright.models.backends.options import ModelOptions
from callwright.models.backends.weights import local_facts
from callwright.models.dialects import read_reply
from callwright.models.dialects.prompting import in_prompt

if TYPE_CHECKING:
    from callwright.models.engine.chat import ChatEngine

_NEEDED = ("torch", "transformers", "llguidance", "peft")
# The engine packs whatever is in flight, and wide steps use the cores best.
_CONCURRENCY = 128

_T = TypeVar("_T")


class LocalModel:
    def __init__(self, engine: "ChatEngine", earlier_peak: int | None) -> None:
        self._engine, self._earlier_peak = engine, earlier_peak

    @property
    def capabilities(self) -> Capabilities:
        template = self._engine.template
        return Capabilities(
            native_tools=template.takes_tools,
            grammar=True,
            scoring=template.takes_tools and template.syntax is not None,
            concurrency=_CONCURRENCY,
            context=self._engine.context,
            active_parameters=self._engine.active_parameters,
            # The peak is the process's, so one from before, such as a training's, says nothing about this model.
            memory_bytes=peak if (peak := _peak_memory()) != self._earlier_peak else None,
            dtype=self._engine.dtype,
            fingerprint=self._engine.fingerprint,
            adaptable=self._engine.adaptable,
        )

    async def complete(self, request: Request) -> Reply:
        completion = await self._engine.complete(request)
        message = {"role": "assistant", "content": completion.text}
        finish_reason = "length" if completion.truncated else "stop"
        reply = read_reply(message, finish_reason, request.tools, expect_native=False, request=request)
        return replace(reply, usage=completion.usage)

    async def score_tools(self, request: Request, names: Sequence[str]) -> ToolScores:
        return await self._engine.score_tools(request, names)

    async def project(self, request: Request, onto: LayerVector) -> Projection:
        return await self._engine.project(request, onto)

    async def score_prompted_tools(self, request: Request, names: Sequence[str]) -> ToolScores:
        """As `score_tools`, with the tools in the prompt as `--tool-format json` puts them."""
        from callwright.models.engine.template import CallSyntax

        syntax = CallSyntax('<tool_call>{"name": "', "<tool_call>", '",', None, "", None)
        return await self._engine.score_tools(in_prompt(request, "json"), names, syntax)


@asynccontextmanager
async def open_local(name: str, options: ModelOptions) -> AsyncIterator[Model]:
    earlier_peak = _peak_memory()
    engine = await _in_background(lambda: _start(name, options))
    try:
        yield LocalModel(engine, earlier_peak)
    finally:
        engine.close()


def require_engine(name: str) -> None:
    """To be called before torch is imported."""
    if missing := [package for package in _NEEDED if not _installed(package)]:
        raise InputError(
            f"hf:{name} runs in this process, which needs {', '.join(missing)}. Install the 'local' extra "
            "(pip install 'callwright[local]', or pip install '.[local]' in a clone), "
            "or name a server, such as --model ollama:llama3.2:3b."
        )
    # Read when torch loads. By default a waiting thread spins for milliseconds, on a core that a busy machine needs.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")


def _start(name: str, options: ModelOptions) -> "ChatEngine":
    require_engine(name)
    from callwright.models.engine.chat import ChatEngine
    from callwright.models.engine.loading import load
    from callwright.models.engine.prefix_store import PrefixStore

    loaded = load(name, options.device, options.dtype, exact=False)
    weights = local_facts(name)
    identity = (weights, loaded.dtype, loaded.cache_dtype, *map(version, ("callwright", "transformers")))
    store = PrefixStore(repr(identity)) if all(weights.values()) else None
    adapter = GENERAL_ADAPTER if loaded.fingerprint == BASE_FINGERPRINT else None
    return ChatEngine(loaded, int(options.memory_gb * 1e9), options.context, options.progress, store, adapter)


def _installed(package: str) -> bool:
    try:
        return find_spec(package) is not None
    except (ImportError, ValueError):
        return False


async def _in_background(work: Callable[[], _T]) -> _T:
    """Like `asyncio.to_thread`, but Ctrl-C need not wait for a download to end."""
    future: Future[_T] = Future()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)


def _peak_memory() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
