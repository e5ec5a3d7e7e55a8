"""References to earlier results, in templates and conditions. They are looked up, never evaluated."""

import json
import operator
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

_PATH = r"[A-Za-z_]\w*(?:\.[\w-]+)*"
_SLOT = re.compile(r"\{\{([^{}]*)\}\}")
_OPERAND = rf"""{_PATH}|-?\d+(?:\.\d+)?|"[^"]*"|'[^']*'"""
_COMPARISON = re.compile(rf"({_OPERAND})\s*(==|!=|<=|>=|<|>|(?<=\s)contains(?=\s))\s*({_OPERAND})")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_CONSTANTS = {"true": True, "false": False, "null": None}
RESERVED = ("all", "goal", "round", "not", *_CONSTANTS)

Values = Mapping[str, Any]


class StuckError(Exception):
    """The steps cannot go on. The message says why."""


def look_up(path: str, values: Values) -> Any:
    """`found.files.0.path`. In a list, a number is a place, `length` is the size, and a key is taken from each."""
    value: Any = values
    for key in path.split("."):
        if _has(value, key):
            value = value[key]
        elif isinstance(value, list) and re.fullmatch(r"-?\d{1,9}", key) and -len(value) <= int(key) < len(value):
            value = value[int(key)]
        elif isinstance(value, list | str) and key == "length":
            value = len(value)
        elif isinstance(value, list) and not key.lstrip("-").isdigit() and all(_has(item, key) for item in value):
            value = [item[key] for item in value]
        else:
            has = f"; there is only {', '.join(list(value)[:20])}" if isinstance(value, Mapping) and value else ""
            raise StuckError(f"{path} has no value{has}")
    return value


def _has(value: object, key: str) -> bool:
    return isinstance(value, Mapping) and key in value


def render(template: Any, values: Values) -> Any:
    """A slot that stands alone keeps its value's type. What a slot brings in is never read for further slots."""
    if isinstance(template, dict):
        return {key: render(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [render(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if alone := _SLOT.fullmatch(template):
        return look_up(alone[1].strip(), values)
    return _SLOT.sub(lambda slot: as_text(look_up(slot[1].strip(), values)), template)


def as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def paths_in(template: object) -> Iterator[str]:
    """Raises ValueError for a slot that holds anything but a reference."""
    if isinstance(template, dict | list):
        for item in template.values() if isinstance(template, dict) else template:
            yield from paths_in(item)
    for slot in _SLOT.finditer(template) if isinstance(template, str) else ():
        if not re.fullmatch(_PATH, slot[1].strip()):
            raise ValueError(f"{slot[0]} is not a reference such as {{{{ found.files.0 }}}}")
        yield slot[1].strip()


@dataclass(frozen=True, slots=True)
class Condition:
    negated: bool
    left: str
    sign: str = ""
    right: str = "null"

    @classmethod
    def read(cls, text: str) -> Self:
        plain = _SLOT.sub(lambda slot: slot[1].strip(), text).strip()
        rest = plain.removeprefix("not ").lstrip()
        if compared := _COMPARISON.fullmatch(rest):
            return cls(rest != plain, compared[1], compared[2], compared[3])
        if re.fullmatch(_PATH, rest):
            return cls(rest != plain, rest)
        raise ValueError(f"'{text}' is not a condition such as 'check.score >= 80'. List several to ask for all")

    @property
    def paths(self) -> list[str]:
        return [side for side in (self.left, self.right) if re.fullmatch(_PATH, side) and side not in _CONSTANTS]

    def holds(self, values: Values) -> bool:
        if self.sign:
            return self._compare(_operand(self.left, values), _operand(self.right, values)) != self.negated
        try:
            return bool(_operand(self.left, values)) != self.negated
        except StuckError:
            return self.negated

    def _compare(self, left: Any, right: Any) -> bool:
        if self.sign == "contains":
            return right in left if isinstance(left, list) else as_text(right).casefold() in as_text(left).casefold()
        if self.sign in ("==", "!="):
            return (left == right or as_text(left) == as_text(right)) == (self.sign == "==")
        try:
            return bool(_ORDERS[self.sign](float(left), float(right)))
        except (TypeError, ValueError, OverflowError):
            if isinstance(left, str) and isinstance(right, str):
                return bool(_ORDERS[self.sign](left, right))
            raise StuckError(f"{left!r:.60} {self.sign} {right!r:.60} cannot be decided") from None


def _operand(text: str, values: Values) -> Any:
    if text[0] in "\"'":
        return text[1:-1]
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if text[0] in "-0123456789":
        return float(text) if "." in text else int(text)
    return look_up(text, values)
