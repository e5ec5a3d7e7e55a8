"""YAML, built from the parser's events.

PyYAML's own loaders take the last of two equal keys, turn `no` into false, and recurse without a limit. Building
from events avoids all three, and is faster.
"""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml

from callwright.core.errors import InputError
from callwright.core.limits import MAX_ALIAS_VALUES, MAX_NESTING
from callwright.files.json_reader import TOO_DEEP
from callwright.files.scalars import Bare, unquoted

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_log = logging.getLogger(__name__)

_HASH_WORD = re.compile(r" #(?:[^\s#]+|\s+\S+|$)", re.MULTILINE)
_PROSE_KEYS = ("prompt", "system", "content")
_STANDARD = "tag:yaml.org,2002:"
_MERGE = object()
_NO_KEY = object()


class _Refused(Exception):
    """Something wrong at the event being read."""


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not come yet."""

    items: Any
    anchor: str | None = None
    size: int = 1
    height: int = 0
    key: Any = _NO_KEY
    merged: list[Any] = field(default_factory=list)


def parse_yaml(text: str, where: str) -> Any:
    """The document, in which keys are text and unquoted values that need not be text are `Bare`."""
    builder = _Builder(text, where)
    event: Any = None
    try:
        for event in _events(text):
            builder.take(event)
    except _Refused as error:
        raise InputError(f"{where}, line {event.start_mark.line + 1}: {error}") from None
    except yaml.YAMLError as error:
        raise InputError(_syntax_message(error, text, where)) from None
    return builder.documents[0] if builder.documents else None


def _events(text: str) -> Iterator[Any]:
    return iter(_LOADER(text).get_event, None)


class _Builder:
    def __init__(self, text: str, where: str) -> None:
        self._where = where
        self.documents: list[Any] = []
        self._stack: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._aliased = 0
        self._lines = re.split("[\n\x85\u2028\u2029]", text) if _HASH_WORD.search(text) else None

    def take(self, event: Any) -> None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            self._add(self._scalar(event), 1 + len(event.value) // 50, 0, event.anchor)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if event.tag not in (None, "!", f"{_STANDARD}map", f"{_STANDARD}seq"):
                raise _unknown_tag(event.tag)
            self._check_depth(1)
            self._stack.append(_Open({} if kind is yaml.MappingStartEvent else [], event.anchor))
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            done = self._stack.pop()
            self._add(_with_merged(done) if done.merged else done.items, done.size, done.height + 1, done.anchor)
        elif kind is yaml.AliasEvent:
            self._alias(event.anchor)

    def _scalar(self, event: Any) -> Any:
        if event.tag is not None:
            return _tagged(event.tag, event.value)
        if event.style:
            return event.value
        if self._stack and self._stack[-1].key is _NO_KEY and type(self._stack[-1].items) is dict:
            return _MERGE if event.value == "<<" else event.value
        value = unquoted(event.value)
        if self._lines and not isinstance(value, Bare):
            self._check_comment(self._lines, event.end_mark, event.value)
        return value

    def _check_comment(self, lines: list[str], end: Any, value: str) -> None:
        """`#general` and `invoice # 42` are surely text. Other words after a sentence may be a comment."""
        word = _HASH_WORD.match(lines[end.line], end.column) if end.line < len(lines) else None
        if word is None:
            return
        dropped = f"YAML would drop everything from '{word[0].strip()}' on, as a comment. Put the value in quotes"
        is_prose = " " in value or bool(self._stack and self._stack[-1].key in _PROSE_KEYS)
        if word[0][2:3].strip() or (is_prose and (word[0] == " #" or any(map(str.isdigit, word[0])))):
            raise _Refused(f"{dropped}, or two spaces before the # if it is a comment.")
        if is_prose:
            _log.warning(
                "%s, line %d: %s if that is part of it.",
                self._where,
                end.line + 1,
                dropped.replace("would drop", "drops"),
            )

    def _alias(self, name: str) -> None:
        if name not in self._anchors:
            raise _Refused(f"the alias *{name} has no finished anchor &{name} before it. If it is text, use quotes.")
        value, size, height = self._anchors[name]
        self._aliased += size
        if self._aliased > MAX_ALIAS_VALUES:
            raise _Refused(f"the aliases expand past the limit of {MAX_ALIAS_VALUES:,} values.")
        self._check_depth(height)
        self._add(value, size, height, None)

    def _check_depth(self, height: int) -> None:
        if len(self._stack) + height > MAX_NESTING:
            raise _Refused(TOO_DEEP)

    def _add(self, value: Any, size: int, height: int, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = ("<<" if value is _MERGE else value, size, height)
        if not self._stack:
            return self._add_document(value)
        parent = self._stack[-1]
        parent.size += size
        if height > parent.height:
            parent.height = height
        if type(parent.items) is list:
            parent.items.append(value)
        elif parent.key is _NO_KEY:
            parent.key = _key(value, parent.items)
        else:
            if parent.key is _MERGE:
                parent.merged += value if isinstance(value, list) else [value]
            else:
                parent.items[parent.key] = value
            parent.key = _NO_KEY
        return None

    def _add_document(self, value: Any) -> None:
        if value is not None:
            if self.documents:
                raise _Refused("a second YAML document ends here. Remove the --- line between them, or split the file.")
            self.documents.append(value)


def _key(key: Any, mapping: dict[str, Any]) -> Any:
    if key is _MERGE:
        return key
    if not isinstance(key, str):
        raise _Refused("a key must be text. If this is text with braces or brackets, put it in quotes.")
    if key in mapping:
        raise _Refused(f"the key '{key}' is repeated. Remove one, or start a new list item with '- '.")
    return str(key)


def _with_merged(mapping: _Open) -> dict[str, Any]:
    whole: dict[str, Any] = {}
    for other in reversed(mapping.merged):
        if not isinstance(other, dict):
            raise _Refused("<< takes a mapping, or a list of mappings.")
        whole |= other
    return {**whole, **mapping.items}


def _tagged(tag: str, text: str) -> Any:
    kind = tag.removeprefix(_STANDARD)
    if kind in ("!", "str", "timestamp", "null"):
        return None if kind == "null" else text
    if kind not in ("int", "float", "bool"):
        raise _unknown_tag(tag)
    value = Bare(text).boolean if kind == "bool" else Bare(text).number
    if value is None:
        raise _Refused(f"'{text}' is not a !!{kind}.")
    return value


def _unknown_tag(tag: str) -> _Refused:
    return _Refused(f"the tag {tag.replace(_STANDARD, '!!')} is not supported. If it is text, put it in quotes.")


def _syntax_message(error: yaml.YAMLError, text: str, where: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        control = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, control.start() if control else 0) + 1
        return f"{where}, line {line}: this is not valid YAML: it holds a control character. Remove it."
    line = error.problem_mark.line + 1
    if "nesting" in str(error.problem):  # Newer builds of libyaml look ahead, and meet a limit of their own first.
        return f"{where}, line {line}: {TOO_DEEP}"
    written = "".join(text.split("\n", line)[line - 1 : line])
    start = error.context_mark
    context = f" ({error.context} from line {start.line + 1})" if start and start.line + 1 != line else ""
    if "\t" in written[: len(written) - len(written.lstrip())]:
        advice = "Indent with spaces, not tabs."
    elif "\xa0" in "".join(text.split("\n", line)[max(line - 2, 0) : line]):
        advice = "There is a no-break space here, as in text copied from a web page. Type a plain space."
    elif "escape" in str(error.problem) or "hex" in str(error.problem):
        advice = "Put text with backslashes in single quotes."
    else:
        advice = "Check the indentation, and put text that holds ': ' or starts with a mark in quotes."
    return f"{where}, line {line}: this is not valid YAML: {error.problem}{context}. {advice}"


def line_of(text: str, keys: Sequence[str | int]) -> int | None:
    """The line of the value at the end of these keys and indexes, or of the last of them that is there.

    JSON is YAML, so this serves both. It parses again, which spares the files without faults from keeping lines.
    """
    events = _events(text)
    line = None
    try:
        node = next(event for event in events if isinstance(event, yaml.NodeEvent))
        for key in keys:
            found = _child(node, key, events)
            if found is None:
                break
            line, node = found
    except (yaml.YAMLError, StopIteration):
        return None
    return line


def _child(parent: Any, key: str | int, events: Iterator[Any]) -> tuple[int, Any] | None:
    if not isinstance(parent, yaml.CollectionStartEvent):
        return None
    for index, first in enumerate(events):
        if isinstance(first, yaml.CollectionEndEvent):
            break
        in_mapping = isinstance(parent, yaml.MappingStartEvent)
        name, value = (getattr(first, "value", None), next(events)) if in_mapping else (index, first)
        if name == key:
            return first.start_mark.line + 1, value
        depth = int(isinstance(value, yaml.CollectionStartEvent))
        while depth:
            event = next(events)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
    return None
