"""One pass over a reply's text: where it stands, and what it has found so far."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from callwright.core.limits import MAX_REPLY_MARKERS, MAX_REPLY_VALUES
from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue, Tool

NAME = r"\d{0,9}[^\W\d][\w.\-/]{0,199}(?:::?[^\W\d][\w.\-/]{0,199}){0,9}"
"""A tool's name, perhaps after namespaces, as in `mcp:files:read`. A colon before digits begins Kimi's call number.

Patterns bound their repeats, or start at a marker, so that a failed match stays cheap."""
TOO_MANY_MARKERS = f"the reply has more than the limit of {MAX_REPLY_MARKERS:,} calls and markers"

_SPACE = re.compile(r"\s*")
_AFTER_STRING = re.compile(r"[\s<,)\]}]|\Z")
_LINE_END = re.compile(r"[ \t\r]*(?:\n|\Z|```|<[|/])")


def tag(names: str) -> str:
    """A pattern for a tag's name with any vendor's mark, as in `seed:think`, `ifm|think` and `think:opensource`."""
    return rf"(?:[｜|]{{1,2}}DSML[｜|]{{1,2}} ?|\w{{1,20}}[:|])?(?:{names})(?::\w{{1,20}})?"


class BrokenError(Exception):
    """A payload cannot be read. The message says why."""

    def __init__(self, reason: str, *, ran_out: bool = False) -> None:
        super().__init__(reason)
        self.ran_out = ran_out
        """The text ended inside a string."""


class TooMuchError(Exception):
    """The text is past a limit. No dialect catches this, so reading ends."""


class BrokenPayload(NamedTuple):
    text: str
    reason: str


@dataclass(frozen=True, slots=True)
class Offered:
    """The tools that a reply may name, under their own names or as they were spelled for the server."""

    tools: Catalogue = field(default_factory=Catalogue)
    aliases: Mapping[str, str] = field(default_factory=dict)

    def own_name(self, name: str) -> str:
        return name if name in self.tools else self.aliases.get(name, name)

    def get(self, name: str) -> Tool | None:
        return self.tools.get(self.own_name(name))

    def without_prefix(self, name: str, prefix: str) -> str:
        """Drops a dialect's namespace, unless it is part of a tool's name."""
        return name if self.get(name) else name.removeprefix(prefix)


@dataclass(slots=True)
class Scan:
    text: str
    offered: Offered = field(default_factory=Offered)
    cut: bool = False
    """The token limit ended the text, so its end closes nothing."""
    pos: int = 0
    calls: list[ToolCall] = field(default_factory=list)
    broken: list[BrokenPayload] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    reasoning: list[str] = field(default_factory=list)
    declined: bool = False
    """An empty list of calls was seen, which is how some dialects say that no tool fits."""
    in_fence: bool = False
    last_string: tuple[int, int] = (0, 0)
    _markers: int = 0
    _values: int = 0
    _searches: dict[str, tuple[int, re.Match[str] | None]] = field(default_factory=dict)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.pos)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.pos)
        if match:
            self.pos = match.end()
        return match

    def need(self, pattern: re.Pattern[str], what: str) -> re.Match[str]:
        match = self.take(pattern)
        if not match:
            raise self.missing(what)
        return match

    def skip_space(self) -> None:
        self.take(_SPACE)

    def accept(self, symbol: str) -> bool:
        """Passes any space, then the symbol if it is next."""
        self.skip_space()
        found = self.text.startswith(symbol, self.pos)
        self.pos += len(symbol) if found else 0
        return found

    def missing(self, what: str) -> BrokenError:
        found = self.text[self.pos : self.pos + 40].strip()
        return BrokenError(f"expected {what} but found {repr(found) if found else 'the end'}")

    def find(self, pattern: re.Pattern[str], start: int | None = None) -> re.Match[str] | None:
        """The next match. Remembered, so that many openers with one distant closer cost one search."""
        start = self.pos if start is None else start
        since, match = self._searches.get(pattern.pattern, (start + 1, None))
        if since > start or (match and match.start() < start):
            match = pattern.search(self.text, start)
            self._searches[pattern.pattern] = (start, match)
        return match

    def starts_line(self, position: int) -> bool:
        before = self.text[max(0, position - 40) : position].rstrip(" \t")
        return not before or before.endswith(("\n", ">"))

    def ends_line(self) -> bool:
        return bool(self.peek(_LINE_END))

    def back_out(self, error: BrokenError) -> None:
        """Moves to where reading can go on after `error`."""
        if error.ran_out and self.cut:
            self.pos = len(self.text)  # What stands in a cut-off string is no call.
        elif self.last_string[1] == self.pos and not self.peek(_AFTER_STRING):
            self.pos = self.last_string[0]  # A missing quote may have swallowed the next marker.

    def count_marker(self) -> None:
        self._markers += 1
        if self._markers > MAX_REPLY_MARKERS:
            raise TooMuchError(TOO_MANY_MARKERS)

    def count_value(self) -> None:
        self._values += 1
        if self._values > MAX_REPLY_VALUES:
            raise TooMuchError(f"the reply has more than the limit of {MAX_REPLY_VALUES:,} values")

    def add_call(self, name: str, arguments: dict[str, Any]) -> None:
        self.count_marker()
        self.calls.append(ToolCall(self.offered.own_name(name), arguments))


class Dialect(NamedTuple):
    opener: str
    """A pattern, without named groups, for where this dialect may begin."""
    read: Callable[[Scan], bool]
    """Reads on from the opener. False means that what it passed over was prose after all. Raises BrokenError."""
    marked: bool = True
    """The opener is a special marker, so reading can resume there after a broken payload."""
