"""`repair`: mend what can be mended, ask again about the rest, and nudge a model that did not act."""

from pydantic import Field

from callwright.core.model import Model
from callwright.strategies.layer import LayerSettings, Surroundings


class RepairSettings(LayerSettings):
    mend: bool = True
    """Mend syntax, types, spare arguments and near-miss names, which costs no request."""
    retries: int = Field(default=2, ge=0, le=10)
    """The most further requests for one reply, nudges included."""
    nudge: bool = True
    """Ask once more after a deflection or an empty reply."""

    async def wrap(self, model: Model, surroundings: Surroundings) -> Model:
        from callwright.strategies.repair.layer import Repair

        return Repair(model, self)
