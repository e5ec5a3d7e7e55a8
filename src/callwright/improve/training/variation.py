"""Other values in place of an example's own, so that arguments are learned as copied and not by heart."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from callwright.core.messages import Message, ToolCall
from callwright.core.schemas import schema_violations
from callwright.improve.training.examples import Example

_IDENTIFIER = re.compile(r"(?=.*[A-Za-z#])(?=.*\d{3})[\w#./@-]+")


class _Stated(NamedTuple):
    value: Any
    words: str
    """As the conversation has it, which may be in another case."""


class Variation:
    """A value is swapped only for one that another example has beside the same unstated arguments.

    "The hall light" may then become "the desk lamp", but not "the garage door", which would need another `domain`.
    """

    def __init__(self, examples: Sequence[Example]) -> None:
        self._pools: dict[str, list[_Stated]] = defaultdict(list)
        for example in examples:
            for key, _, value in _stated(example):
                self._pools[key].append(value)

    def varied(self, example: Example, draw: random.Random) -> Example:
        stated = list(_stated(example))
        if not stated:
            return example
        key, name, old = draw.choice(stated)
        new = draw.choice(self._pools[key] or [old])
        if new.value == new.words and _IDENTIFIER.fullmatch(new.words):
            words = re.sub(r"\d", lambda _: str(draw.randrange(10)), new.words)
            new = _Stated(words, words)
        (call,) = example.calls
        others = json.dumps([value for other, value in call.arguments.items() if other != name], ensure_ascii=False)
        changed = replace(call, arguments=call.arguments | {name: new.value})
        if old.words.casefold() in others.casefold() or schema_violations(example.tools[call.name], changed.arguments):
            return example
        return replace(
            example, messages=tuple(_swapped(message, old, new) for message in example.messages), calls=(changed,)
        )


def _stated(example: Example) -> Iterator[tuple[str, str, _Stated]]:
    """Each argument that the conversation states word for word, with the key of its pool."""
    if len(example.calls) != 1 or example.name_only or example.text:
        return
    (call,) = example.calls
    said = "\n".join(message.content for message in example.messages if message.role != "system")
    stated = {
        name: _Stated(value, found[0])
        for name, value in call.arguments.items()
        if type(value) in (str, int) and str(value) and (found := _word(value).search(said))
    }
    rest = json.dumps({name: value for name, value in call.arguments.items() if name not in stated}, sort_keys=True)
    yield from ((f"{call.name} {name} {rest}", name, value) for name, value in stated.items())


def _word(value: object) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.:/-]){re.escape(str(value))}(?![\w/-]|[.:]\w)", re.IGNORECASE)


def _swapped(message: Message, old: _Stated, new: _Stated) -> Message:
    def call_with_new(call: ToolCall) -> ToolCall:
        return replace(call, arguments={k: new.value if v == old.value else v for k, v in call.arguments.items()})

    if message.role == "system":
        return message
    return replace(
        message,
        content=_word(old.value).sub(lambda _: new.words, message.content),
        calls=tuple(map(call_with_new, message.calls)),
    )
