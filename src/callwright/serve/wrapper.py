"""The stack that `serve` puts behind a port, around a model in this process."""

import os
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from typing import Any

from anyio.from_thread import BlockingPortal, start_blocking_portal

from callwright.core.errors import InputError
from callwright.core.model import DEFAULT_MODEL, Model, Sampling
from callwright.models.backends import ModelOptions, open_model, parse_spec
from callwright.serve.chat import ChatService
from callwright.serve.chat.errors import ApiError
from callwright.strategies import load_strategy
from callwright.tools import python_toolbox

_SAMPLING = Sampling(max_tokens=2048)


class AsyncChat:
    def __init__(self, service: ChatService) -> None:
        self._service = service

    async def chat(
        self, messages: Sequence[dict[str, Any]], tools: Sequence[Any] = (), **fields: Any
    ) -> dict[str, Any]:
        """A chat completion in OpenAI's shape, with `actions`: what the strategy did.

        `tools` holds definitions in OpenAI's shape or typed functions. `fields` are those of `/v1/chat/completions`.
        """
        offered = [python_toolbox([tool]).tools.to_openai()[0] if callable(tool) else tool for tool in tools]
        try:
            answer = await self._service.answer({**fields, "messages": list(messages), "tools": offered})
        except ApiError as error:
            raise InputError(str(error)) from None
        return answer.completion | {"actions": answer.actions}


class Chat:
    def __init__(self, inner: AsyncChat, portal: BlockingPortal) -> None:
        self._inner, self._portal = inner, portal

    def chat(self, messages: Sequence[dict[str, Any]], tools: Sequence[Any] = (), **fields: Any) -> dict[str, Any]:
        """As `AsyncChat.chat`. Several threads may call it at once."""
        return self._portal.call(partial(self._inner.chat, messages, tools, **fields))


@asynccontextmanager
async def awrap(
    model: str | Model = DEFAULT_MODEL,
    strategy: str | os.PathLike[str] = "auto",
    *,
    sampling: Sampling = _SAMPLING,
    options: ModelOptions | None = None,
) -> AsyncIterator[AsyncChat]:
    """A model, by its spec or your own, with a strategy around it. It stays loaded until the block ends."""
    options, stack = options or ModelOptions(), load_strategy(os.fspath(strategy))
    async with AsyncExitStack() as resources:
        if isinstance(model, str):
            spec, stack = parse_spec(model), stack.for_model(model)
            bare, name, kind = await resources.enter_async_context(open_model(model, options)), spec.name, spec.kind
        else:
            bare, name, kind = model, getattr(model, "name", type(model).__name__), ""
        yield AsyncChat(
            await resources.enter_async_context(ChatService.open(bare, stack, options, name, sampling, kind))
        )


@contextmanager
def wrap(
    model: str | Model = DEFAULT_MODEL,
    strategy: str | os.PathLike[str] = "auto",
    *,
    sampling: Sampling = _SAMPLING,
    options: ModelOptions | None = None,
) -> Iterator[Chat]:
    """`awrap` for code without an event loop. The work runs on a thread of its own."""
    opening = awrap(model, strategy, sampling=sampling, options=options)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(opening) as inner:
        yield Chat(inner, portal)
