"""The prose and reasoning of a reply that is still being written. Whatever may turn out to be a call is held back."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

import regex

from callwright.core.model import Listener
from callwright.models.dialects.reasoning_spans import THOUGHT, THOUGHT_END
from callwright.models.dialects.scan import NAME
from callwright.models.dialects.text import DIALECTS

_BARE_CALL = rf"(?:[`~]+[\w+#-]*\s*)?(?:[{{<]|\[\s*(?:\{{|{NAME}\()|call:)"
_LOST_OPENER = r'\n\{\s*"name"'
_MARKER = "|".join([_LOST_OPENER, *(dialect.opener for dialect in DIALECTS if dialect.marked)])


class ProseStream:
    """What the listener hears is the start of the final reply's text, as read for a caller that is `delivering`.

    There a call without markers counts only as the reply itself. So once prose has begun, only a marker stops it.
    """

    def __init__(self, listener: Listener, tool_names: Iterable[str]) -> None:
        self._listener = listener
        self._names = list(tool_names)
        self._state: Literal["start", "reasoning", "text", "held"] = "start"
        self._unsent = ""
        self._trim = False

    def feed(self, piece: str) -> None:
        if self._state == "held":
            return
        self._unsent += piece
        while self._advance():
            pass

    def _advance(self) -> bool:
        """Sends what is safe. True where the state changed, so that more may be."""
        if self._trim:
            self._unsent = self._unsent.lstrip()
        if not self._unsent.strip():
            return False
        if self._state == "start":
            return self._begin(self._unsent.lstrip())
        kind: Literal["reasoning", "text"] = "reasoning" if self._state == "reasoning" else "text"
        marker = _pattern(THOUGHT_END.opener if kind == "reasoning" else _MARKER).search(self._unsent, partial=True)
        # Space waits for the next word, since the final text has none before a call.
        if safe := self._unsent[: marker.start() if marker else None].rstrip():
            self._listener(kind, safe)
            self._trim = False
        if marker and not marker.partial:
            self._state = "start" if kind == "reasoning" else "held"
            self._unsent, self._trim = self._unsent[marker.end() :], True
            return kind == "reasoning"
        self._unsent = self._unsent[len(safe) :]
        return False

    def _begin(self, text: str) -> bool:
        if thought := _pattern(THOUGHT.opener).match(text, partial=True):
            if not thought.partial:
                self._state, self._unsent, self._trim = "reasoning", text[thought.end() :], True
            return not thought.partial
        bare = _pattern(_BARE_CALL).match(text, partial=True) if self._names else None
        if (bare and not bare.partial) or any(text.startswith(name + sign) for name in self._names for sign in "([{"):
            self._state = "held"
        elif not bare and not any(name.startswith(text) for name in self._names):
            self._state = "text"
        return self._state == "text"


@cache
def _pattern(source: str) -> Any:
    """With `regex`, which can tell that the text ends in the middle of a match."""
    return regex.compile(source)
