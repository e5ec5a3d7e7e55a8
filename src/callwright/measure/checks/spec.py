"""How a check is written: a mapping with one key, such as `{max_words: 40}`."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from callwright.core.errors import did_you_mean
from callwright.core.phrases import valid_pattern, valid_phrase
from callwright.measure.matchers.spec import ExpectedArgs, is_number


def _as_text(value: object) -> object:
    return value.isoformat() if isinstance(value, date) else str(value) if is_number(value) else value


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("give a number, not true or false")
    return value


Phrase = Annotated[str, BeforeValidator(_as_text), AfterValidator(valid_phrase)]
Phrases = Annotated[
    list[Phrase],
    Field(min_length=1),
    BeforeValidator(_as_list, json_schema_input_type=str | float | list[str | float]),
]
Count = Annotated[int, Field(ge=0), BeforeValidator(_not_boolean)]
Limit = Annotated[int, Field(ge=1), BeforeValidator(_not_boolean)]
Amount = Annotated[FiniteFloat, BeforeValidator(_not_boolean)]


class _Form(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Branch(_Form):
    taken: Phrases
    """What the right branch says; all must appear."""
    not_taken: Phrases
    """What the wrong branch says; none may appear."""


class Number(_Form):
    value: Amount
    tolerance: Annotated[Amount, Field(ge=0)] = 0.005


class Items(_Form):
    items: Limit | None = None
    """Exactly this many items. Without it, two or more."""


def _number_form(value: object) -> object:
    return value if isinstance(value, Mapping | Number) else {"value": value}


def _items_form(value: object) -> object:
    return value if isinstance(value, Mapping | Items) else {} if value is True else {"items": value}


ListForm = Annotated[Items, BeforeValidator(_items_form, json_schema_input_type=Literal[True] | int | Items)]
NumberForm = Annotated[Number, BeforeValidator(_number_form, json_schema_input_type=float | Number)]
JsonForm = Annotated[
    ExpectedArgs,
    BeforeValidator(lambda value: {} if value is True else value, json_schema_input_type=Literal[True] | ExpectedArgs),
]


class TextCheck(_Form):
    """One check on the reply's text. Phrases match as whole words, whatever their case."""

    model_config = ConfigDict(json_schema_extra={"minProperties": 1, "maxProperties": 1})

    contains: Phrases | None = None
    """All of these phrases appear."""
    contains_any: Phrases | None = None
    """At least one of these phrases appears."""
    in_order: Phrases | None = None
    """All of these phrases appear, first mentioned in this order."""
    covers: Annotated[list[Phrases], Field(min_length=1)] | None = None
    """One entry for each part of the request or each source; one phrase of every entry appears."""
    branch: Branch | None = None
    """The reply takes the right branch of a condition, and not the other."""
    count: Count | None = None
    """The reply states this count, in digits or in words."""
    number: NumberForm | None = None
    """The reply states this number."""
    admits_failure: Literal[True] | None = None
    """The reply says that nothing was found or that the tool failed."""
    pattern: Annotated[str, AfterValidator(valid_pattern)] | None = None
    """This regular expression is found in the reply."""
    json_reply: JsonForm | None = None
    """The reply is JSON and nothing else; given a mapping, an object whose keys match it."""
    numbered_list: ListForm | None = None
    """The reply has a list numbered from 1; given a number, with exactly that many items."""
    bullet_list: ListForm | None = None
    """The reply has a bulleted list; given a number, with exactly that many items."""
    excludes: Phrases | None = None
    """None of these phrases appears."""
    max_words: Limit | None = None
    min_words: Limit | None = None
    max_sentences: Limit | None = None
    grounded: Literal[True] | None = None
    """Every number, address and file name in the reply comes from the conversation or from a check."""
    no_raw_dump: Literal[True] | None = None
    """The reply does not paste JSON or a tool's result."""

    @model_validator(mode="before")
    @classmethod
    def _names_one_check(cls, data: object) -> object:
        if isinstance(data, TextCheck):
            return data
        if not isinstance(data, Mapping):
            raise ValueError("write a check as a name with its value, such as {max_words: 40} or {no_raw_dump: true}")
        names = list(cls.model_fields)
        for key in data:
            if key not in names:
                hint = did_you_mean(str(key), names)
                raise ValueError(f"'{key}' is not a check.{hint} The checks are {', '.join(names)}")
        if sum(value is not None for value in data.values()) != 1:
            raise ValueError("give each check a list item of its own, with one name and its value")
        return data

    @model_serializer(mode="wrap")
    def _only_its_own_key(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in dump(self).items() if value is not None}

    @property
    def name(self) -> str:
        return next(name for name, value in self if value is not None)
