"""Whether words ask for something to be found out or to be done. The same verbs tell readers from other tools."""

import re
from collections.abc import Collection

from callwright.core.tools import Tool
from callwright.strategies.matching.words import spaced, stems


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


READING = _words(
    "analyse analyze answer ask calculate check compare compute count describe determine extract fetch figure find "
    "get give identify inspect list locate look lookup measure pull query read recognise recognize rephrase report "
    "retrieve return reword rewrite scan score search see show simplify sum summarise summarize total translate "
    "view work"
)
ACTING = _words(
    "add append archive assign cancel change close copy create delete edit encrypt enter export fill forward insert "
    "jot mark move paste place post put remove rename reply reschedule save send set store update upload write"
)
ACTING_NOUNS = _words("book draft email inform let log mail message note notify record schedule tell text")
"""Verbs in a request, but in a tool's name they say what it is about."""
MAKING = _words("build convert make turn")
"""They ask for an action where they have a destination: "make it shorter" has none."""
VERBS = READING | ACTING | ACTING_NOUNS | MAKING
EACH = re.compile(r"\b(?:each|every)\b", re.I)

_QUESTIONS = _words("what which who when where how is are does do")
_CLAUSE = re.compile(r"(?<=[.?!;,])\s+")
_LEAD_IN = re.compile(
    r"(?:(?:please|also|and|so|then|first|next|now|finally|after that|(?:can|could|would) you),?\s+)*"
)
_AFTER_THEN = re.compile(r"\bthen ([a-z]+)")
_OBJECT = r"(?:it|its|them|their|the|an?|that|each|every|up|out|\S+@\w+)\b"
_AS_VERB = re.compile(rf"(?:^|(?<=[.?!] )|\b(?=[a-z]+ {_OBJECT}))([a-z]+)")
_OPENING = re.compile(r"([a-z]+) (?!is |has |are |was )(?:[^.?!]|\.\w)*?\b(?:and then|and|then) ([a-z]+)")
_NO_ACTION = re.compile(r"add up|(?:tell|show|let) (?:me|us)|make sure")
# What follows one of these is the user's own content, and no order to fetch any.
_DICTATION = re.compile(
    r"[\"“]|(?<!\w)'|: |\b(?:saying|says that|asking|telling|thanking|reminding|about|subject"
    r"|(?:called|titled)(?! \S+\.\w)|that (?:i|we|the|it|he|she|they|my|our|there)"
    r"|to (?:say|ask|tell|let|thank|remind|confirm))\b|\b(?:task|to-do|todo|reminder|note) to\b",
    re.I,
)
_FILLER = frozenset(
    stems(
        "a an and any are as at be by can each every for from has have how i in into is it its me my of on one or our "
        "please so that the their them then these this those to up was we what which who with you all file folder s"
    )
)


def verb_of(words: str, verbs: Collection[str] = VERBS) -> str:
    """The first order or question: a verb, `ask`, or nothing."""
    for clause in _CLAUSE.split(words.lower()):
        clause = _LEAD_IN.sub("", clause, count=1)
        first = clause.partition(" ")[0].removesuffix("'s")
        if _NO_ACTION.match(clause) or first in _QUESTIONS:
            return "ask"
        if first in verbs:
            return first
    return ""


def verbs_by_place(request: str) -> set[str]:
    """Words that are verbs where they stand: both in "Zip it up, then ship it", but none in "the date and total"."""
    found = {*_AFTER_THEN.findall(request.lower()), *VERBS.intersection(_AS_VERB.findall(request.lower()))}
    if (opening := _OPENING.match(request.lower())) and (opening[2] in VERBS or opening[2] in found):
        found.add(opening[1])
    return {word for word in found if topics(word)}


def only_reads(tool: Tool) -> bool:
    named = spaced(tool.name.rpartition(".")[2]).lower().split()
    described = [word.removesuffix(end) for word in tool.description.lower().split()[:1] for end in ("s", "es")]
    return next((word in READING for word in (*named, *described) if word in READING | ACTING | MAKING), False)


def before_dictation(words: str) -> str:
    return _DICTATION.split(words, maxsplit=1)[0]


def topics(text: str) -> set[str]:
    return set(stems(text)) - _FILLER
