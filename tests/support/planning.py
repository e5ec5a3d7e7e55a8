"""An agent's loop around a strategy."""

import asyncio
from dataclasses import replace

from callwright.core.messages import Message, call_id
from callwright.core.tools import ToolResult
from callwright.models.backends import ModelOptions
from callwright.strategies import Strategy
from support.fixing import asking


def converse(strategy, model, results, request=None, *, forget=False, **options):
    """Every reply, up to the first without a call. `forget` gives each request a new layer, as after a restart."""
    results, strategy = iter(results), Strategy.model_validate(strategy)

    async def loop(request):
        replies = []
        while True:
            async with strategy.wrap(model, ModelOptions(**options)) as wrapped:
                while True:
                    replies.append(await wrapped.complete(request))
                    if not replies[-1].calls:
                        return replies
                    (call,) = (replace(call, id=call_id(len(replies))) for call in replies[-1].calls)
                    result = next(results)
                    result = result if isinstance(result, ToolResult) else ToolResult(result)
                    done = (
                        Message("assistant", calls=(call,)),
                        Message.result(call, result.value, failed=result.failed),
                    )
                    request = replace(request, messages=(*request.messages, *done))
                    if forget:
                        break

    return asyncio.run(loop(request or asking("Mail my notes to Ann")))


def calls_of(replies):
    return [(call.name, call.arguments) for reply in replies for call in reply.calls]


def seen(request):
    return "\n".join(message.content for message in request.messages)
