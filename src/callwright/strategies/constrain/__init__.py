"""`constrain`: only real names and schema-valid arguments."""

from typing import Literal

from callwright.core.model import Model
from callwright.strategies.layer import BuildContext, LayerSettings


class ConstrainSettings(LayerSettings):
    when: Literal["invalid", "always", "never"] = "invalid"
    """When to use a grammar. `always` fixes the order of keys, which can cost a small model arguments."""

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        from callwright.strategies.constrain.layer import Constrain

        return Constrain(model, use_grammar=self.when != "never")

    def wrap_bare(self, model: Model) -> Model:
        """The grammar of `always` stands next to the model, so that it holds the tools that other layers leave."""
        from callwright.strategies.constrain.layer import AlwaysConstrain

        return AlwaysConstrain(model) if self.when == "always" else model
