"""A step's optional arguments. An unasked filter hides what the next step needs, and an unasked change does harm."""

import re
from typing import Any

from callwright.core.tools import Tool
from callwright.strategies.finish.wording import only_reads, topics
from callwright.strategies.ground.days import speaks_of_time
from callwright.strategies.ground.mentions import leaves
from callwright.strategies.ground.slots import Slot, needed, slots_of
from callwright.strategies.turns import Outcome

CLOCK = re.compile(r"\d:\d\d|\d ?[ap]\.?m\b|\b(?:at|to) \d|noon|midnight|o'clock|\b(?:later|earlier|hours? )", re.I)
_AMOUNT = re.compile(r"\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twenty|dozen|half|quarter|hours?)\b", re.I)
_NAME = re.compile(r"(?<!\S)\S*[/.@:]\w\S*")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_APPENDS = re.compile(r"\b(?:append|add|to the (?:end|bottom)|at the (?:end|bottom))\b(?! up)", re.I)


def without_whims(arguments: dict[str, Any], tool: Tool, request: str, source: Outcome | None) -> dict[str, Any]:
    changes_record = bool(needed(tool, "id")) and not only_reads(tool)
    told = f"{request} {source.text}" if source else request
    # Writing back what a record holds already can only garble it.
    held = {str(leaf).casefold() for _, leaf in leaves(source.value)} if source and changes_record else set()
    given = [slot for slot in slots_of(tool) if not slot.required and slot.name in arguments]
    kept = [slot for slot in given if str(arguments[slot.name]).casefold() not in held]
    asked = [slot for slot in kept if _is_asked(arguments[slot.name], slot, tool, request, told)]
    if changes_record and not asked:  # "Tick it off" names no status, but a change must change something.
        asked = [slot for slot in kept if slot.shape.choices][:1]
    return {key: value for key, value in arguments.items() if key not in {s.name for s in given if s not in asked}}


def with_implied(arguments: dict[str, Any], tool: Tool, words: str, source: Outcome | None) -> dict[str, Any]:
    """What is added must not replace what is there, and an hour that was looked for is booked as an hour."""
    implied: dict[str, Any] = {}
    for slot in [] if only_reads(tool) else slots_of(tool):
        earlier = source.call.arguments.get(slot.name) if source else None
        if _APPENDS.search(words) and ("append" in slot.shape.choices or slot.name == "append"):
            implied[slot.name] = "append" if slot.shape.choices else True
        elif slot.kind == "other" and type(earlier) is int and slot.name not in arguments:
            implied[slot.name] = earlier
    return arguments | implied


def _is_asked(value: Any, slot: Slot, tool: Tool, request: str, told: str) -> bool:
    if slot.kind == "path" and "attach" in slot.name.lower():
        return "attach" in request.lower()
    if slot.kind not in ("other", "content"):
        return True  # Names are for `ground` to check.
    if isinstance(value, list | dict):
        return all(_is_asked(leaf, slot, tool, request, told) for _, leaf in leaves(value))
    if isinstance(value, bool):
        return not only_reads(tool) or bool(topics(f"{slot.name} {slot.about}") & topics(request))
    if isinstance(value, int | float):
        return bool(_AMOUNT.search(_NAME.sub("", request)))
    if _DATE.match(text := str(value)):
        if "T" in text:
            return text[:16] in told or bool(CLOCK.search(request))
        return text in told or speaks_of_time(request)
    if slot.shape.choices:
        return text in ("append", "all") or bool(topics(f"{text} {slot.name}") & topics(request))
    return 2 * len(topics(text) & topics(told)) > len(topics(text))
