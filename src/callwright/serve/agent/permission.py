"""Which calls may run: those that the user allowed beforehand, or allows when asked."""

from collections.abc import Awaitable, Callable, Sequence
from fnmatch import fnmatchcase
from typing import Literal

from callwright.core.errors import InputError, did_you_mean
from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue, Tool

Answer = Literal["yes", "no", "always", "quit"]
Ask = Callable[[ToolCall, Tool], Awaitable[Answer]]


class Permission:
    def __init__(self, tools: Catalogue, patterns: Sequence[str], ask: Ask | None, *, read_only: bool = False) -> None:
        """`ask` is None where there is nobody to ask.

        A server can mark its tools as it likes, so its word that one is read-only counts only with `read_only`.
        """
        self._tools = tools
        self._ask = ask
        self._allowed = {name for pattern in patterns for name in _matching(pattern, tools)}
        self._allowed |= {tool.name for tool in tools if read_only and only_reads(tool)}

    async def decide(self, call: ToolCall) -> Answer | Literal["nobody"]:
        if call.name in self._allowed:
            return "always"
        if self._ask is None:
            return "nobody"
        answer = await self._ask(call, self._tools[call.name])
        if answer == "always":
            self._allowed.add(call.name)
        return answer


def only_reads(tool: Tool) -> bool:
    """A tool that reaches outside, as one that fetches a URL does, can carry data away in its arguments."""
    return tool.annotations.get("readOnlyHint") is True and tool.annotations.get("openWorldHint") is not True


def declared_effect(tool: Tool) -> str:
    """What the server says that a call does, for the user who is asked about it. Empty where it says nothing."""
    hints = tool.annotations
    effect = ""
    if hints.get("readOnlyHint") is True:
        effect = "only reads"
    elif hints.get("destructiveHint") is True:
        effect = "may overwrite or delete"
    elif hints.get("readOnlyHint") is False:
        effect = "makes changes"
    return " and ".join(filter(None, (effect, "reaches outside systems" * (hints.get("openWorldHint") is True))))


def _matching(pattern: str, tools: Catalogue) -> list[str]:
    names = [pattern] if pattern in tools else [name for name in tools.names if fnmatchcase(name, pattern)]
    if not names:
        raise InputError(
            f"--allow: no tool matches '{pattern}'.{did_you_mean(pattern, tools.names)} "
            "Give one name or pattern to each --allow, and put a pattern in quotes."
        )
    return names
