"""Strategies: fixes that wrap a model and are a model, so that what was measured is what is served."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from callwright.backends.options import ModelOptions
from callwright.core.errors import InputError
from callwright.core.model import Model


class Strategy:
    def describe(self) -> dict[str, Any]:
        return {"name": "none"}

    @asynccontextmanager
    async def wrap(self, model: Model, options: ModelOptions) -> AsyncIterator[Model]:
        yield model


def load_strategy(name_or_file: str) -> Strategy:
    if name_or_file != "none":
        raise InputError(f"There is no strategy '{name_or_file}'. Use 'none'.")
    return Strategy()
