"""YAML's unquoted values, kept as written until something says what they are.

`1.10` is a version to one tool and a number to another, and `no` is Norway as often as it is false.
"""

import json
import math
import re
from typing import Any

from callwright.core.coercion import BOOLEANS

_NUMBER = re.compile(r"[-+]?(\d[\d_]{0,300}(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})?|0x[0-9a-fA-F]{1,64}", re.ASCII)
_ORDINARY_NUMBER = re.compile(r"-?((0|[1-9]\d*)(\.\d*)?|\.\d+)([eE][-+]?\d+)?")


class Bare(str):
    """An unquoted scalar that may be text, or may be a number or a truth value."""

    __slots__ = ()

    @property
    def boolean(self) -> bool | None:
        return BOOLEANS.get(self.lower())

    @property
    def number(self) -> int | float | None:
        """Leading zeros are decimal here, never octal."""
        if not _NUMBER.fullmatch(self):
            return None
        if self.startswith("0x"):
            return int(self, 16)
        digits = self.replace("_", "")
        if digits.lstrip("+-").isdigit():
            return int(digits)
        return float(digits) if math.isfinite(float(digits)) else None

    @property
    def usual(self) -> Any:
        """What most readers take it for: `true`, `12` and `0.50` are values; `no`, `007` and `+4712345` are text."""
        if self.lower() in ("true", "false"):
            return self.boolean
        number = self.number if _ORDINARY_NUMBER.fullmatch(self) else None
        return str(self) if number is None else number

    @property
    def lossless(self) -> Any:
        """The usual reading, unless that would respell it, as 1.1 respells `1.10`."""
        usual = self.usual
        return usual if json.dumps(usual) == self.lower() else str(self)


def unquoted(text: str) -> str | None:
    if text in ("", "~", "null", "Null", "NULL"):
        return None
    return Bare(text) if (len(text) <= 5 and text.lower() in BOOLEANS) or _NUMBER.fullmatch(text) else text


def settled(data: Any, *, lossless: bool = False) -> Any:
    """A copy of the data in which every bare scalar has its usual reading, or its lossless one."""
    if isinstance(data, Bare):
        return data.lossless if lossless else data.usual
    if isinstance(data, dict):
        return {key: settled(value, lossless=lossless) for key, value in data.items()}
    if isinstance(data, list):
        return [settled(item, lossless=lossless) for item in data]
    return data


def as_text(data: Any) -> Any:
    """For a place that takes text, or a list of texts."""
    if isinstance(data, list):
        return [as_text(item) for item in data]
    return str(data) if isinstance(data, Bare) else settled(data)
