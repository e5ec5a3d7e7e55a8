"""A server's streamed reply, joined into the document that it would have sent whole."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, cast

from callwright.core.messages import REASONING_FIELDS, is_reasoning, reasoning_of
from callwright.core.model import Listener
from callwright.models.dialects.streaming import ProseStream

_IN_PIECES = ("content", "refusal", "arguments", "text", "summary", *REASONING_FIELDS)
"""Fields whose text arrives bit by bit. Any other is repeated or sent once."""


class ChunkJoiner(ABC):
    """Tells the listener of prose and reasoning on the way."""

    def __init__(self, listener: Listener, tool_names: Iterable[str]) -> None:
        self._listener = listener
        self._prose = ProseStream(listener, tool_names)
        self._rest: dict[str, Any] = {}
        self._message: dict[str, Any] = {"role": "assistant"}
        self.begun = False

    @abstractmethod
    def add(self, chunk: dict[str, Any]) -> None: ...

    @abstractmethod
    def document(self, *, closed: bool) -> dict[str, Any]:
        """`closed` says that the server marked the end of the stream."""

    def _add_delta(self, delta: object) -> None:
        if not isinstance(delta, dict):
            return
        self.begun = True
        if reasoning := reasoning_of(delta):
            self._listener("reasoning", reasoning)
        for part in _as_parts(delta.get("content")):
            if isinstance(part.get("text"), str) and not is_reasoning(part):
                self._prose.feed(part["text"])
        _merge(self._message, delta)


class OpenAIJoiner(ChunkJoiner):
    def __init__(self, listener: Listener, tool_names: Iterable[str]) -> None:
        super().__init__(listener, tool_names)
        self._choice: dict[str, Any] = {}

    def add(self, chunk: dict[str, Any]) -> None:
        self._rest |= {key: value for key, value in chunk.items() if value is not None}
        choices = chunk.get("choices")
        if isinstance(choices, list) and choices and isinstance(choice := choices[0], dict):
            self._add_delta(choice.get("delta"))
            _merge(self._choice, {key: value for key, value in choice.items() if key != "delta"})

    def document(self, *, closed: bool) -> dict[str, Any]:
        for call in _as_parts(self._message.get("tool_calls")):
            call.pop("index", None)
        whole = closed or self._choice.get("finish_reason")
        return self._rest | {"choices": [self._choice | {"message": self._message}] if whole else []}


class OllamaJoiner(ChunkJoiner):
    def add(self, chunk: dict[str, Any]) -> None:
        self._rest |= chunk
        self._add_delta(chunk.get("message"))

    def document(self, *, closed: bool) -> dict[str, Any]:
        """A stream that ends early may have been cut on the way, so it holds no reply."""
        return self._rest | {"message": None if self._rest.get("done") is False else self._message}


def _merge(whole: dict[str, Any], piece: dict[str, Any]) -> None:
    for key, value in piece.items():
        old = whole.get(key)
        if key == "content" and old and value and isinstance(old, list) != isinstance(value, list):
            old = whole[key] = _as_parts(old)
            value = _as_parts(value)
        if isinstance(old, str) and isinstance(value, str) and key in _IN_PIECES:
            whole[key] = old + value
        elif isinstance(old, dict) and isinstance(value, dict):
            _merge(old, value)
        elif isinstance(value, list):
            whole[key] = entries = old if isinstance(old, list) else []
            for entry in value:
                if (begun := _continued(entries, entry)) is None:
                    entries.append(entry)
                else:
                    _merge(begun, entry)
        elif value or old is None:
            whole[key] = value


def _continued(entries: list[Any], piece: object) -> dict[str, Any] | None:
    """The call or block that a piece goes on with. Some servers give every call the index 0, but its own id."""
    if not isinstance(piece, dict):
        return None
    if "index" not in piece:
        last = entries[-1] if entries and isinstance(entries[-1], dict) else {}
        same_part = piece.get("type") in ("text", "thinking") and piece["type"] == last.get("type")
        function = piece.get("function")
        return last if last and (same_part or (isinstance(function, dict) and not function.get("name"))) else None
    for entry in reversed(_as_parts(entries)):
        differs = any(piece.get(key) and entry.get(key) and piece[key] != entry[key] for key in ("id", "type"))
        if entry.get("index") == piece["index"] and not differs:
            return cast("dict[str, Any]", entry)
    return None


def _as_parts(content: object) -> list[dict[str, Any]]:
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    return [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
