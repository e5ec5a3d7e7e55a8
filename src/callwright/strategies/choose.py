"""`choose`: where the selector is sure, offer only the tool or two that it is sure of. No call is forced."""

from dataclasses import replace
from itertools import accumulate

from pydantic import Field

from callwright.core.model import Model, Reply, Request
from callwright.strategies.adapter import AdapterSettings
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, may_call, noted
from callwright.strategies.retrieve import with_called

_TINY = 1_000_000_000
TINY_COVERAGE, _COVERAGE = 0.6, 0.99
"""Only a tiny model chooses worse than the selector."""
_FEW_TOOLS = 4
_WIDER, _SURE_MARGIN = 3, 0.0
"""How many tools are offered where the model's margin for a call to the likeliest is below this."""


class ChooseSettings(LayerSettings):
    retrieval_weight: float = Field(default=1.0, ge=0)
    """How much the selector's scores count. Higher offers fewer tools, and 0 leaves the choice to the model."""
    coverage: float | None = Field(default=None, gt=0, le=1)
    """The probability that the offered tools must hold. By default 0.6 for a model known to be under 1B, else 0.99."""

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        is_tiny = (model.capabilities.active_parameters or model.capabilities.parameters or _TINY) < _TINY
        adapted = model.capabilities.adaptable and any(isinstance(layer, AdapterSettings) for layer in context.inner)
        coverage = self.coverage or (TINY_COVERAGE if is_tiny else _COVERAGE)
        return Choose(model, self.retrieval_weight, coverage, widens=adapted)


class Choose(Layer):
    def __init__(self, model: Model, weight: float, coverage: float, *, widens: bool = False) -> None:
        super().__init__(model)
        self._widens = widens
        self._weight = weight
        self._coverage = coverage

    async def complete(self, request: Request) -> Reply:
        decision = request.decision
        if (
            not (may_call(request) and decision and self._weight)
            or decision.after_result
            or len(request.tools) <= _FEW_TOOLS
        ):
            return await self.model.complete(request)
        ranked = [name for name in decision.tools if name in request.tools]
        totals = list(
            accumulate((decision.tools[name] / (decision.tools[ranked[0]] or 1)) ** self._weight for name in ranked)
        )
        count = 1 + sum(total < self._coverage * totals[-1] for total in totals)
        narrow = replace(request, tools=request.tools.only(ranked[:count]))
        if self._widens and count < _WIDER and not _answers_the_model(request) and await self._holds_back(narrow):
            count = _WIDER
        names = with_called(ranked[:count], request)
        reply = await self.model.complete(replace(request, tools=request.tools.only(names)))
        return noted(reply, "choose", "chose", tools=names)

    async def _holds_back(self, request: Request) -> bool:
        """The adapted model has learned to open no call where a value or a condition must first be looked up.

        The reply's own pass finds this prompt in the cache, so asking costs one token.
        """
        margin = (await super().score_tools(request, ())).margin
        return margin is not None and margin < _SURE_MARGIN


def _answers_the_model(request: Request) -> bool:
    """The model replied to the user's last message in words alone. Holding back then heeds a "no", or asks on."""
    roles = [message.role for message in request.messages]
    return roles[-3:] == ["user", "assistant", "user"]
