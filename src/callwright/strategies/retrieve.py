"""`retrieve`: offer the model only the tools that fit the request."""

import asyncio
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from callwright.core.model import Model
from callwright.files import read_data
from callwright.strategies.layer import BuildContext, LayerSettings
from callwright.strategies.matching import DEFAULT_EMBEDDER


class RetrieveSettings(LayerSettings):
    top_k: int = Field(default=8, ge=1)
    """How many tools to offer."""
    embedder: str = Field(default=DEFAULT_EMBEDDER, min_length=1)
    """A hub name or a folder, with `tokenizer.json` and `onnx/model.onnx`."""
    examples: dict[str, list[str]] = Field(default_factory=dict)
    """Example requests by tool name, or the path of a YAML or JSON case file to take them from."""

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
        from callwright.strategies.matching.matcher import load_matcher
        from callwright.strategies.matching.shortlist import Retrieve

        return Retrieve(model, await asyncio.to_thread(load_matcher, self.embedder), self.top_k, self.examples)


def _steps(cases: Any) -> list[dict[str, Any]]:
    """The lone cases, and the steps of the chains."""
    steps = [step for case in _mappings(cases) for step in (case, *_mappings(case.get("steps")))]
    return [step for step in steps if "prompt" in step and isinstance(step.get("expect"), dict)]


def _mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
