"""What the conversation so far says about the next tool. "Open the first one" is about what was just found."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from callwright.core.messages import Message
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.matching.embedder import Vectors
from callwright.strategies.matching.matcher import Matcher
from callwright.strategies.matching.words import gist, spaced, stems
from callwright.strategies.turns import Outcome, outcomes_in

_SIGNALS = 8
_RARE_SEQUEL = 0.003
_LONGEST_RESULT = 400
_MOST_OUTCOMES = 20
_MOST_KEYS = 50
_DEEPEST = 4
_ID_WORDS = ("id", "ids", "uid", "uuid")
_AN_ID = re.compile(r"[a-z#]-?\d|\b\d{2,}\b")
_REFERS_BACK = re.compile(r"\b(?:it|its|them|that|those|one|first|second|other|latest|he|she|they|him|her|there)\b")
_PICKS = re.compile(r"\b(the (?:first|second|third|last|latest|newest|top|other))(?: one\b|(?=\W*$))", re.IGNORECASE)
_AGAIN = re.compile(
    r"^(?:and|now|what about|how about) (?:the |in |for |on )?\w+(?: one)?\W*$"
    r"|\b(?:same|again|too|as well|another|other)\b"
)


def with_subject(matcher: Matcher, text: str, before: Sequence[Message]) -> str:
    """After a search for notes, "the first one" becomes "the first notes". Else the verb alone would pick the tool."""
    things = [thing for outcome in outcomes_in(before)[-1:] for thing in _acted_on(matcher, outcome.call.name)]
    return _PICKS.sub(lambda found: f"{found[1]} {things[-1]}", gist(text), count=1) if things else text


def follow_up_evidence(matcher: Matcher, text: str, before: Sequence[Message], tools: Catalogue) -> Vectors:
    """[tool, signal], all zero until a tool has been called."""
    outcomes = outcomes_in(before)[-_MOST_OUTCOMES:]
    if not outcomes:
        return np.zeros((len(tools), _SIGNALS), dtype=np.float32)
    text, last = gist(text).lower(), outcomes[-1]
    is_last = np.array([name == last.call.name for name in tools.names])
    used = {outcome.call.name for outcome in outcomes}
    things = [_things_in(matcher, outcome) for outcome in outcomes]
    seen = set().union(*things)
    needs = [_needs_id_of(matcher, tool) for tool in tools]
    signals = [
        matcher.nearness(last.text[:_LONGEST_RESULT], tools),
        matcher.likeness(last.call.name, tools) * ~is_last * bool(_REFERS_BACK.search(text)),
        [name in used for name in tools.names],
        is_last * bool(_AGAIN.search(text)),
        [bool(need & things[-1]) for need in needs],
        # Nothing can be updated that has not come up, so "add that to my list" must create.
        [bool(need) and not need & seen and not _AN_ID.search(text) for need in needs],
        np.log1p(matcher.sequels(last.call.name, tools) / _RARE_SEQUEL),
        _spelled_out(matcher, text, last.call.name, tools),
    ]
    return np.array(signals, dtype=np.float32).T


def _spelled_out(matcher: Matcher, text: str, last: str, tools: Catalogue) -> Vectors:
    """How much nearer each tool comes once "it" is said to be what the last tool acts on."""
    if not _REFERS_BACK.search(text):
        return np.zeros(len(tools), dtype=np.float32)
    things = " ".join(_acted_on(matcher, last))
    return matcher.routed(f"{text.rstrip('.?!')} ({things})", tools) - matcher.routed(text, tools)


def _acted_on(matcher: Matcher, name: str) -> list[str]:
    nouns = matcher.phrasebook.nouns(name)
    return list(dict.fromkeys(word for word in spaced(name).lower().split() if nouns & set(stems(word))))


def _needs_id_of(matcher: Matcher, tool: Tool) -> set[str]:
    """Words for the thing whose id the tool requires, if it requires one."""
    required = tool.parameters.get("required")
    names = [spaced(str(name)).lower().split() for name in required] if isinstance(required, list | tuple) else []
    ids = [" ".join(words[:-1]) for words in names if words and words[-1] in _ID_WORDS]
    return {*stems(" ".join(ids)), *matcher.phrasebook.nouns(tool.name)} if ids else set()


def _things_in(matcher: Matcher, outcome: Outcome) -> set[str]:
    keys = _keys([outcome.call.arguments, outcome.value], _DEEPEST + 1)
    return {*matcher.phrasebook.nouns(outcome.call.name), *stems(" ".join(keys))}


def _keys(value: Any, depth: int) -> list[str]:
    if depth and isinstance(value, dict):
        filled = [(key, item) for key, item in value.items() if item not in (None, [])][:_MOST_KEYS]
        return [found for key, item in filled for found in (str(key), *_keys(item, depth - 1))]
    if depth and isinstance(value, list):
        return [found for item in value[:2] for found in _keys(item, depth - 1)]
    return []
