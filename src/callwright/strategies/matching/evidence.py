"""Signals weighed into scores. `benchmarks/fit_weights.py` fits the weights, on the development sets alone."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.strategies.matching.embedder import Vectors
from callwright.strategies.matching.follow_ups import follow_up_evidence
from callwright.strategies.matching.matcher import Matcher
from callwright.strategies.matching.words import spaced
from callwright.strategies.turns import Turn

TOOL_WEIGHTS = (8.09, 0.2, 0.31, 4.41, 0.47, 0.45, 2.85, 4.5, -1.3, 3.05, 1.01, -3.86)
CALL_WEIGHTS = (
    (-0.73, -0.51, 0.0, 0.0, 0.99, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.79),
    (0.0, 0.0, -0.33, -0.79, 1.86, 0.21, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -2.64, 8.02),
    (-0.3, 0.0, 0.0, 0.0, 2.69, 0.28, 1.8, 12.87, 0.28, 0.0, -5.88, -0.68, 0.94, -2.69),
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
    found = matcher.signals(text, tools)
    own = [found.covers, found.shared_words, found.phrasing, found.translated, found.kinship, found.action]
    return np.column_stack([*own, follow_up_evidence(matcher, text, before, tools)])


def tool_scores(matcher: Matcher, text: str, before: Sequence[Message], tools: Catalogue) -> Vectors:
    scores: Vectors = tool_evidence(matcher, text, before, tools) @ np.array(TOOL_WEIGHTS)
    return scores


def call_evidence(matcher: Matcher, text: str, tools: Catalogue, *, under_way: bool = False) -> list[float]:
    found = matcher.signals(text, tools)
    best = [float(values.max()) for values in (found.phrasing, found.covers, found.translated, found.kinship)]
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
