"""One call's arguments, held against what the conversation says."""

import posixpath
import re
from dataclasses import replace
from typing import Any

from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue
from callwright.strategies.ground.days import meant_day, today_in
from callwright.strategies.ground.known import Known
from callwright.strategies.ground.slots import Slot, slots_of
from callwright.strategies.matching.words import stems
from callwright.strategies.validity import call_fault

_LONGEST_SHOWN = 60
_SAVES = r"\bsav(?:e|ing) (?:it|them|the (?:result|copy)) (?:as|to|into) \W?"


def grounded(call: ToolCall, tools: Catalogue, known: Known, changes: list[str], *, alone: bool = True) -> ToolCall:
    """Adds a phrase to `changes` for each. Beside other calls, a name that is left over may be theirs."""
    if call_fault(call, tools):
        return call
    slots, arguments = slots_of(tools[call.name]), dict(call.arguments)
    held = [arguments.get(s.name) for s in slots if s.kind != "content" and (s.required or s.is_output)]
    for slot in slots:
        if slot.name in arguments:
            spare = _spare(slot, held, known) if alone else []
            if (value := _value(arguments[slot.name], slot, known, spare)) is not None:
                arguments[slot.name] = value
            elif arguments[slot.name] is not None:
                del arguments[slot.name]
    recipients = [arguments.get(slot.name) for slot in slots if slot.required and slot.kind == "address"]
    for slot in slots:
        if slot.kind == "address" and not slot.required and recipients and arguments.get(slot.name) in recipients:
            arguments.pop(slot.name, None)
    for slot in slots if alone else ():
        if slot.is_output and slot.name not in arguments and len(spare := _spare(slot, held, known)) == 1:
            arguments[slot.name] = spare[0]
    return changed(call, arguments, tools, changes)


def changed(call: ToolCall, arguments: dict[str, Any], tools: Catalogue, changes: list[str]) -> ToolCall:
    """The call with these arguments, unless they break its schema."""
    other = replace(call, arguments=arguments)
    if other == call or call_fault(other, tools):
        return call
    changes += [f"dropped {key}" for key in call.arguments if key not in arguments]
    changes += [f"{key}: {new!r:.{_LONGEST_SHOWN}}" for key, new in arguments.items() if new != call.arguments.get(key)]
    return other


def _spare(slot: Slot, held: list[Any], known: Known) -> list[str]:
    """The names that could fill the slot, and that the call does not hold yet."""
    destinations = [mention.text for mention in known.asked if mention.is_destination]
    if slot.is_output and slot.required:
        used = str([outcome.call.arguments for outcome in known.turn.outcomes if not outcome.failed]).casefold()
        places = destinations or [mention.text for mention in known.asked if mention.is_place and mention.extension]
        names = [name for name in places if name.casefold() not in used]
    elif slot.is_output:
        # Any other destination may be a later call's.
        names = [name for name in destinations if re.search(_SAVES + re.escape(name), known.turn.words)]
    elif slot.kind == "address":
        # Whoever wrote a file or a mail must not get to pick the recipient.
        names = [mention.text for mention in known.asked if mention.kind == "address"]
    else:
        names = known.returned(slot.kind) or [name for name in known.names(slot.kind) if name not in destinations]
    return [name for name in names if name.casefold() not in str(held).casefold()]


def _value(value: Any, slot: Slot, known: Known, spare: list[str]) -> Any:
    """None where an optional value was made up."""
    if isinstance(value, list) and slot.kind in ("path", "address") and value:
        items = [_value(item, slot, known, spare if len(value) == 1 else []) for item in value]
        kept = [item for item in items if item is not None]
        if slot.kind == "address":  # Nobody is written to who was made up beside those who were named.
            kept = [item for item in kept if _is_told(str(item), slot, known)] or kept
        return kept or None
    if not isinstance(value, str) or not value or slot.kind == "content":
        return value
    if slot.kind == "other":
        today = today_in(known.system)
        return meant_day(value, known.turn.words, known.text, today) if today else value
    if slot.is_output and len(spare) == 1 and _was_read(value, known):
        return spare[0]
    if name := _spelled_out(value, slot, known):
        return name
    if _is_told(value, slot, known) and not (spare and slot.is_output and value not in known.text):
        return value
    # A made-up optional name is dropped even where one is spare: nothing says that it belongs here.
    if len(spare) == 1 and (slot.required or slot.is_output):
        return spare[0]
    return value if slot.required else None


def _spelled_out(value: str, slot: Slot, known: Known) -> str | None:
    """The name that the model wrote in another case, without its folder, or in a folder of its own invention."""
    names = known.names(slot.kind)
    if slot.kind != "path":
        return None if value in names else next((name for name in names if name.casefold() == value.casefold()), None)
    folder = re.search(
        rf"(?<![\w/]){re.escape(value)}\W? in (?:the folder )?(~?/[\w./'-]*\w)(?![\w/])", known.turn.words
    )
    if folder and "/" not in value and not posixpath.splitext(folder[1])[1]:
        return posixpath.join(folder[1], value)
    if value in [mention.text for mention in known.asked if mention.is_destination] or value in known.returned("path"):
        return value
    wanted = f"/{value.casefold()}"
    if not any(f"/{name.casefold()}".endswith(wanted) for name in names):
        names = list(dict.fromkeys([*names, *known.earlier_paths]))
    alike = [name for name in names if f"/{name.casefold()}" == wanted]
    alike = alike or [name for name in names if name.casefold().endswith(wanted) and not slot.is_output]
    if not alike and not _is_told(value, slot, known):
        alike = [name for name in names if wanted.endswith(f"/{name.casefold()}")]
    return alike[0] if len(alike) == 1 else None


def _was_read(path: str, known: Known) -> bool:
    """Writing there would destroy the source."""
    return any(
        path.casefold() == str(value).casefold() for call in known.turn.calls for value in call.arguments.values()
    )


def _is_told(value: str, slot: Slot, known: Known) -> bool:
    if slot.kind != "path":
        return bool(re.search(rf"(?<![\w-]){re.escape(value)}(?![\w-])", known.text, re.I))
    # A path may be put together from words: "my downloads" is ~/Downloads.
    return set(stems(posixpath.splitext(value)[0])) <= known.stems
