"""One choice among tools, from three kinds of evidence that err in different ways.

The model's likelihood of each name knows the conversation, but has favourite names. The likelihood of the request
after each tool's description has none, since every tool is asked to explain the same words. Retrieval knows phrasing.
"""

import asyncio
import math
from dataclasses import dataclass, replace

from callwright.core.messages import Message
from callwright.core.model import Relevance, Request, Scorer, Usage
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.matching.words import gist
from callwright.strategies.turns import current_turn

WEIGHTS = (0.6, 0.33, 0.14)
"""For retrieval, the name and the request. `benchmarks/fit_weights.py` fits them on the development sets."""

# A tool this far behind retrieval's best seldom wins, and each candidate costs some 70 tokens.
_MARGIN = 5.0
_MOST_CANDIDATES = 6
_MOST_EXPLAINED = 12
_LONGEST_DESCRIPTION = 400
_EARLIER_MESSAGES = 4
_SUREST = -1e-4


@dataclass(frozen=True, slots=True)
class Ballot:
    evidence: dict[str, tuple[float, float, float]]
    usage: Usage

    def totals(self, retrieval_weight: float) -> dict[str, float]:
        """The best first."""
        weights = (WEIGHTS[0] * retrieval_weight, *WEIGHTS[1:])
        totals = {name: sum(w * x for w, x in zip(weights, row, strict=True)) for name, row in self.evidence.items()}
        return dict(sorted(totals.items(), key=lambda pair: -pair[1]))


def candidates(errand: Relevance, tools: Catalogue) -> list[str]:
    ranked = [name for name in errand.scores if name in tools]
    if not ranked:
        return tools.names
    return [name for name in ranked[:_MOST_CANDIDATES] if errand.scores[name] >= errand.scores[ranked[0]] - _MARGIN]


async def hold_ballot(model: Scorer, request: Request, errand: Relevance, names: list[str]) -> Ballot:
    if len(names) == 1:
        return Ballot({names[0]: (0.0, 0.0, 0.0)}, Usage())
    asked = _brief(request, errand, names)
    leads = [_lead(tool) for tool in asked.tools] if len(names) <= _MOST_EXPLAINED else []
    named, explained = await asyncio.gather(
        model.score_tools(asked, names), model.score_text(f" {gist(errand.words)}", leads)
    )
    rows = zip(names, explained.logprobs or [0.0] * len(names), strict=True)
    evidence = {name: (errand.scores.get(name, 0.0), named.names[name], logprob) for name, logprob in rows}
    return Ballot(evidence, named.usage + explained.usage)


async def eagerness(model: Scorer, request: Request, errand: Relevance) -> tuple[float, Usage]:
    """The log-odds that the model opens a call. The prompt is the ballot's, so the engine computes it once."""
    scores = await model.score_tools(_brief(request, errand, candidates(errand, request.tools)), [])
    return log_odds(scores.call), scores.usage


def log_odds(logprob: float) -> float:
    logprob = min(logprob, _SUREST)
    return logprob - math.log(-math.expm1(logprob))


def _brief(request: Request, errand: Relevance, names: list[str]) -> Request:
    """Without schemas, which say little about the choice and are most of the tokens."""
    tools = Catalogue(Tool(name, request.tools[name].description[:_LONGEST_DESCRIPTION], {}) for name in names)
    return replace(request, messages=_recent(request, errand.words), tools=tools, begun=())


def _lead(tool: Tool) -> str:
    return f"Tool: {tool.name}\nDescription: {tool.description}\nExample of a user message that needs this tool:"


def _recent(request: Request, words: str) -> tuple[Message, ...]:
    """The exchange before this one, and the words to choose for. Older turns cost time and mislead a small model."""
    earlier = [message for message in current_turn(request.messages).before if message.role != "system"]
    earlier = earlier[-_EARLIER_MESSAGES:]
    start = next((place for place, message in enumerate(earlier) if message.role == "user"), len(earlier))
    return (*earlier[start:], Message("user", words))
