"""Which calls may run: those that the user allowed beforehand, or allows when asked."""

from collections.abc import Awaitable, Callable, Sequence
from fnmatch import fnmatchcase
from typing import Literal

from callwright.core.errors import InputError, did_you_mean
from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue

Answer = Literal["yes", "no", "always", "quit"]
Ask = Callable[[ToolCall], Awaitable[Answer]]


class Permission:
    def __init__(self, tools: Catalogue, patterns: Sequence[str], ask: Ask | None) -> None:
        """`ask` is None where there is nobody to ask."""
        self._ask = ask
        self._allowed = {name for pattern in patterns for name in _matching(pattern, tools)}

    async def decide(self, call: ToolCall) -> Answer | Literal["nobody"]:
        if call.name in self._allowed:
            return "always"
        if self._ask is None:
            return "nobody"
        answer = await self._ask(call)
        if answer == "always":
            self._allowed.add(call.name)
        return answer


def _matching(pattern: str, tools: Catalogue) -> list[str]:
    names = [pattern] if pattern in tools else [name for name in tools.names if fnmatchcase(name, pattern)]
    if not names:
        raise InputError(
            f"--allow: no tool matches '{pattern}'.{did_you_mean(pattern, tools.names)} "
            "Give one name or pattern to each --allow, and put a pattern in quotes."
        )
    return names
