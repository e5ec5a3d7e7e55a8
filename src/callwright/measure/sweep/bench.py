"""Keeps a model open from one run to the next."""

import gc
from contextlib import AsyncExitStack
from dataclasses import replace

from callwright.core.errors import CallwrightError
from callwright.core.model import Capabilities, Model
from callwright.measure.runner import RunSettings
from callwright.models.backends import open_model
from callwright.strategies import Strategy
from callwright.strategies.layer import Layer


class _OwnMemory(Layer):
    """An in-process model reports the peak of the process, which says nothing of it if an earlier model set that."""

    earlier_peak = 0

    @property
    def capabilities(self) -> Capabilities:
        known = self.model.capabilities
        return known if (known.memory_bytes or 0) > self.earlier_peak else replace(known, memory_bytes=None)


class Bench:
    """Holds one model and one strategy, and opens another only when asked for another."""

    def __init__(self) -> None:
        self._model_stack, self._strategy_stack = AsyncExitStack(), AsyncExitStack()
        self._key: object = None
        self._bare: Model | CallwrightError | None = None
        self._wrapped: tuple[Strategy, Model] | None = None

    async def model_for(self, settings: RunSettings) -> Model:
        """A model that failed to load is not tried again."""
        if (key := (settings.model, replace(settings.options, progress=None))) != self._key:
            await self.close()
            self._bare, self._key = await self._open(settings), key
        if isinstance(self._bare, CallwrightError):
            raise self._bare
        assert self._bare
        if not self._wrapped or self._wrapped[0] != settings.strategy:
            await self._unwrap()
            wrapping = settings.strategy.wrap(self._bare, settings.options)
            self._wrapped = settings.strategy, await self._strategy_stack.enter_async_context(wrapping)
        return self._wrapped[1]

    async def close(self) -> None:
        await self._unwrap()
        await self._model_stack.aclose()
        in_process = isinstance(self._bare, _OwnMemory)
        if isinstance(self._bare, _OwnMemory):
            _OwnMemory.earlier_peak = self._bare.model.capabilities.memory_bytes or 0
        self._key = self._bare = None
        if in_process:
            gc.collect()  # The weights must go before the next ones come.

    async def _open(self, settings: RunSettings) -> Model | CallwrightError:
        try:
            model = await self._model_stack.enter_async_context(open_model(str(settings.model), settings.options))
        except CallwrightError as error:
            return error
        return _OwnMemory(model) if settings.in_process else model

    async def _unwrap(self) -> None:
        self._wrapped = None
        await self._strategy_stack.aclose()
