"""The desk as a flat set of records, so that two moments can be compared and an expectation can name any part."""

from typing import Any

from callwright.measure.suites.desk.desk import Desk
from callwright.measure.suites.desk.state import Event, Todo
from callwright.measure.suites.desk.tables import from_csv

Key = tuple[str, str]
"""A record's kind and its name."""
Fields = dict[str, Any]

_MAIL = ("to", "cc", "subject", "body", "text", "attachments", "attached_text")
FIELDS: dict[str, tuple[str, ...]] = {
    "file": ("path", "text", "rows", "tables", "fields", "removed", "erased"),
    "folder": ("path", "removed"),
    "indexed": ("path", "removed"),
    "task": tuple(Todo.model_fields),
    "event": (*Event.model_fields, "removed"),
    "thread": ("id", "subject", "archived"),
    "sent": _MAIL,
    "draft": _MAIL,
    "clipboard": ("text",),
    "opened": ("name", "path"),
}


def records(desk: Desk) -> dict[Key, Fields]:
    state = desk.state
    found: dict[Key, Fields] = {("clipboard", ""): {"text": state.clipboard.strip()}}
    for path, file in state.files.items():
        found["file", path] = {"path": path, "text": file.text.strip(), "rows": from_csv(file.text)}
        found["file", path] |= file.model_dump(include={"tables", "fields"})
    found |= {("folder", path): {"path": path} for path in state.folders}
    found |= {("indexed", path): {"path": path} for path in sorted(desk.indexed)}
    for kind, items in (("task", state.tasks), ("event", state.events), ("thread", state.threads)):
        found |= {(kind, item.id): item.model_dump(mode="json", include=set(FIELDS[kind])) for item in items}
    for kind, entries in (("sent", desk.sent), ("draft", desk.drafts), ("opened", desk.opened)):
        found |= {(kind, str(number)): entry for number, entry in enumerate(entries, 1)}
    return found
