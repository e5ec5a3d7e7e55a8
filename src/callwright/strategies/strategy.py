"""A stack of strategies, as `strategy.yaml` holds it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator

from callwright.core.model import Model
from callwright.models.backends.options import ModelOptions
from callwright.strategies.choose import ChooseSettings
from callwright.strategies.constrain import ConstrainSettings
from callwright.strategies.finish import FinishSettings
from callwright.strategies.gate import GateSettings
from callwright.strategies.ground import GroundSettings
from callwright.strategies.layer import LayerSettings, Surroundings
from callwright.strategies.plan import PlanSettings
from callwright.strategies.prompt import PromptSettings
from callwright.strategies.repair import RepairSettings
from callwright.strategies.retrieve import RetrieveSettings
from callwright.strategies.steer import SteerSettings

LAYERS = ("plan", "prompt", "repair", "finish", "ground", "retrieve", "gate", "choose", "constrain", "steer")
"""From the outermost to the one next to the model. The order is fixed, whatever a file's is."""


class Strategy(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[1] = 1
    name: str = "none"
    plan: PlanSettings | None = None
    prompt: PromptSettings | None = None
    repair: RepairSettings | None = None
    finish: FinishSettings | None = None
    ground: GroundSettings | None = None
    retrieve: RetrieveSettings | None = None
    gate: GateSettings | None = None
    choose: ChooseSettings | None = None
    constrain: ConstrainSettings | None = None
    steer: SteerSettings | None = None

    @field_validator("gate")
    @classmethod
    def _one_embedder(cls, gate: GateSettings | None, info: ValidationInfo) -> GateSettings | None:
        if gate and (retrieve := info.data.get("retrieve")) and "embedder" not in gate.model_fields_set:
            return gate.model_copy(update={"embedder": retrieve.embedder})
        return gate

    @property
    def layers(self) -> dict[str, LayerSettings]:
        return {name: settings for name in LAYERS if (settings := getattr(self, name, None)) is not None}

    @property
    def directions(self) -> list[str]:
        """The direction files that it names."""
        return [layer.direction for layer in (self.steer, self.gate) if layer and layer.direction]

    def describe(self) -> dict[str, Any]:
        """Every setting, defaults included, so that it means the same in a later release."""
        layers = {name: settings.model_dump(mode="json") for name, settings in self.layers.items()}
        return {"format": self.format, "name": self.name, **layers}

    def as_begun(self, stored: object) -> "Strategy":
        """`auto` has gained layers. Work that began under the first `auto`, as `stored` describes, goes on under it."""
        first = self.model_copy(update={"finish": None, "ground": None})
        return first if "auto" in self.name.split("+") and first.describe() == stored else self

    @asynccontextmanager
    async def wrap(self, model: Model, options: ModelOptions) -> AsyncIterator[Model]:
        async with AsyncExitStack() as resources:
            surroundings = Surroundings(options, model, resources)
            for settings in reversed(self.layers.values()):
                model = await settings.wrap(model, surroundings)
                surroundings = replace(surroundings, inner=(*surroundings.inner, settings))
            yield model
