"""Noticing a server that cuts a prompt without saying so.

A token count alone proves nothing: tokenizers and templates differ, and some servers make their figures up. So a
suspicious count is put to a test. The request goes again with a few more words at the start of the conversation,
and a server that reads it all must count more tokens than before.
"""

from collections.abc import Iterable
from dataclasses import replace

from callwright.core.errors import ModelError
from callwright.core.messages import Message
from callwright.core.model import Capabilities, Reply, Request
from callwright.models.backends.failures import OVERFLOW
from callwright.models.backends.server import ServerModel, tools_json

_PADDING = "one two three four five six "
_SLACK = 8
"""Tokens by which a cut prompt may miss the limit."""
_SMALLEST_USUAL_CONTEXT = 2048


class SilentCutError(ModelError):
    """The server answered, but to part of the prompt."""


class UncutModel:
    """Raises `context_overflow` in place of a reply to part of the prompt."""

    def __init__(self, model: ServerModel, parameters: int | None = None) -> None:
        self._model, self._parameters = model, parameters
        self._has_answered = False

    @property
    def capabilities(self) -> Capabilities:
        return replace(self._model.capabilities, parameters=self._parameters)

    async def complete(self, request: Request) -> Reply:
        try:
            reply = await self._whole(request)
        except ModelError as error:
            if error.cause == "context_overflow" and not self._has_answered and _is_mostly_catalogue(request):
                error.fatal = True
            raise
        self._has_answered = True
        return reply

    async def _whole(self, request: Request) -> Reply:
        reply = await self._model.complete(request)
        counted = reply.usage.prompt_tokens
        context = await self._model.cutting_context()
        if counted and self._suspicious(request, counted, context) and not await self._grows(request, counted):
            raise self._cut(f"The server cut the prompt to {counted:,} tokens without saying so.")
        if context and counted + reply.usage.completion_tokens > context + 1:
            raise self._cut(f"The reply outgrew the context of {context:,} tokens, so part of the prompt was dropped.")
        return reply

    def _cut(self, message: str) -> SilentCutError:
        ollama = " For Ollama, write ollama: in place of openai:." if self._model.spec.kind == "openai" else ""
        return SilentCutError("context_overflow", message, advice=OVERFLOW.advice + ollama)

    def _suspicious(self, request: Request, counted: int, context: int | None) -> bool:
        # Whole messages may have gone, and no message has more tokens than bytes.
        if context and counted + _conversation_bytes(request.messages) >= context:
            return True
        if (asked := self._model.asked_context) and abs(counted - asked) <= _SLACK:
            return True
        usual = max(_SMALLEST_USUAL_CONTEXT, 1 << (counted + _SLACK).bit_length() - 1)
        return abs(counted - usual) <= _SLACK and prompt_bytes(request) > 3 * counted

    async def _grows(self, request: Request, counted: int) -> bool:
        messages = list(request.messages)
        first = next((index for index, message in enumerate(messages) if message.role != "system"), 0)
        messages[first] = replace(messages[first], content=_PADDING + messages[first].content)
        longer = replace(
            request, messages=tuple(messages), listener=None, sampling=replace(request.sampling, max_tokens=1)
        )
        try:
            return (await self._model.complete(longer)).usage.prompt_tokens > counted
        except ModelError:
            return True  # A refusal is not a silent cut, and the reply in hand is still good.


def prompt_bytes(request: Request) -> int:
    return _conversation_bytes(request.messages) + len(tools_json(request.tools, False))


def _is_mostly_catalogue(request: Request) -> bool:
    """Whether the part that all cases share, tools and system prompt, is large and nearly all of the prompt."""
    own = _conversation_bytes(message for message in request.messages if message.role != "system")
    return prompt_bytes(request) > max(20 * own, 4 * _SMALLEST_USUAL_CONTEXT)


def _conversation_bytes(messages: Iterable[Message]) -> int:
    return sum(len(message.content.encode(errors="replace")) + len(str(message.calls)) + 20 for message in messages)
