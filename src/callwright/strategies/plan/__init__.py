"""`plan`: a goal is split into steps, and each step is one call, asked for in a clean context."""

from dataclasses import replace
from typing import Any, Self

from pydantic import BaseModel, Field, field_serializer, field_validator, model_validator

from callwright.core.errors import InputError
from callwright.core.model import Model
from callwright.models.backends import ModelOptions, open_model, parse_spec
from callwright.models.backends.options import ToolFormat
from callwright.strategies.layer import BuildContext, LayerSettings
from callwright.strategies.plan.steps import PlanStep, check_names
from callwright.strategies.selection import Select


class OtherModel(BaseModel):
    """A model beside the one that `--model` names. Its spec alone will do."""

    model_config = LayerSettings.model_config

    model: str
    tool_format: ToolFormat = "native"
    api_key_env: str | None = Field(default=None, pattern=r"^[A-Za-z_]\w*$")

    @model_validator(mode="before")
    @classmethod
    def _from_spec(cls, data: Any) -> Any:
        return {"model": data} if isinstance(data, str) else data

    @field_validator("model")
    @classmethod
    def _is_spec(cls, spec: str) -> str:
        try:
            parse_spec(spec)
        except InputError as error:
            raise ValueError(str(error).removeprefix("--model: ").removesuffix(".")) from None
        return spec

    @field_serializer("model", when_used="json")
    def _without_secrets(self, spec: str) -> str:
        return parse_spec(spec).shown

    def options(self, main: ModelOptions) -> ModelOptions:
        """The main model's key, context and ways with tools are its own."""
        return replace(
            main, tool_format=self.tool_format, api_key_env=self.api_key_env, tool_names="auto", context=None
        )


class PlanSettings(LayerSettings):
    planner: OtherModel | None = None
    """Writes the steps and the answer. By default the main model, without strategies."""
    executor: OtherModel | None = None
    """Makes the calls, under the other strategies. By default the main model."""
    retries: int = Field(default=1, ge=0, le=10)
    """Further tries at a step whose tool failed."""
    replans: int = Field(default=2, ge=0, le=10)
    max_calls: int = Field(default=30, ge=1, le=1000)
    """For one goal."""
    result_chars: int = Field(default=2000, ge=100)
    """How much of one result a model is shown."""
    steps: list[PlanStep] | None = Field(default=None, min_length=1)
    """The user's own steps, in place of a planner's."""
    answer: str | dict[str, Any] | None = None
    """A template for the answer, in place of the planner's words. A mapping is sent as JSON."""

    @model_validator(mode="after")
    def _refers_to_what_exists(self) -> Self:
        if self.answer is not None and not self.steps:
            raise ValueError("'answer' needs 'steps' to take its values from")
        check_names(self.steps or [], self.answer)
        return self

    async def wrap(self, model: Model, context: BuildContext) -> Model:
        from callwright.strategies.plan.layer import Plan
        from callwright.strategies.plan.planner_executor import LabelledModel

        async def opened(other: OtherModel) -> Model:
            options = other.options(context.options)
            return await context.resources.enter_async_context(open_model(other.model, options))

        planner = await opened(self.planner) if self.planner else context.bare
        if self.executor:
            model = planner if self.executor == self.planner else await opened(self.executor)
            around = replace(context, bare=model, options=self.executor.options(context.options))
            for settings in context.inner:
                model = await settings.wrap(model, around)
            model = await Select.around(model, context.selector) if context.selector else model
        return Plan(
            LabelledModel(_label("planner", self.planner), planner),
            LabelledModel(_label("executor", self.executor), model),
            self,
        )


def _label(role: str, other: OtherModel | None) -> str:
    return f"{role} {parse_spec(other.model).shown}" if other else role
