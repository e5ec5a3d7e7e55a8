"""Signals weighed into scores. `benchmarks/fit_weights.py` fits the weights, on the development sets alone."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.strategies.matching.embedder import Vectors
from callwright.strategies.matching.file_types import file_fit
from callwright.strategies.matching.follow_ups import follow_up_evidence, with_subject
from callwright.strategies.matching.matcher import Matcher
from callwright.strategies.matching.mentions import mentions, named_in
from callwright.strategies.matching.words import spaced
from callwright.strategies.turns import Turn, outcomes_in

TOOL_WEIGHTS = (8.79, 0.24, 0.2, 5.85, 0.5, 0.31, 0.57, 1.46, 1.39, 2.76, -0.93, 2.24, 0.83, -2.77, 0.41, 3.54)
CALL_WEIGHTS = (
    (-0.8, -0.5, 0.0, 0.0, 1.18, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.24),
    (0.0, 0.0, -0.68, -0.57, -0.22, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -2.92, 11.83),
    (-0.15, 0.0, -0.23, 0.0, 3.69, 0.14, -3.72, 17.92, 0.53, -0.02, -12.47, -0.14, 0.72, -6.24),
)
"""For three things that must all hold: something is asked, the model alone cannot answer it, and a tool can."""

_SUREST = -1e-12
# Such a tool serves any subject, so the request's subject need not resemble its description.
_ALL_PURPOSE = re.compile(
    r"\b(?:web|internet|online|google) search|\b(?:search|browse)\w* (?:on )?(?:the )?(?:web|internet|online)\b"
    r"|\bsearch engine|\b(?:run|execute)s? (?:an? |any )?(?:\w+ )?(?:shell|bash|terminal|python|code)\b"
)


def tool_evidence(matcher: Matcher, text: str, before: Sequence[Message], tools: Catalogue) -> Vectors:
    """[tool, signal]"""
    found = matcher.signals(with_subject(matcher, text, before), tools)
    own = [found.covers, found.shared_words, found.phrasing, found.routed, found.kinship, found.action]
    own += [*_file_evidence(text, before, tools)]
    return np.column_stack([*own, follow_up_evidence(matcher, text, before, tools)])


def _file_evidence(text: str, before: Sequence[Message], tools: Catalogue) -> Vectors:
    """Whether each tool is for the type of file that the text names or, failing that, the last call came to."""
    named = mentions(text)
    last = [[outcome.value, outcome.call.arguments] for outcome in outcomes_in(before)[-1:]]
    found = [] if named else mentions(" ".join(named_in(last, "path")[:1]))
    files = [next((m for m in among if m.extension), None) for among in (named, found)]
    return np.array([[file_fit(tool, file) if file else 0 for tool in tools] for file in files], dtype=np.float32)


def tool_scores(matcher: Matcher, text: str, before: Sequence[Message], tools: Catalogue) -> Vectors:
    scores: Vectors = tool_evidence(matcher, text, before, tools) @ np.array(TOOL_WEIGHTS)
    return scores


def call_evidence(matcher: Matcher, text: str, tools: Catalogue, *, under_way: bool = False) -> list[float]:
    found = matcher.signals(text, tools)
    best = [float(values.max()) for values in (found.phrasing, found.covers, found.routed, found.kinship)]
    # Among many tools, one fits well by chance.
    return [*matcher.talk(text), under_way, *best, *found.best_of_all_kinds, math.log(len(tools)), 1.0]


def call_odds(matcher: Matcher, text: str, tools: Catalogue, *, under_way: bool = False) -> float:
    """The log-odds that the text asks for one of the tools."""
    odds = np.array(CALL_WEIGHTS) @ call_evidence(matcher, text, tools, under_way=under_way)
    return float(odds_of_all(odds[:-1] if _has_all_purpose(tools) else odds))


@lru_cache(maxsize=16)
def _has_all_purpose(tools: Catalogue) -> bool:
    return any(_ALL_PURPOSE.search(f"{spaced(tool.name)}. {tool.description}".lower()) for tool in tools)


def odds_of_all(odds: Vectors) -> Vectors:
    """From the log-odds of independent events, along the first axis."""
    logprob = np.minimum(-np.logaddexp(0, -odds).sum(0), _SUREST)
    joint: Vectors = logprob - np.log(-np.expm1(logprob))
    return joint


def turn_odds(matcher: Matcher, turn: Turn, tools: Catalogue) -> float | None:
    """None where the words give nothing to go by."""
    if not (words := matcher.legible(turn.words)):
        return None
    return call_odds(matcher, words, tools, under_way=any(message.calls for message in turn.before))
