"""Tools in the prompt, for models and endpoints without tool support."""

from dataclasses import replace
from typing import Literal, cast

from callwright.core.model import Capabilities, LayerVector, Listener, Model, Projection, Reply, Request, Scorer
from callwright.models.dialects import read_reply
from callwright.models.dialects.prompting import in_prompt
from callwright.models.dialects.streaming import ProseStream


class PromptedModel:
    def __init__(self, model: Model, tool_format: Literal["bracket", "json"]) -> None:
        self._model = model
        self._format: Literal["bracket", "json"] = tool_format

    @property
    def capabilities(self) -> Capabilities:
        return replace(self._model.capabilities, native_tools=False, scoring=False, adaptable=False)

    async def complete(self, request: Request) -> Reply:
        plain = await self._model.complete(replace(in_prompt(request, self._format), listener=_prose_only(request)))
        reply = read_reply(plain.raw, plain.finish_reason, request.tools, expect_native=False, request=request)
        return replace(reply, usage=plain.usage, notes=plain.notes, extra=plain.extra)

    async def project(self, request: Request, onto: LayerVector) -> Projection:
        return await cast(Scorer, self._model).project(in_prompt(request, self._format), onto)


def _prose_only(request: Request) -> Listener | None:
    """The model underneath is offered no tools, so it would take a call in brackets for prose."""
    if (listener := request.listener) is None:
        return None
    prose = ProseStream(listener, request.tools.names)
    return lambda kind, piece: prose.feed(piece) if kind == "text" else listener(kind, piece)
