"""What each of a tool's parameters is for, going by its name and description."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from callwright.core.shapes import Shape
from callwright.core.tools import Tool
from callwright.strategies.matching.words import spaced

Kind = Literal["path", "address", "id", "content", "other"]

_PATH_NAMES = {"path", "filepath", "file", "filename", "folder", "dir", "directory", "attachment"}
_PATH_ABOUT = re.compile(r"^(?:\w+ ){0,2}(?:path|file|folder|directory)s?\b", re.I)
_ADDRESS_NAMES = {"cc", "bcc", "recipient", "attendee", "email"}
_OUTPUT_NAMES = {"out", "output", "dest", "destination", "dst", "save"}
_CONTENT_NAMES = ("body", "content", "text", "message", "row", "record", "field", "note", "comment", "title")
"""A tool's main content is the first of these that it requires."""


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    kind: Kind
    required: bool
    shape: Shape
    about: str
    is_output: bool = False
    """A path that the tool writes to."""


def slots_of(tool: Tool) -> list[Slot]:
    shape = Shape.of(tool.parameters)
    required = [key for part in shape.schemas if isinstance(part.get("required"), list) for key in part["required"]]
    slots = []
    for key in shape.keys:
        own = shape.at(key)
        about = " ".join(str(schema.get("description", "")) for schema in own.schemas).strip()
        slots.append(Slot(key, _kind(key, own, about), key in required, own, about))
    paths = [slot for slot in slots if slot.kind == "path"]
    outputs = [slot for slot in paths if _OUTPUT_NAMES & set(_words(slot.name))]
    if not outputs and any(slot.required and slot.kind == "content" for slot in slots):
        outputs = [slot for slot in paths if slot.required][:1]
    return [replace(slot, is_output=slot in outputs) for slot in slots]


def needed(tool: Tool, kind: Kind) -> list[Slot]:
    return [slot for slot in slots_of(tool) if slot.required and slot.kind == kind]


def content_slot(tool: Tool) -> Slot | None:
    return min(needed(tool, "content"), key=lambda slot: _CONTENT_NAMES.index(_words(slot.name)[-1]), default=None)


def _kind(name: str, shape: Shape, about: str) -> Kind:
    last = _words(name)[-1]
    values = shape.item if "array" in shape.types else shape
    if values.choices:
        return "other"
    if last == "id":
        return "id"
    if last in _CONTENT_NAMES:
        return "content"
    if "string" not in values.types:
        return "other"
    if last in _ADDRESS_NAMES or any(schema.get("format") == "email" for schema in values.schemas):
        return "address"
    if last == "to" and re.search(r"recipient|mail", about, re.I):
        return "address"
    is_path = last in _PATH_NAMES or (last in ("source", "destination", "database") and _PATH_ABOUT.match(about))
    return "path" if is_path else "other"


def _words(name: str) -> list[str]:
    return [word.removesuffix("s") for word in spaced(name).lower().split()] or [""]
