"""What a sweep file may say, once its spellings are settled."""

import os
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, field_validator

from callwright.measure.cases import Names
from callwright.models.backends.options import ToolFormat, ToolNames

SWEEP_FORMAT = 1

Count = Annotated[int, Field(ge=1)]
Whole = Annotated[int, Field(ge=0)]
Positive = Annotated[float, Field(gt=0)]
Amount = Annotated[float, Field(ge=0)]
Text = Annotated[str, Field(min_length=1), AfterValidator(str)]


class Part(BaseModel):
    """A value of None is not stated, and leaves the default in force."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    def stated(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class Driving(Part):
    """How to drive a model: for one model, or at the top of the file for all."""

    concurrency: Count | None = None
    alone: Whole | None = None
    timeout: Positive | None = None
    retries: Whole | None = None
    tool_format: ToolFormat | None = None
    tool_names: ToolNames | None = None
    context: Count | None = None
    device: Text | None = None
    dtype: Text | None = None
    memory_gb: Positive | None = None


class ModelEntry(Driving):
    model: Text
    name: Text | None = None
    api_key_env: Text | None = None
    """Never at the top of the file, from where one key would go to every server."""
    active_billions: Positive | None = None
    model_memory_gb: Positive | None = None
    input_price: Amount | None = None
    output_price: Amount | None = None

    @field_validator("api_key_env")
    @classmethod
    def _is_no_key(cls, name: str | None) -> str | None:
        if name and name not in os.environ and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("give the name of an environment variable, in capitals, not the key itself")
        return name


class StrategyEntry(Part):
    strategy: Text
    name: Text | None = None


class SamplingEntry(Part):
    name: Text | None = None
    preset: Text | None = None
    temperature: Amount | None = None
    top_p: Annotated[float, Field(gt=0, le=1)] | None = None
    top_k: Whole | None = None
    repetition_penalty: Positive | None = None
    seed: Whole | None = None
    max_tokens: Count | None = None
    thinking: bool | None = None


class SuiteEntry(Part):
    suite: Text
    tools: Names | None = None


class Head(Driving):
    format: Literal[1] = 1
    description: str | None = None
    models: Any = None
    strategies: Any = None
    sampling: Any = None
    suites: Any = None
    tools: Names | None = None
    out: Text | None = None
    limit: Count | None = None
    sample: Count | None = None
    sample_seed: Whole | None = None
    repeats: Count | None = None
    parallel: bool | None = None
