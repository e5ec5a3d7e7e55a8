"""Asking under a grammar, and holding back what is still invalid."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from callwright.core.messages import ToolCall
from callwright.core.model import Model, Reply, Request
from callwright.core.tools import Catalogue
from callwright.models.dialects import broken_payloads
from callwright.strategies.constrain.by_schema import MOST_CALLS, Rejections, StructuredCalls
from callwright.strategies.layer import Layer, may_call, noted, unstreamed
from callwright.strategies.validity import call_fault, is_valid, reply_fault, valid_calls, without_invalid_calls

_log = logging.getLogger(__name__)


class Constrain(Layer):
    """The last resort for a call that is still broken or invalid."""

    def __init__(self, model: Model, *, use_grammar: bool) -> None:
        super().__init__(model)
        self._use_grammar = use_grammar
        self._rejections = Rejections(all=not model.capabilities.grammar)

    async def complete(self, request: Request) -> Reply:
        reply, tools = await self.model.complete(request), request.tools
        if not may_call(request) or reply.withheld or is_valid(reply, tools):
            return reply
        if reply.problem == "truncated":
            return _held_back(reply, tools, "the reply was cut off")
        if not self._use_grammar:
            return _held_back(reply, tools, "it is not valid")
        if self.capabilities.scoring:
            reply = await self._again_strictly(unstreamed(request), reply)
        elif not self._rejections.all:
            reply = await self._again_by_schema(request, reply)
        else:
            return _held_back(reply, tools, "the model offers no grammar")
        return reply if is_valid(reply, tools) else _held_back(reply, tools, "asking again did not help")

    async def _again_strictly(self, request: Request, reply: Reply) -> Reply:
        leading = tuple(takewhile(lambda call: not call_fault(call, request.tools), reply.calls))
        again = await self.model.complete(
            replace(request, strict=True, tool_choice="required", begun=(*request.begun, *leading))
        )
        fresh = [call for call in valid_calls(again, request.tools) if call not in reply.calls]
        calls = [
            _successor(call, fresh, request.tools) if call_fault(call, request.tools) else call for call in reply.calls
        ]
        mended = _with_calls(reply, calls, fresh, complete=bool(fresh) and again.problem is None)
        return noted(mended, "constrain", "asked_again", again.usage, fault=reply_fault(reply, request.tools))

    async def _again_by_schema(self, request: Request, reply: Reply) -> Reply:
        tools, asker = request.tools, StructuredCalls(self.model, request, self._rejections)
        good = valid_calls(reply, tools)
        calls = [
            call if call in good else await asker.redo(f"{call.name} {call.arguments}", good, call.name) or call
            for call in reply.calls
        ]
        payloads = (broken_payloads(reply, tools, request=request) or [""]) if reply.problem == "malformed" else []
        fresh = [call for payload in payloads[:MOST_CALLS] if (call := await asker.redo(payload, good))]
        mended = _with_calls(reply, calls, fresh, complete=len(fresh) == len(payloads))
        return noted(mended, "constrain", "asked_again", asker.spent, fault=reply_fault(reply, tools))


class AlwaysConstrain(Layer):
    """Puts the first request under the grammar too."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._rejections = Rejections(all=not model.capabilities.grammar)
        if self._rejections.all and not model.capabilities.scoring:
            _log.warning(
                "This model offers no grammar, so constrain only holds invalid calls back. "
                "hf:, llamacpp:, vllm: and ollama: models offer one."
            )

    async def complete(self, request: Request) -> Reply:
        if not may_call(request):
            return await self.model.complete(request)
        if self.capabilities.scoring:
            return noted(await self.model.complete(replace(request, strict=True)), "constrain", "constrained")
        if self._rejections.all:
            return await self.model.complete(request)
        asker = StructuredCalls(self.model, request, self._rejections)
        calls = await asker.all_calls()
        if calls is None:
            return noted(await self.model.complete(request), "constrain", "fell_back", asker.spent)
        if calls:
            reply = Reply(calls=calls, finish_reason="tool_calls")
        else:
            reply = await self.model.complete(replace(request, tools=Catalogue(), tool_choice="auto"))
        return noted(reply, "constrain", "constrained", asker.spent)


def _held_back(reply: Reply, tools: Catalogue, why: str) -> Reply:
    written = [{"name": call.name, "arguments": call.arguments} for call in reply.calls]
    return noted(without_invalid_calls(reply, tools), "constrain", "refused", why=why, calls=written)


def _successor(call: ToolCall, fresh: list[ToolCall], tools: Catalogue) -> ToolCall:
    """Takes it out of `fresh`. A call to a real tool is never replaced by one to another tool."""
    fitting = (place for place, other in enumerate(fresh) if other.name == call.name or call.name not in tools)
    return call if (place := next(fitting, None)) is None else fresh.pop(place)


def _with_calls(reply: Reply, calls: Sequence[ToolCall], for_broken: Sequence[ToolCall], *, complete: bool) -> Reply:
    if reply.problem == "malformed" and complete:
        added = [call for call in for_broken if call not in calls]
        return replace(reply, calls=(*calls, *added), problem=None, detail="")
    return replace(reply, calls=tuple(calls))
