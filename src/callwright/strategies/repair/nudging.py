"""Telling a deflection from a rightful plain answer. In doubt it is an answer: a wrong call does more harm."""

import re
from collections.abc import Iterator
from functools import lru_cache

from callwright.core.deflection import asks_or_offers
from callwright.core.model import Reply, Request
from callwright.core.phrases import fold
from callwright.core.tools import Catalogue

_SENTENCE_END = re.compile(r"(?<=[.!?])\s|(?<=[。？！؟])")
_WORD = re.compile(r"[^\W_]+")
_STEM = 5
_LONGEST_READ = 2000
_EVERYDAY_WORDS = """a about afternoon again all am an and any are as at be been but by bye can cheers cool could d day
did do does doing evening for from going good goodbye great has have hello help here hey hi how i if in is it just ll
lot m me morning much my name new nice night no not now of ok okay on one or perfect please re s so sorry t thank thanks
that the there things this to today up ve very was we well what when where which who why will with would yes you your"""
_EVERYDAY = frozenset(_EVERYDAY_WORDS.split())
_PREAMBLE = re.compile(
    r"(?:sure|certainly|of course|absolutely|ok|okay|alright|great|got it|understood|no problem|hello|hi)\W*$"
    r"|(?:sure|certainly|of course|okay)?\W*(?:i (?:have access|have a tool|understand|see)|it (?:sounds|looks) like)"
)
_REFUSAL = re.compile(r"\b(?:can't|cannot|unable|not able|won't|sorry|(?:don't|do not) have|no tool)\b")
_OPEN_OFFER = re.compile(r"\b(?:how|what) (?:else )?(?:can|may) i\b|\bwhat would you like (?:me )?to\b")
_ASKS_LEAVE = re.compile(r"\b(?:like me to|want me to)\b|(?:^|[,.!?] )(?:shall|should|may) i\b")


def is_deflection(request: Request, reply: Reply) -> bool:
    """The reply to a fresh request for work opens by asking or offering, and neither answers nor refuses."""
    if reply.calls or reply.problem or not request.messages or request.messages[-1].role != "user":
        return False
    asked, text = request.messages[-1].content, fold(reply.text[:_LONGEST_READ])
    opening = next((sentence for sentence in _SENTENCE_END.split(text) if not _PREAMBLE.match(sentence)), "")
    if not _stems(asked) or not asks_or_offers(opening) or _REFUSAL.search(text) or _OPEN_OFFER.search(opening):
        return False
    return bool(_ASKS_LEAVE.search(text) or _stems(asked) & _topics(request.tools))


def makes_details_up(request: Request, question: Reply, nudged: Reply) -> bool:
    """Whether the model asked for something that it really lacked, and invented it when pressed."""
    if _ASKS_LEAVE.search(fold(question.text[:_LONGEST_READ])):
        return False
    known = set().union(*(_stems(message.content) for message in request.messages))
    return any(stems and not stems & known for stems in map(_stems, _required_texts(nudged, request.tools)))


def _required_texts(reply: Reply, tools: Catalogue) -> Iterator[str]:
    for call in reply.calls:
        schema = tools[call.name].parameters
        for key, value in call.arguments.items():
            about = (schema.get("properties") or {}).get(key)
            if key in (schema.get("required") or ()) and isinstance(about, dict) and "enum" not in about:
                yield from (item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str))


@lru_cache(maxsize=16)
def _topics(tools: Catalogue) -> set[str]:
    return _stems(" ".join(f"{tool.name} {tool.description}" for tool in tools))


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in _WORD.findall(text.casefold()) if word not in _EVERYDAY}
