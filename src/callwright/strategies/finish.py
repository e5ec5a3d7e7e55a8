"""`finish`: ask once whether anything is left, since small models stop after the first step."""

from dataclasses import replace

from callwright.core.messages import Message
from callwright.core.model import Model, Reply, Request
from callwright.strategies.layer import BuildContext, Layer, LayerSettings, ask_again, may_call, superseded
from callwright.strategies.messages import last_request
from callwright.strategies.turns import current_turn
from callwright.strategies.validity import is_valid

_QUESTION_MARKS = frozenset("?？؟\u037e")
_LONGEST_QUOTE = 2000
_ANYTHING_LEFT = (
    "Check your work against my earlier request, quoted above. If you overlooked a step, do it now. "
    "If everything is done, or you declined a step, or you are waiting for my answer, make no call."
)


class FinishSettings(LayerSettings):
    async def wrap(self, model: Model, context: BuildContext) -> Model:
        return Finish(model)


class Finish(Layer):
    async def complete(self, request: Request) -> Reply:
        reply = await self.model.complete(request)
        turn = current_turn(request.messages)
        if not may_call(request) or reply.calls or reply.problem or not turn.outcomes:
            return reply
        # The model's question is for the user, and what follows a failure is the model's decision.
        if _QUESTION_MARKS.intersection(reply.text) or any(outcome.failed for outcome in turn.outcomes):
            return reply
        question = f'"{last_request(request.messages)[:_LONGEST_QUOTE]}"\n\n{_ANYTHING_LEFT}'
        again = await ask_again(self.model, request, [reply.as_message(), Message("user", question)])
        if again is None:
            return reply
        repeats = any(call in turn.calls for call in again.calls)
        if again.calls and not again.problem and not repeats and is_valid(again, request.tools):
            return superseded(reply, replace(again, text=reply.text), "finish", "continued")
        return superseded(again, reply, "finish", "found_nothing_left")
