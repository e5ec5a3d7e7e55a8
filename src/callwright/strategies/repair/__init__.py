"""`repair`: mend a broken or invalid call where its meaning is plain, and otherwise show the model its fault."""

from pydantic import Field

from callwright.core.model import Model
from callwright.strategies.layer import BuildContext, LayerSettings


class RepairSettings(LayerSettings):
    mend: bool = True
    """Mend syntax, types and near-miss names, which costs no request."""
    retries: int = Field(default=2, ge=0, le=10)
    """The most further requests for one reply, nudges included."""
    nudge: bool = True
    """Ask once more after an empty reply."""

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        from callwright.strategies.repair.layer import Repair

        return Repair(model, self)
