"""`choose`: pick the tool first, then ask for its arguments with that tool's schema alone."""

from pydantic import Field

from callwright.core.model import Model
from callwright.strategies.layer import LayerSettings, Surroundings


class ChooseSettings(LayerSettings):
    retrieval_weight: float = Field(default=1.0, ge=0)
    """How much `retrieve`'s scores count beside the model's likelihoods, as a multiple of the fitted weight."""

    async def wrap(self, model: Model, surroundings: Surroundings) -> Model:
        from callwright.strategies.choose.by_likelihood import ChooseByLikelihood
        from callwright.strategies.choose.by_name import ChooseByName

        return ChooseByLikelihood(model, self.retrieval_weight) if model.capabilities.scoring else ChooseByName(model)
