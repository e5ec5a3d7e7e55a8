"""Seeing that a call holds the result that it was to hand on."""

import re
from typing import Any

from callwright.core.tools import Tool
from callwright.strategies.finish.options import CLOCK
from callwright.strategies.finish.results import SELECTIVE, best_matches, keys_asked
from callwright.strategies.finish.wording import EACH, before_dictation, only_reads, topics
from callwright.strategies.ground.mentions import leaves
from callwright.strategies.ground.slots import content_slot, needed
from callwright.strategies.turns import Outcome

_WHOLE = re.compile(
    r"\b(?:it|them|text|contents?|wording|words|says?|transcript|result|whatever|what(?: is|'s))\b", re.I
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d")
_COUNTABLE = 12
_PIECES = re.compile(r"\n|(?<=[.!?])\s+")


def with_result(arguments: dict[str, Any], tool: Tool, words: str, request: str, source: Outcome) -> dict[str, Any]:
    """The model's own words stand where they carry the result. Otherwise the result takes their place."""
    slot = content_slot(tool)
    if slot is None or (before_dictation(words) != words and not _WHOLE.search(before_dictation(words))):
        return arguments
    written, result = arguments.get(slot.name), source.value
    if slot.name == "title":
        stands = before_dictation(words) != words or topics(_values(result)) & topics(_values(arguments)) - topics(
            request
        )
        texts = [leaf for _, leaf in leaves(result) if isinstance(leaf, str) and not _MOMENT.match(leaf)]
        return (
            arguments | {slot.name: max(texts, key=len)} if texts and not stands and EACH.search(words) else arguments
        )
    if isinstance(written, dict):
        return arguments | {slot.name: {key: _after_label(value, key) for key, value in written.items()}}
    if "array" in slot.shape.types:
        rows = result if isinstance(result, list) else [result]
        copies = all(isinstance(row, dict) for row in rows) and not _carries(written, rows, words, request)
        return arguments | {slot.name: rows} if copies else arguments
    if not isinstance(written, str):
        return arguments
    if (text := _prose(result)) and (only_reads(tool) or _WHOLE.search(words)) and not SELECTIVE.search(words):
        return arguments if text in written and not only_reads(tool) else arguments | {slot.name: text}
    if _carries(written, result, words, request):
        return arguments
    return arguments | {slot.name: _as_text(_relevant(result, words))}


def with_moment(arguments: dict[str, Any], tool: Tool, words: str, source: Outcome) -> dict[str, Any]:
    """A time that the words do not give is one that the result offers."""
    offered = [str(leaf) for _, leaf in leaves(source.value) if _MOMENT.match(str(leaf))]
    starts = [slot.name for slot in needed(tool, "other") if _MOMENT.match(str(arguments.get(slot.name)))]
    if not offered or len(starts) != 1 or CLOCK.search(words) or arguments[starts[0]][:16] in source.text:
        return arguments
    return arguments | {starts[0]: offered[0]}


def _after_label(value: Any, label: str) -> Any:
    """A field's value, where the model copied the whole line that holds it."""
    found = re.search(rf"\b{re.escape(label)}(?::| is)? ([^\n,]+)", value, re.I) if isinstance(value, str) else None
    return found[1].removesuffix(".") if found and re.search(r"\d", found[1]) else value


def _prose(result: Any) -> str:
    """The result, where it is one text."""
    values = [leaf for _, leaf in leaves(result)]
    return values[0] if len(values) == 1 and isinstance(values[0], str) and not isinstance(result, list) else ""


def _carries(written: Any, result: Any, words: str, request: str) -> bool:
    text, asked = _values(written), topics(request)
    if SELECTIVE.search(words) and isinstance(result, list):  # A count or a choice is the model's to make.
        return bool(topics(text) - asked)
    given = set(map(float, _NUMBER.findall(f"{request} {_values(result)}")))
    if any(float(number) not in given and float(number) > _COUNTABLE for number in _NUMBER.findall(text)):
        return False
    parts = result if isinstance(result, list) else [_relevant(result, words)]
    news = [topics(_values(part)) - asked for part in parts]
    # What all items share says nothing of any one.
    shared = set.intersection(*news) if len(news) > 1 else set()
    return all((new - shared) & topics(text) for new in news if new - shared)


def _relevant(result: Any, words: str) -> Any:
    if isinstance(result, str):
        return " ".join(best_matches([piece for piece in _PIECES.split(result) if piece], words))
    if isinstance(result, dict) and (keys := keys_asked(result, words) & result.keys()):
        return {key: value for key, value in result.items() if key in keys}
    return result


def _values(value: Any) -> str:
    return " ".join(str(leaf) for _, leaf in leaves(value))


def _as_text(result: Any) -> str:
    if isinstance(result, list):
        return "\n".join(", ".join(str(leaf) for _, leaf in leaves(item)) for item in result)
    pairs = list(leaves(result))
    return "\n".join(f"{key}: {leaf}" if len(pairs) > 1 else str(leaf) for key, leaf in pairs)
