"""The paths and addresses that a text or a result names."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from callwright.strategies.matching.slots import Kind

_WORD = re.compile(r"\"[^\"\n]{1,200}\.[A-Za-z]\w{1,4}\"|\S+")
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_FILE = re.compile(r"[~./\w\\:' -]*\w\w\.[a-z][a-z0-9]{1,4}|[~./\w\\:' -]*\w\.[a-z][a-z0-9]{2,4}")
_FOLDER = re.compile(r"(?:~|\.{0,2}/|[A-Z][\w-]+/)[\w./'-]*")
_DESTINATION = re.compile(r"\b(?:to|into|onto|as|called|named|make|create)(?: (?:a|the|new|file|folder|end of))*$")
_PLACE = re.compile(r"(?<!ed )(?<!is )\bin(?: (?:a|the|new|file))*$")
_LONGEST_WORD = 260
_LONGEST_TEXT = 20_000
_LEAD_WORDS = 4
_MOST_LEAVES = 2000


@dataclass(frozen=True, slots=True)
class Mention:
    text: str
    kind: Kind
    lead: str
    """The words before it, in lower case."""

    @property
    def is_destination(self) -> bool:
        return self.kind == "path" and bool(_DESTINATION.search(self.lead))

    @property
    def is_place(self) -> bool:
        """ "In notes.txt" may be where something is, or where it is to go."""
        return bool(_PLACE.search(self.lead))

    @property
    def extension(self) -> str:
        return posixpath.splitext(self.text)[1][1:].lower() if self.kind == "path" else ""


def mentions(text: str) -> list[Mention]:
    found, before = [], list[str]()
    for written in _WORD.findall(text[:_LONGEST_TEXT]):
        word = written.lstrip("\"'`([<").rstrip("\"'`)]>.,;:!?").removesuffix("'s")
        lead = " ".join(before[-_LEAD_WORDS:])
        if len(word) <= _LONGEST_WORD and "://" not in word:
            if _ADDRESS.fullmatch(word):
                found.append(Mention(word, "address", lead))
            elif _FILE.fullmatch(word) or _FOLDER.fullmatch(word) or (lead.endswith("folder") and word[:1].isupper()):
                found.append(Mention(word, "path", lead))
        before.append(written.lower())
    return found


def named_in(value: Any, kind: Kind) -> list[str]:
    """In a result. A value that is one name may hold spaces, which a name in running text cannot."""
    names: list[str] = []
    for key, leaf in leaves(value):
        text = str(leaf)
        if kind == "id":
            names += [text] if re.search(r"(?:^|_)(?:id|ID)$|[a-z]I[dD]$", key) else []
        elif kind == "path" and len(text) <= _LONGEST_WORD and text.count(" ") < 3 and _FILE.fullmatch(text):
            names.append(text)
        else:
            names += [mention.text for mention in mentions(text) if mention.kind == kind]
    return list(dict.fromkeys(names))


def leaves(value: Any) -> Iterator[tuple[str, Any]]:
    """The first plain values, in order, each with the nearest key above it."""
    waiting, left = [("", value)], _MOST_LEAVES
    while waiting and left:
        key, part = waiting.pop()
        if isinstance(part, dict):
            waiting += reversed([(str(name), inner) for name, inner in part.items()])
        elif isinstance(part, list):
            waiting += reversed([(key, inner) for inner in part])
        elif part is not None:
            left -= 1
            yield key, part
