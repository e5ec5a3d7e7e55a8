"""The layer of `retrieve`: what is still to do, and the tools that fit it."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from callwright.core.messages import Message
from callwright.core.model import Model, Relevance, Reply, Request
from callwright.core.tools import Catalogue
from callwright.strategies.layer import Layer, may_call, noted
from callwright.strategies.matching.errands import Errand, errands
from callwright.strategies.matching.evidence import call_odds, tool_scores
from callwright.strategies.matching.matcher import Matcher
from callwright.strategies.turns import Turn, current_turn

# An example counts from the cosine at which two requests are about the same thing.
_EXAMPLE_FLOOR = 0.35
_EXAMPLE_WEIGHT = 12.0


class Retrieve(Layer):
    def __init__(self, model: Model, matcher: Matcher, top_k: int, examples: Mapping[str, Sequence[str]]) -> None:
        super().__init__(model)
        self._matcher = matcher
        self._top_k = top_k
        self._examples = examples

    async def complete(self, request: Request) -> Reply:
        if not may_call(request):
            return await self.model.complete(request)
        turn = current_turn(request.messages)
        relevance = await asyncio.to_thread(self.relevance, turn, request.tools)
        if not relevance:
            return noted(await self.model.complete(request), "retrieve", "passed", why="not a request in English")
        names = self._shortlist(relevance, turn, request.tools)
        reply = await self.model.complete(replace(request, tools=request.tools.only(names), relevance=relevance))
        return noted(reply, "retrieve", "shortlisted", tools=names)

    def relevance(self, turn: Turn, tools: Catalogue) -> tuple[Relevance, ...]:
        """For each errand that is still open; when none is, for the request as a whole."""
        turn = replace(turn, words=self._matcher.legible(turn.words))
        if not turn.words:
            return ()
        parts = self._distinct(errands(turn.words, self._matcher.phrasebook.verbs), turn.before, tools)
        if len(parts) < 2:
            parts = [self._weigh(Errand(turn.words, waits=False), turn.before, tools)]
        if still_open := parts[len({outcome.call.name for outcome in turn.outcomes if not outcome.failed}) :]:
            return tuple(still_open)
        return (replace(self._weigh(Errand(turn.words, waits=False), turn.before, tools), served=True),)

    def _distinct(self, parts: list[Errand], before: Sequence[Message], tools: Catalogue) -> list[Relevance]:
        """A part that wants no tool, or the same tool as the part before it, is no errand of its own."""
        found: list[Relevance] = []
        for part in parts if len(parts) > 1 else []:
            weighed = self._weigh(part, before, tools)
            if found and (weighed.best == found[-1].best or call_odds(self._matcher, part.words, tools) < 0):
                found[-1] = replace(found[-1], words=f"{found[-1].words} {part.words}")
            else:
                found.append(weighed)
        return found

    def _weigh(self, errand: Errand, before: Sequence[Message], tools: Catalogue) -> Relevance:
        scores = tool_scores(self._matcher, errand.words, before, tools).tolist()
        for place, name in enumerate(tools.names):
            if examples := self._examples.get(name):
                asked = self._matcher.sentence(errand.words)
                nearest = max(float(asked @ self._matcher.sentence(example)) for example in examples)
                scores[place] += _EXAMPLE_WEIGHT * max(0.0, nearest - _EXAMPLE_FLOOR)
        ranked = sorted(zip(tools.names, scores, strict=True), key=lambda pair: -pair[1])
        return Relevance(errand.words, dict(ranked), errand.waits)

    def _shortlist(self, relevance: Sequence[Relevance], turn: Turn, tools: Catalogue) -> list[str]:
        if len(tools) <= self._top_k:
            return tools.names  # In their own order, which keeps the prompt's prefix.
        in_turn = [name for rank in zip_longest(*(errand.scores for errand in relevance)) for name in rank]
        best = list(dict.fromkeys(in_turn))[: max(self._top_k, len(relevance))]
        return list(dict.fromkeys([*best, *(call.name for call in turn.calls if call.name in tools)]))
