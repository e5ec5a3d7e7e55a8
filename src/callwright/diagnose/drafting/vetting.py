"""Which drafted requests make fair cases, and which of their arguments may be expected."""

import re
from collections.abc import Mapping
from typing import Any

from callwright.core.phrases import fold, has_phrase
from callwright.core.schemas import schema_violations
from callwright.core.shapes import Shape
from callwright.core.tools import Tool
from callwright.diagnose.drafting.prompts import EXAMPLE_TEXTS, EXAMPLE_VALUES

_SHORTEST, _LONGEST = 8, 400
_ALIKE = 0.85
"""The share of their words that two requests have in common when one is a duplicate."""

_FILLER = re.compile(
    r"a|an|the|please|can|could|would|you|i|me|my|to|do|it|for|of|now|use|run|call|execute|tool|function|want|need"
)
_NOT_A_REQUEST = re.compile(
    r"^(?:sure|certainly|here(?: is| are|'s)|as an ai|(?:i'm |i am )?sorry|i (?:cannot|can't) (?:help|assist)"
    r"|action:|arguments:|style:)|^[{\[<]|a short command|a polite question|a reason, then"
)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))


def is_duplicate(prompt: str, others: list[str] | tuple[str, ...]) -> bool:
    own = set(words(prompt))
    return any(len(own & other) >= _ALIKE * len(own | other) for other in map(set, map(words, others)))


def is_readable(prompt: str) -> bool:
    """Something that a person might type, and not our own examples or the model's chatter."""
    if not _SHORTEST <= len(prompt) <= _LONGEST or not prompt.replace("\n", "").isprintable():
        return False
    copied = is_duplicate(prompt, EXAMPLE_TEXTS) or sum(value in prompt for value in EXAMPLE_VALUES) > 1
    return any(map(str.isalpha, prompt)) and not copied and not _NOT_A_REQUEST.search(fold(prompt))


def repeats_name(prompt: str, tool: Tool) -> bool:
    """Such a request tests copying, not choosing. A name that is one plain word may be used as that word."""
    name = words(tool.name)
    if len(name) > 1 and has_phrase(fold(prompt), tool.name):
        return True
    return all(word in name or _FILLER.fullmatch(word) for word in words(prompt))


def echoes_description(prompt: str, tool: Tool) -> bool:
    """Five of its words in a row are the author copying, and no way that people ask."""
    said, about = words(prompt), " ".join(words(tool.description))
    return any(" ".join(said[start : start + 5]) in about for start in range(len(said) - 4))


def argument_faults(tool: Tool, arguments: Mapping[str, Any]) -> list[str]:
    known = Shape.of(tool.parameters).keys
    is_open = not known or tool.parameters.get("additionalProperties") or tool.parameters.get("patternProperties")
    unknown = [f"'{name}' is not a parameter" for name in arguments if not is_open and name not in known]
    return unknown or schema_violations(tool, arguments)


def stated(arguments: Mapping[str, Any], text: str) -> dict[str, Any]:
    """The arguments whose values stand in the text. No model could be expected to guess the others."""
    folded = fold(text)
    return {name: value for name, value in arguments.items() if _is_stated(value, text, folded)}


def _is_stated(value: object, text: str, folded: str) -> bool:
    if isinstance(value, list | dict):
        items = list(value.values()) if isinstance(value, dict) else value
        return bool(items) and all(_is_stated(item, text, folded) for item in items)
    if isinstance(value, str):
        return value in text and any(map(str.isalnum, value)) and has_phrase(folded, value)
    return isinstance(value, int | float) and not isinstance(value, bool) and has_phrase(folded, f"{value:.15g}")


def as_expected(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Keeps a value's own `$` keys from being read as matchers."""
    return {name: {"$exact": value} if _has_dollar_key(value) else value for name, value in arguments.items()}


def _has_dollar_key(value: object) -> bool:
    if isinstance(value, dict):
        return any(key.startswith("$") or _has_dollar_key(item) for key, item in value.items())
    return isinstance(value, list) and any(map(_has_dollar_key, value))
