"""A request as the errands in it: "list the plugins and write them to a file" holds two."""

import re
from collections.abc import Collection
from dataclasses import dataclass

_JOINT = re.compile(r"((?<=[.?!;])\s+|,?\s+and\s+(?:then\s+|also\s+)?|,?\s+then\s+|,\s+)")
_LEAD_IN = re.compile(r"(?:(?:please|also|then|first|next|now|finally|afterwards|after that|(?:can|could) you),?\s+)*")
_QUESTIONS = ("what", "which", "who", "when", "where", "how")
# Verbs that ask for an action and begin no tool's name or description in the phrasebook.
_MORE_VERBS = ("work", "tell", "note", "jot", "clean", "determine", "mail", "email", "text", "enter", "stick", "drop")
_FOR_THE_USER = re.compile(r"(?:tell|give|show|let|report back to) (?:me|us)\b|(?:answer|reply|respond|keep|use|be)\b")
_REFERS_BACK = re.compile(r"\b(?:it|its|them|their|that|those|this|these|each|one|same|results?|the \w+ed)\b")
_LONGEST = 1200


@dataclass(frozen=True, slots=True)
class Errand:
    words: str
    waits: bool
    """It refers to something before it, and so may need that result."""


def errands(text: str, verbs: Collection[str]) -> list[Errand]:
    """Cut only before a command or a question. Background stays with the errand that it follows, or with the first."""
    if len(text) > _LONGEST:
        return [Errand(text, waits=False)]
    parts: list[str] = [""]
    begun = False
    pieces = _JOINT.split(text)
    for joint, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        asks = _asks(piece.lower(), verbs, opens_sentence=not joint.strip())
        if asks and begun and parts[-1].count('"') % 2 == 0:
            parts.append(piece)
        else:
            parts[-1] += joint + piece
        begun = begun or asks
    return [Errand(part, bool(number and _REFERS_BACK.search(part.lower()))) for number, part in enumerate(parts)]


def _asks(piece: str, verbs: Collection[str], *, opens_sentence: bool) -> bool:
    piece = _LEAD_IN.sub("", piece, count=1)
    words = piece.split()
    if len(words) < 2 or _FOR_THE_USER.match(piece):
        return False
    if words[0].removesuffix("'s") in _QUESTIONS:
        return opens_sentence
    return words[0] in verbs or words[0] in _MORE_VERBS
