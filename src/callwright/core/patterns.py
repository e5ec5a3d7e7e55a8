"""Compiling a user's regular expression within a bounded time and memory, also one written for JavaScript."""

import json
import re
from functools import lru_cache

import regex

from callwright.core.limits import MAX_PATTERN_GROWTH

_TOKEN = re.compile(
    r"\\[xpPNg]\{\w{0,99}\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]?|(?:\{(?P<least>\d++),?\d*+\}|(?P<plus>\+)|[*?])\+?|\S",
    re.S,
)
_JAVASCRIPT_LITERAL = re.compile(r"/(?P<source>.+)/(?P<flags>[dgimsuvy]*)", re.S)
_JAVASCRIPT_TOKEN = re.compile(
    r"\\u\{(?P<point>[0-9a-fA-F]{1,6})\}"
    r"|(?P<pair>\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})"
    r"|\\c(?P<control>[a-zA-Z])"
    r"|\\k<(?P<group>\w+)>"
    r"|\\[pP]\{[\w=]{1,99}\}|\\.|\{\d++(?:,\d*+)?\}|\[\^?\]?|.",
    re.S,
)
_ASCII_CLASSES = {
    r"\d": "0-9",
    r"\w": "0-9_A-Za-z",
    r"\D": r"\x00-/:-\U0010ffff",
    r"\W": r"\x00-/:-@\[-\^`{-\U0010ffff",
}
_OUTSIDE_A_CLASS = {"[]": "(?!)", "[^]": r"[\s\S]", "{": r"\{", r"\b": r"(?a:\b)", r"\B": r"(?a:\B)"}


@lru_cache(maxsize=256)
def compiled(pattern: str) -> "regex.Pattern[str]":
    """Raises ValueError, saying what is wrong with the pattern."""
    if _written_out(pattern) - len(pattern) > MAX_PATTERN_GROWTH:
        raise ValueError(f"its repeats multiply past the limit of {MAX_PATTERN_GROWTH:,} characters")
    try:
        return regex.compile(pattern)
    except Exception as error:  # Odd flags and numbers make the parser raise more than its own error.
        raise ValueError(str(error)) from None


@lru_cache(maxsize=256)
def schema_pattern_readings(pattern: str) -> "list[regex.Pattern[str]]":
    """A JSON Schema's pattern is JavaScript's by the standard, but a server checks it with its own language's engine.

    So a value fits if any reading matches. Raises ValueError where there is no reading.
    """
    sources = [pattern, _from_javascript(pattern)]
    if "--" in pattern or "&&" in pattern:
        sources.append(f"(?V1){pattern}")  # Operations on classes, as in Java, Rust and JavaScript's v flag.
    if literal := _JAVASCRIPT_LITERAL.fullmatch(pattern):
        flags = "".join(f"(?{flag})" for flag in "ims" if flag in literal["flags"])
        sources.append(flags + _from_javascript(literal["source"]))
    readings, errors = [], []
    for source in dict.fromkeys(sources):
        try:
            readings.append(compiled(source))
        except ValueError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    return readings


def _from_javascript(pattern: str) -> str:
    pieces, in_class = [], False
    for token in _JAVASCRIPT_TOKEN.finditer(pattern):
        text = token[0]
        if token["point"]:
            text = rf"\U{token['point']:0>8}"
        elif token["pair"]:
            text = json.loads(f'"{text}"')
        elif token["control"]:
            text = rf"\x{ord(token['control']) % 32:02x}"
        elif token["group"]:
            text = f"(?P={token['group']})"
        elif text in _ASCII_CLASSES:
            text = _ASCII_CLASSES[text] if in_class else f"[{_ASCII_CLASSES[text]}]"
        elif in_class:
            in_class = text.startswith("\\") or not text.endswith("]")
            text = f"\\{text}" if text.startswith("[") else text
        else:
            in_class = text in ("[", "[^")
            text = _OUTSIDE_A_CLASS.get(text, text)
        pieces.append(text)
    return "".join(pieces)


def _written_out(pattern: str) -> float:
    """About the size after compiling, which copies an item once for each repeat that it must have."""
    groups, last = [0.0], 0.0
    for token in _TOKEN.finditer(pattern):
        if token["least"] or token["plus"]:
            groups[-1] += last * float(token["least"] or 1)
        elif token[0] == "(":
            groups.append(0)
            last = 0
        else:
            last = groups.pop() if token[0] == ")" and len(groups) > 1 else 1
            groups[-1] += last
    return sum(groups)
