"""Signals weighed into scores. `benchmarks/fit_weights.py` fits the weights, on the development sets alone."""

import math
from collections.abc import Sequence

import numpy as np

from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.strategies.matching.embedder import Vectors
from callwright.strategies.matching.follow_ups import follow_up_evidence
from callwright.strategies.matching.matcher import Matcher
from callwright.strategies.turns import Turn

TOOL_WEIGHTS = (7.56, 0.2, 0.31, 4.31, 0.48, 0.45, 2.85, 4.47, -1.29, 3.03, 1.01, -3.84)
CALL_WEIGHTS = (
    (-0.81, -0.44, 1.65, 0.2, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -1.51),
    (-0.09, 0.0, 2.73, 0.26, 1.48, 12.5, 0.2, -0.05, -6.52, -0.48, 0.76, -1.17),
)
"""For two things that must both hold: the words ask for something, and a tool on offer can do it."""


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
    return float(odds_of_both(np.array(CALL_WEIGHTS) @ call_evidence(matcher, text, tools, under_way=under_way)))


def odds_of_both(odds: Vectors) -> Vectors:
    """From the log-odds of two independent events."""
    both: Vectors = -np.logaddexp.reduce([-odds[0], -odds[1], -odds[0] - odds[1]])
    return both


def turn_odds(matcher: Matcher, turn: Turn, tools: Catalogue) -> float | None:
    """None where the words give nothing to go by."""
    if not (words := matcher.legible(turn.words)):
        return None
    return call_odds(matcher, words, tools, under_way=any(message.calls for message in turn.before))
