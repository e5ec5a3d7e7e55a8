"""Choosing on a server: a name under the server's grammar, then an ordinary call with that tool alone."""

import logging
from dataclasses import replace

from callwright.core.model import Model, Reply, Request
from callwright.strategies.constrain.by_schema import Rejections, StructuredCalls
from callwright.strategies.layer import Layer, noted

_log = logging.getLogger(__name__)


class ChooseByName(Layer):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._rejections = Rejections(all=not model.capabilities.grammar)
        if self._rejections.all:
            _log.warning("This model offers neither likelihoods nor a grammar, so choose leaves the choice to it.")

    async def complete(self, request: Request) -> Reply:
        if self._rejections.all or len(request.tools) == 1:
            return await self.model.complete(request)
        asker = StructuredCalls(self.model, replace(request, tool_choice="required"), self._rejections)
        remarks = [f"The part to do now: {errand.words}\n" for errand in request.relevance]
        names = [await asker.name(remark) for remark in (remarks if len(remarks) > 1 else [""])]
        if not (chosen := list(dict.fromkeys(name for name in names if name))):
            return noted(await self.model.complete(request), "choose", "fell_back", asker.spent)
        # Not `required`: the model may still decline, and some servers then write prose until the limit.
        reply = await self.model.complete(replace(request, tools=request.tools.only(chosen)))
        return noted(reply, "choose", "chose", asker.spent, tools=chosen)
