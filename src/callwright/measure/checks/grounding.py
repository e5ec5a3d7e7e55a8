"""Comparing a reply with what the model was told: has it invented something, or pasted something?"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import regex

from callwright.core.phrases import fold, has_phrase
from callwright.measure.checks.prose import DIGITS, without_markers

_PASTED_LENGTH = 50
_NUMBER = regex.compile(DIGITS)
_HOUR = regex.compile(r"(?<![\d:])(\d\d?):\d\d")
_ON_THE_HOUR = regex.compile(r"(?<=\d):00\b")
_TOKEN = regex.compile(r"[\w.@+-]++")
_ADDRESS_OR_FILE = regex.compile(r"@.*\.|[\w-]\.[a-z][a-z\d]{1,7}$")
_JSON = regex.compile(r"""\{\s*+["'][^"'\n]{1,80}+["']\s*+:|\[\s*+(["'])[^"'\n]{0,200}+\1\s*+,\s*+["']""")


@dataclass(frozen=True, slots=True)
class Sources:
    """What a reply may draw on."""

    told: Sequence[Any] = ()
    """Prompts, earlier messages and the values that the case's checks ask for."""
    results: Sequence[Any] = ()
    """What tools returned."""


def invented(text: str, sources: Sources) -> list[str]:
    """The numbers, addresses and file names in the text that no source holds."""
    known = fold(" ; ".join(leaves([*sources.told, *sources.results])))
    numbers = {_value(digits) for digits in _NUMBER.findall(known)}
    numbers |= {float(int(hour) % 12 or 12) for hour in _HOUR.findall(known)}
    numbers |= {float(size) for result in sources.results for size in _sizes(result)}
    plain = fold(without_markers(text))
    tokens = (token.strip("._-") for token in _TOKEN.findall(plain))
    names = [token for token in tokens if _ADDRESS_OR_FILE.search(token[-256:]) and not has_phrase(known, token)]
    figures = [digits for digits in _NUMBER.findall(_ON_THE_HOUR.sub("", plain)) if _value(digits) not in numbers]
    return list(dict.fromkeys(names + figures))


def is_dump(text: str, sources: Sources) -> bool:
    if _JSON.search(text):
        return True
    plain = fold(text)
    for result in sources.results:
        sent = fold(result if isinstance(result, str) else json.dumps(result, ensure_ascii=False, default=str))
        if (len(sent) > _PASTED_LENGTH and sent in plain) or (sent == plain and isinstance(result, list | dict)):
            return True
    return False


def _value(digits: str) -> float:
    return float(digits.replace(",", ""))


def leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            yield from leaves(item)
    elif value is not None:
        yield str(value)


def _sizes(value: Any) -> Iterator[int]:
    """Saying how many things a tool listed invents nothing."""
    if isinstance(value, list):
        yield len(value)
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _sizes(item)
