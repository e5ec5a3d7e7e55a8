"""`constrain`: only real names and schema-valid arguments."""

from typing import Literal

from callwright.core.model import Model
from callwright.strategies.layer import LayerSettings, Surroundings


class ConstrainSettings(LayerSettings):
    when: Literal["invalid", "always"] = "invalid"
    """`invalid` asks freely first, since a grammar fixes the order of keys and can cost a small model arguments."""

    async def wrap(self, model: Model, surroundings: Surroundings) -> Model:
        from callwright.strategies.constrain.layer import Constrain

        return Constrain(model, always=self.when == "always")
