"""`retrieve`: offer the model only the tools that fit the request."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from callwright.core.model import Model, Reply, Request
from callwright.files import read_data
from callwright.models.selector import BASE_ENCODER
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, may_call, noted
from callwright.strategies.turns import current_turn

_UNSURE = 0.25
"""The probability left outside a shortlist at which it is made longer."""
_LONGEST = 3
"""As a multiple of `top_k`."""


class RetrieveSettings(LayerSettings):
    top_k: int = Field(default=8, ge=1)
    """How many tools to offer."""
    embedder: str = Field(default=BASE_ENCODER, min_length=1)
    """Another than the default is a hub name or a folder, with `tokenizer.json` and `onnx/model.onnx`."""
    examples: dict[str, list[str]] = Field(default_factory=dict)
    """Example requests by tool name, or the path of a YAML or JSON case file to take them from."""
    no_call_examples: list[str] = Field(default_factory=list)
    """Example messages that want none of the tools."""

    @field_validator("examples", mode="before")
    @classmethod
    def _from_case_file(cls, value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            return value
        data = read_data((info.context or {}).get("folder", Path()) / value)
        cases = data.get("cases") if isinstance(data, dict) else data
        examples: dict[str, list[str]] = {}
        for step in _steps(cases):
            wanted = step["expect"].get("tool") or []
            for name in wanted if isinstance(wanted, list) else [wanted]:
                examples.setdefault(str(name), []).append(step["prompt"])
        if not examples:
            raise ValueError(f"{value} holds no case with a 'prompt' and an expected 'tool'")
        return examples

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        return Retrieve(model, self.top_k)


class Retrieve(Layer):
    """A shortlist is no wall: a call to any other tool of the catalogue passes, and is on offer from then on."""

    def __init__(self, model: Model, top_k: int) -> None:
        super().__init__(model)
        self._top_k = top_k

    async def complete(self, request: Request) -> Reply:
        if not may_call(request) or (decision := request.decision) is None:
            return await self.model.complete(request)
        names = request.tools.names  # Few tools stay in their own order, which keeps the prompt's prefix.
        if len(names) > self._top_k:
            ranked, count = [name for name in decision.tools if name in request.tools], self._top_k
            while (
                count < _LONGEST * self._top_k
                and decision.call * sum(map(decision.tools.__getitem__, ranked[count:])) > _UNSURE
            ):
                count += 1
            names = with_called(ranked[:count], request)
        reply = await self.model.complete(replace(request, tools=request.tools.only(names)))
        return noted(reply, "retrieve", "shortlisted", tools=names)


def with_called(names: list[str], request: Request) -> list[str]:
    """With the tools that were called since the user last spoke."""
    called = (call.name for call in current_turn(request.messages).calls if call.name in request.tools)
    return list(dict.fromkeys([*names, *called]))


def _steps(cases: Any) -> list[dict[str, Any]]:
    """The lone cases, and the steps of the chains."""
    steps = [step for case in _mappings(cases) for step in (case, *_mappings(case.get("steps")))]
    return [step for step in steps if "prompt" in step and isinstance(step.get("expect"), dict)]


def _mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
