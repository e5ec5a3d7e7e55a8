"""Tools in the prompt, for models and endpoints without tool support."""

from dataclasses import replace
from typing import Literal, cast

from callwright.core.model import Capabilities, LayerVector, Model, Projection, Reply, Request, Scorer
from callwright.models.dialects import read_reply
from callwright.models.dialects.prompting import in_prompt


class PromptedModel:
    def __init__(self, model: Model, tool_format: Literal["bracket", "json"]) -> None:
        self._model = model
        self._format: Literal["bracket", "json"] = tool_format

    @property
    def capabilities(self) -> Capabilities:
        return replace(self._model.capabilities, native_tools=False, scoring=False)

    async def complete(self, request: Request) -> Reply:
        plain = await self._model.complete(in_prompt(request, self._format))
        reply = read_reply(plain.raw, plain.finish_reason, request.tools, expect_native=False, request=request)
        return replace(reply, usage=plain.usage, notes=plain.notes)

    async def project(self, request: Request, onto: LayerVector) -> Projection:
        return await cast(Scorer, self._model).project(in_prompt(request, self._format), onto)
