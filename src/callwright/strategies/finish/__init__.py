"""`finish`: carry a request through all its steps, where a small model stops after one or writes before it has read."""

import asyncio

from pydantic import Field

from callwright.core.model import Model
from callwright.strategies.layer import LayerSettings, Surroundings
from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.retrieve import RetrieveSettings


class FinishSettings(LayerSettings):
    retries: int = Field(default=2, ge=0, le=10)
    """Further tries at a step whose tool failed."""
    look_first: bool = False
    """Look up an id that nobody gave even for a request of one step, in place of sending the model's guess."""

    async def wrap(self, model: Model, surroundings: Surroundings) -> Model:
        from callwright.strategies.finish.layer import Finish
        from callwright.strategies.matching.matcher import load_matcher

        named = (inner.embedder for inner in surroundings.inner if isinstance(inner, RetrieveSettings))
        return Finish(model, await asyncio.to_thread(load_matcher, next(named, DEFAULT_EMBEDDER)), self)
