"""A stack of strategies, as `strategy.yaml` holds it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from typing import Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    PrivateAttr,
    ValidationError,
    model_validator,
)

from callwright.core.errors import InputError
from callwright.core.model import Model
from callwright.files.faults import fault_from
from callwright.models.backends.options import ModelOptions
from callwright.strategies.adapter import AdapterSettings
from callwright.strategies.choose import ChooseSettings
from callwright.strategies.constrain import ConstrainSettings
from callwright.strategies.fallback import FallbackSettings
from callwright.strategies.finish import FinishSettings
from callwright.strategies.gate import GateSettings
from callwright.strategies.ground import GroundSettings
from callwright.strategies.layer import BuildContext, LayerSettings
from callwright.strategies.migration import migrated
from callwright.strategies.plan import PlanSettings
from callwright.strategies.presets import PRESETS, auto_for, explain_auto
from callwright.strategies.prompt import PromptSettings
from callwright.strategies.repair import RepairSettings
from callwright.strategies.retrieve import RetrieveSettings
from callwright.strategies.selection import Select
from callwright.strategies.steer import SteerSettings

LAYERS = (
    "plan",
    "prompt",
    "finish",
    "ground",
    "fallback",
    "constrain",
    "repair",
    "retrieve",
    "gate",
    "choose",
    "steer",
    "adapter",
)
"""From the outermost to the one next to the model. The order is fixed, whatever a file's is."""


class Strategy(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[4] = 4
    name: str = "none"
    plan: PlanSettings | None = None
    prompt: PromptSettings | None = None
    repair: RepairSettings | None = None
    finish: FinishSettings | None = None
    ground: GroundSettings | None = None
    fallback: FallbackSettings | None = None
    retrieve: RetrieveSettings | None = None
    gate: GateSettings | None = None
    choose: ChooseSettings | None = None
    constrain: ConstrainSettings | None = None
    steer: SteerSettings | None = None
    adapter: AdapterSettings | None = None

    _names: tuple[str, ...] = PrivateAttr(())
    """The names that it was made from, while `auto` among them waits for its model."""

    @classmethod
    def named(cls, names: Sequence[str], model: str = "") -> "Strategy":
        """From presets and layers. Without a model's spec, `auto` is `safe`."""
        layers: dict[str, Any] = {}
        for name in sorted(names, key=lambda name: name in LAYERS):
            layers |= PRESETS.get(auto_for(model) if name == "auto" else name, {name: {}})
        strategy = cls.model_validate({"name": "+".join(names), **layers})
        strategy._names = tuple(names) if "auto" in names and not model else ()
        return strategy

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, data: Any) -> Any:
        return migrated(data) if isinstance(data, dict) else data

    @property
    def layers(self) -> dict[str, LayerSettings]:
        return {name: settings for name in LAYERS if (settings := getattr(self, name, None)) is not None}

    @property
    def selector(self) -> RetrieveSettings | None:
        """The selector's settings, where a layer needs it."""
        if self.retrieve:
            return self.retrieve
        if self.gate and not self.gate.direction:
            return RetrieveSettings(embedder=self.gate.embedder)
        return RetrieveSettings() if self.choose or self.fallback else None

    def with_fallback(self, model: str | None) -> "Strategy":
        """A threshold that it has already stays."""
        if model is None:
            return self
        try:
            settings = FallbackSettings.model_validate({**dict(self.fallback or ()), "model": model})
        except ValidationError as error:
            raise InputError(f"--fallback: {fault_from(error, FallbackSettings).problem}") from None
        return self.model_copy(update={"fallback": settings})

    @property
    def directions(self) -> list[str]:
        """The direction files that it names."""
        return [layer.direction for layer in (self.steer, self.gate) if layer and layer.direction]

    def describe(self) -> dict[str, Any]:
        """Every setting, defaults included, so that it means the same in a later release."""
        layers = {name: settings.model_dump(mode="json") for name, settings in self.layers.items()}
        # With no layers it means what it always has, so runs of the bare model resume across formats.
        return {"format": self.format if layers else 1, "name": self.name, **layers}

    def for_model(self, model: str) -> "Strategy":
        """With `auto` settled for the model of this spec."""
        return (
            Strategy.named(self._names, model).model_copy(update={"name": self.name, "fallback": self.fallback})
            if self._names
            else self
        )

    def announce(self, model: str) -> str:
        """Which strategy this is for the model, and why."""
        layers = ", ".join(self.for_model(model).layers) or "the model as it is"
        return f"Strategy: {self.name} ({layers}). {explain_auto(model) if self._names else ''}".rstrip()

    @asynccontextmanager
    async def wrap(self, model: Model, options: ModelOptions) -> AsyncIterator[Model]:
        async with AsyncExitStack() as resources:
            context = BuildContext(options, model, resources, self.selector)
            model = self.constrain.wrap_bare(model) if self.constrain else model
            for name in reversed(LAYERS):
                if settings := self.layers.get(name):
                    model = await settings.wrap(model, context)
                    context = replace(context, inner=(*context.inner, settings))
                # Outside `repair`, so that a second try keeps the first's decision.
                if name == "fallback" and (selector := self.selector):
                    model = await Select.around(model, selector)
            yield model
