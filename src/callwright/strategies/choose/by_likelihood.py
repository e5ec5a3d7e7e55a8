"""Choosing in process, where the model's likelihoods can be read."""

import math
import re
from dataclasses import replace

from callwright.core.messages import ToolCall
from callwright.core.model import Model, Relevance, Reply, Request
from callwright.strategies.choose.ballot import candidates, hold_ballot
from callwright.strategies.layer import Layer, noted
from callwright.strategies.turns import current_turn

_MOST_CALLS = 8
_LIKELY = math.log(0.5)
# Without one of these, a second call to the same tool is the model running on.
_SEVERAL = re.compile(r"\b(?:and|also|both|each|every|all|then|twice|as well)\b|[,;&\n]|[.?!]\s+\w", re.IGNORECASE)


class ChooseByLikelihood(Layer):
    def __init__(self, model: Model, retrieval_weight: float) -> None:
        super().__init__(model)
        self._retrieval_weight = retrieval_weight

    async def complete(self, request: Request) -> Reply:
        turn = current_turn(request.messages)
        first, *later = request.relevance or [Relevance(turn.words, {})]
        reply = await self._serve(request, first, Reply())
        for errand in later:
            if errand.waits or reply.problem or request.single or not await self._can_begin(request, errand, reply):
                break
            reply = await self._serve(request, errand, reply)
        return reply

    async def _serve(self, request: Request, errand: Relevance, so_far: Reply) -> Reply:
        """Adds the calls for one errand to the reply."""
        ballot = await hold_ballot(self, request, errand, candidates(errand, request.tools))
        totals = ballot.totals(self._retrieval_weight)
        name = next(iter(totals))
        behind = {other: round(total - totals[name], 2) for other, total in list(totals.items())[:6]}
        reply = noted(so_far, "choose", "chose", ballot.usage, tool=name, scores=behind)
        alone = replace(request, tools=request.tools.only([name]), tool_choice="required", single=True, listener=None)
        made: tuple[ToolCall, ...] = ()
        while True:
            part = await self.model.complete(replace(alone, begun=made))
            repeats = bool(part.calls) and part.calls[0] in reply.calls
            if repeats or (made and (part.problem or not part.calls)):
                return replace(reply, usage=reply.usage + part.usage)
            reply, made = _joined(reply, part), (*made, *part.calls)
            if part.problem or not made or request.single or len(made) >= _MOST_CALLS:
                return reply
            if not _SEVERAL.search(errand.words):
                return reply
            again = await self.score_tools(replace(alone, begun=made), [name])
            reply = replace(reply, usage=reply.usage + again.usage)
            if again.call + again.names[name] < _LIKELY:
                return reply

    async def _can_begin(self, request: Request, errand: Relevance, reply: Reply) -> bool:
        """Whether the model too would go straight on to a further call."""
        names = list(dict.fromkeys([*(call.name for call in reply.calls), *candidates(errand, request.tools)[:1]]))
        scores = await self.score_tools(replace(request, tools=request.tools.only(names), begun=reply.calls), [])
        return scores.call >= _LIKELY


def _joined(reply: Reply, part: Reply) -> Reply:
    written = "\n".join(filter(None, (reply.raw.get("content"), part.raw.get("content"))))
    return replace(
        part,
        calls=(*reply.calls, *part.calls),
        raw={**part.raw, "content": written},
        usage=reply.usage + part.usage,
        notes=(*reply.notes, *part.notes),
    )
