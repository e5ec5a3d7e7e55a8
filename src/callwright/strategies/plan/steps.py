"""The steps that a user writes."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from pydantic import BaseModel, Field, JsonValue, field_validator, model_serializer, model_validator

from callwright.core.errors import did_you_mean
from callwright.strategies.layer import LayerSettings
from callwright.strategies.plan.templates import RESERVED, Condition, paths_in

_NAME = r"^[A-Za-z_]\w*$"
_OF_A_CALL = ("id", "do", "tool", "args", "uses")
_OF_A_GROUP = ("for_each", "repeat", "until")


class PlanStep(BaseModel):
    """One call, or a group of `steps`, which may loop. Words alone stand for `do`."""

    model_config = LayerSettings.model_config

    id: str | None = Field(default=None, pattern=_NAME)
    """The name of its result."""
    do: str | None = Field(default=None, min_length=1)
    """What the executor is asked. Without it, `tool` is called with `args` and no model is asked."""
    tool: str | None = Field(default=None, min_length=1)
    args: dict[str, JsonValue] | None = None
    uses: list[str] | None = None
    """The results that the executor is shown. By default the latest."""
    when: list[str] = Field(default_factory=list, alias="if")
    may_fail: bool = False

    steps: list["PlanStep"] | None = Field(default=None, min_length=1)
    for_each: str | list[JsonValue] | None = None
    item: str = Field(default="item", alias="as", pattern=_NAME)
    repeat: int | None = Field(default=None, ge=1, le=1000)
    until: list[str] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, data: Any) -> Any:
        return {"do": data} if isinstance(data, str) else data

    @field_validator("when", "until", "uses", mode="before")
    @classmethod
    def _listed(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given

    @field_validator("when", "until")
    @classmethod
    def _are_conditions(cls, texts: list[str] | None) -> list[str] | None:
        for text in texts or ():
            Condition.read(text)
        return texts

    @model_validator(mode="after")
    def _is_call_or_group(self) -> Self:
        if misplaced := [key for key in (_OF_A_CALL if self.steps else _OF_A_GROUP) if getattr(self, key) is not None]:
            raise ValueError(f"'{misplaced[0]}' {'belongs on one of the' if self.steps else 'needs'} 'steps'")
        if not (self.steps or self.do or self.tool):
            raise ValueError("a step needs 'do', 'tool' or 'steps'")
        if self.args is not None and not self.tool:
            raise ValueError("'args' needs a 'tool'")
        if self.repeat and self.for_each is not None:
            raise ValueError("give 'for_each' or 'repeat', not both")
        if self.until and not self.loops:
            raise ValueError("'until' needs 'for_each', or 'repeat' with the most rounds to try")
        if isinstance(self.for_each, str) and not list(paths_in(self.for_each)):
            raise ValueError("'for_each' takes a list, or a reference to one such as '{{ found.files }}'")
        if self.id in RESERVED or self.item in RESERVED:
            raise ValueError(f"these names are taken: {', '.join(RESERVED)}")
        return self

    @model_serializer(mode="wrap")
    def _as_written(self, fields_of: Any) -> dict[str, Any]:
        keys = {name: field.alias or name for name, field in type(self).model_fields.items()}
        return {keys.get(name, name): value for name, value in fields_of(self).items() if value is not None}

    @property
    def loops(self) -> bool:
        return self.repeat is not None or self.for_each is not None


def check_names(steps: Sequence[PlanStep], answer: object) -> None:
    """Raises ValueError for a reference to something that no earlier step gives."""
    known = {"goal"}
    _check_steps(steps, known)
    _check(paths_in(answer), known)


def _check_steps(steps: Sequence[PlanStep], known: set[str]) -> None:
    for step in steps:
        _check([*_paths_of(step.when), *paths_in([step.do, step.args, step.for_each]), *(step.uses or ())], known)
        known |= {"round"} if step.loops else set()
        known |= {step.item} if step.for_each is not None else set()
        _check_steps(step.steps or (), known)
        _check(_paths_of(step.until or ()), known)
        known |= {step.id} if step.id else set()


def _paths_of(conditions: Iterable[str]) -> list[str]:
    return [path for text in conditions for path in Condition.read(text).paths]


def _check(paths: Iterable[str], known: set[str]) -> None:
    for path in paths:
        if (name := path.removeprefix("all.").partition(".")[0]) not in known:
            raise ValueError(
                f"'{name}' is not the id of an earlier step.{did_you_mean(name, known)} Quote any text in a condition"
            )
