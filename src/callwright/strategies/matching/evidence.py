"""Signals weighed into scores. `benchmarks/fit_weights.py` fits the weights, on the development sets alone."""

from collections.abc import Sequence

import numpy as np

from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.strategies.matching.embedder import Vectors
from callwright.strategies.matching.matcher import Matcher
from callwright.strategies.matching.words import gist
from callwright.strategies.turns import Turn

TOOL_WEIGHTS = (13.61, 8.27, 0.1, 0.4, 4.85)
CALL_WEIGHTS = (-0.88, 3.07, 0.29, -0.1, -1.39)
# These two are set, not fitted. No development chain repeats a tool or turns to chat, so a fit would rule both out.
_USED_BEFORE = -2.0
_UNDER_WAY = 1.5
_LONGEST_RESULT = 400


def tool_evidence(matcher: Matcher, text: str, before: Sequence[Message], tools: Catalogue) -> Vectors:
    """[tool, signal]. "Open the first one" is about whatever the last result held."""
    signals = matcher.signals(text, tools)
    result = next((message.content for message in reversed(before) if message.role == "tool"), "")
    context = matcher.nearness(result[:_LONGEST_RESULT], tools) if result else np.zeros(len(tools), dtype=np.float32)
    return np.stack([signals.covers, signals.mentioned, signals.shared_words, signals.phrasing, context], axis=1)


def tool_scores(matcher: Matcher, text: str, before: Sequence[Message], tools: Catalogue) -> Vectors:
    used = {call.name for message in before for call in message.calls}
    scores: Vectors = tool_evidence(matcher, text, before, tools) @ np.array(TOOL_WEIGHTS)
    return scores + _USED_BEFORE * np.array([name in used for name in tools.names], dtype=np.float32)


def call_evidence(matcher: Matcher, text: str, tools: Catalogue) -> list[float]:
    signals = matcher.signals(text, tools)
    talk = matcher.phrasebook.talk(gist(text))
    return [talk, float(signals.covers.max()), float(signals.phrasing.max()), signals.best_phrasing, 1.0]


def call_odds(matcher: Matcher, text: str, tools: Catalogue, *, under_way: bool = False) -> float:
    """The log-odds that the text asks for one of the tools."""
    return float(np.dot(call_evidence(matcher, text, tools), CALL_WEIGHTS)) + _UNDER_WAY * under_way


def turn_odds(matcher: Matcher, turn: Turn, tools: Catalogue) -> float | None:
    """None where the words give nothing to go by."""
    if not turn.words.strip() or not matcher.phrasebook.understands(turn.words):
        return None
    return call_odds(matcher, turn.words, tools, under_way=any(message.calls for message in turn.before))
