"""The tool loop: ask the model, execute its calls, give it the results, and again.

`run` and `agent` both use it, so what is measured is what runs. A strategy such as `plan` executes nothing: it is the
model inside this loop.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace

from callwright.core.errors import did_you_mean
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Reply
from callwright.core.schemas import schema_violations
from callwright.core.tools import Catalogue, ToolResult

MAX_RESULT_CHARS = 20_000

ACKNOWLEDGEMENT = Message("assistant", "OK.")
"""Strict chat templates refuse a user's message straight after a tool's."""

Ask = Callable[[tuple[Message, ...]], Awaitable[Reply]]


class History:
    """The messages of one conversation, with an id of its own for every call."""

    def __init__(self, messages: Iterable[Message] = (), max_result: int | None = None) -> None:
        """`max_result` is how many characters of one result the model is shown."""
        self.messages = list(messages)
        self._max_result = max_result

    def add_prompt(self, prompt: str) -> None:
        if self.messages and self.messages[-1].role == "tool":
            self.messages.append(ACKNOWLEDGEMENT)
        self.messages.append(Message("user", prompt))

    def add_reply(self, reply: Reply) -> tuple[ToolCall, ...]:
        """Returns the calls under the ids that their results must carry."""
        self.messages.append(reply.as_message(sum(len(message.calls) for message in self.messages)))
        return self.messages[-1].calls

    def add_result(self, call: ToolCall, result: ToolResult) -> None:
        message = Message.result(call, result.value, failed=result.failed)
        content, limit = message.content, self._max_result
        if limit is not None and len(content) > limit:
            content = f"{content[:limit]}\n[Cut: {len(content) - limit:,} more characters are not shown.]"
        # Chat templates and OpenAI's protocol have no mark for a failure, so the text must tell the model.
        if result.failed and isinstance(result.value, str):
            content = f"Error: {content.removeprefix('Error: ')}"
        self.messages.append(replace(message, content=content))


async def run_tool_loop(
    history: History,
    ask: Ask,
    execute: Callable[[ToolCall], Awaitable[ToolResult]],
    *,
    proceed: Callable[[Reply], bool],
    on_reply: Callable[[Reply], None] = lambda _: None,
) -> Reply:
    """Returns the last reply. One that is cut off, malformed or empty ends the loop, and none of its calls runs.

    `on_reply` sees each reply before its calls run. `proceed` is asked after they have, and may add a prompt.
    """
    while True:
        reply = await ask(tuple(history.messages))
        reply = replace(reply, calls=history.add_reply(reply))
        on_reply(reply)
        if reply.problem:
            return reply
        for call in reply.calls:
            history.add_result(call, await execute(call))
        if not proceed(reply):
            return reply


def invalid_call(call: ToolCall, tools: Catalogue) -> ToolResult | None:
    """What the model is told of a call that must not reach a real tool."""
    if call.name not in tools:
        return ToolResult(f"There is no tool '{call.name}'.{did_you_mean(call.name, tools.names)}", failed=True)
    violations = schema_violations(tools[call.name], call.arguments)
    return ToolResult(f"The arguments are not valid: {'; '.join(violations)}", failed=True) if violations else None
