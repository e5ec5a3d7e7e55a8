"""Other values in place of an example's own, so that arguments are learned as copied and not by heart."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from callwright.core.messages import Message, ToolCall
from callwright.core.schemas import schema_violations
from callwright.improve.training.examples import Example

_IDENTIFIER = re.compile(r"(?=.*[A-Za-z#])(?=.*\d{3})[\w#./@-]+")


class Variation:
    """A value is swapped only for one that another example has beside the same unstated arguments.

    "The hall light" may then become "the desk lamp", but not "the garage door", which would need another `domain`.
    """

    def __init__(self, examples: Sequence[Example]) -> None:
        self._pools: dict[str, list[Any]] = defaultdict(list)
        for example in examples:
            for key, _, value in _stated(example):
                self._pools[key].append(value)

    def varied(self, example: Example, draw: random.Random) -> Example:
        stated = list(_stated(example))
        if not stated:
            return example
        key, name, old = draw.choice(stated)
        new = draw.choice(self._pools[key] or [old])
        if isinstance(new, str) and _IDENTIFIER.fullmatch(new):
            new = re.sub(r"\d", lambda _: str(draw.randrange(10)), new)
        (call,) = example.calls
        others = json.dumps([value for other, value in call.arguments.items() if other != name], ensure_ascii=False)
        changed = replace(call, arguments=call.arguments | {name: new})
        if str(old) in others or schema_violations(example.tools[call.name], changed.arguments):
            return example
        return replace(
            example, messages=tuple(_swapped(message, old, new) for message in example.messages), calls=(changed,)
        )


def _stated(example: Example) -> Iterator[tuple[str, str, Any]]:
    """Each argument that the conversation states word for word, with the key of its pool."""
    if len(example.calls) != 1 or example.name_only or example.text:
        return
    (call,) = example.calls
    said = "\n".join(message.content for message in example.messages if message.role != "system")
    stated = {
        name: value
        for name, value in call.arguments.items()
        if type(value) in (str, int) and str(value) and _word(value).search(said)
    }
    rest = json.dumps({name: value for name, value in call.arguments.items() if name not in stated}, sort_keys=True)
    yield from ((f"{call.name} {name} {rest}", name, value) for name, value in stated.items())


def _word(value: object) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.:/-]){re.escape(str(value))}(?![\w/-]|[.:]\w)")


def _swapped(message: Message, old: Any, new: Any) -> Message:
    def call_with_new(call: ToolCall) -> ToolCall:
        return replace(call, arguments={name: new if value == old else value for name, value in call.arguments.items()})

    if message.role == "system":
        return message
    return replace(
        message,
        content=_word(old).sub(lambda _: str(new), message.content),
        calls=tuple(map(call_with_new, message.calls)),
    )
