"""Compiling a user's regular expression within a bounded time and memory."""

import re
from functools import lru_cache

import regex

from callwright.core.limits import MAX_PATTERN_GROWTH

_TOKEN = re.compile(
    r"\\[xpPNg]\{\w{0,99}\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]?|(?:\{(?P<least>\d++),?\d*+\}|(?P<plus>\+)|[*?])\+?|\S",
    re.S,
)


@lru_cache(maxsize=256)
def compiled(pattern: str) -> "regex.Pattern[str]":
    """Raises ValueError, saying what is wrong with the pattern."""
    if _written_out(pattern) - len(pattern) > MAX_PATTERN_GROWTH:
        raise ValueError(f"its repeats multiply past the limit of {MAX_PATTERN_GROWTH:,} characters")
    try:
        return regex.compile(pattern)
    except Exception as error:  # Odd flags and numbers make the parser raise more than its own error.
        raise ValueError(str(error)) from None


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
