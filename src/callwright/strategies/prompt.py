"""`prompt`: rules, examples and rewritten descriptions."""

import json
import logging
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, JsonValue, StringConstraints, model_validator

from callwright.core.errors import did_you_mean
from callwright.core.model import Model, Reply, Request
from callwright.core.tools import Catalogue
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, may_call, noted
from callwright.strategies.messages import with_system_words

DEFAULT_RULES = (
    "When a tool can do what the user asks, call it. Do not only describe the call.",
    "When no tool fits, or none is needed, answer in plain words.",
    "Choose the most specific tool, and use its exact name.",
    "Take arguments from the user's words and from earlier results. Never invent a value.",
)

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

_log = logging.getLogger(__name__)


class FewShotExample(BaseModel):
    model_config = LayerSettings.model_config

    prompt: Words
    tool: Words | None = None
    """Without one, the example shows a request that needs no call."""
    args: dict[str, JsonValue] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_tool_for_args(self) -> Self:
        if self.args and not self.tool:
            raise ValueError("'args' needs a 'tool'")
        return self

    def __str__(self) -> str:
        arguments = f" with {json.dumps(self.args, ensure_ascii=False)}" if self.args else ""
        return f'For "{self.prompt}", ' + (f"call {self.tool}{arguments}." if self.tool else "call no tool.")


class PromptSettings(LayerSettings):
    rules: list[Words] = Field(default_factory=list)
    """Sentences for the system prompt. With no setting at all, a few general ones."""
    examples: list[FewShotExample] = Field(default_factory=list)
    descriptions: dict[str, Words] = Field(default_factory=dict)
    """New descriptions, by tool name."""

    @model_validator(mode="before")
    @classmethod
    def _default_rules(cls, data: Any) -> Any:
        """Any setting switches them off, so that a run measures one change."""
        return {"rules": list(DEFAULT_RULES)} if data == {} else data

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        return AddedPrompt(model, self)


class AddedPrompt(Layer):
    """What it adds depends on the catalogue alone, so requests go on sharing their prefix."""

    def __init__(self, model: Model, settings: PromptSettings) -> None:
        super().__init__(model)
        self._settings = settings
        self._prepared = lru_cache(maxsize=16)(self._prepare)
        self._warned: set[str] = set()

    async def complete(self, request: Request) -> Reply:
        if not may_call(request):
            return await self.model.complete(request)
        guide, tools, counts = self._prepared(request.tools)
        reply = await self.model.complete(
            replace(request, messages=with_system_words(request.messages, guide), tools=tools)
        )
        return noted(reply, "prompt", "rewrote", **counts) if any(counts.values()) else reply

    def _prepare(self, tools: Catalogue) -> tuple[str, Catalogue, dict[str, int]]:
        rules, descriptions = self._settings.rules, self._settings.descriptions
        named = {*descriptions, *(example.tool for example in self._settings.examples if example.tool)}
        for name in sorted(named - set(tools.names) - self._warned):
            self._warned.add(name)
            _log.warning("prompt: '%s' is not offered, so it is left out.%s", name, did_you_mean(name, tools.names))
        examples = [example for example in self._settings.examples if not example.tool or example.tool in tools]
        parts = (("Rules:", rules), ("Examples:", examples))
        guide = "\n\n".join("\n- ".join([title, *map(str, lines)]) for title, lines in parts if lines)
        described = Catalogue(replace(t, description=descriptions.get(t.name, t.description)) for t in tools)
        rewritten = sum(name in tools for name in descriptions)
        return guide, described, {"rules": len(rules), "examples": len(examples), "descriptions": rewritten}
