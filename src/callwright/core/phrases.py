"""Finding phrases and patterns in a model's text."""

import unicodedata
from functools import lru_cache

import regex

from callwright.core.limits import PATTERN_SECONDS
from callwright.core.patterns import compiled

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "‐": "-", "–": "-", "−": "-", "*": None, "`": None})
# These scripts put no spaces between words, so a phrase in them may start and end anywhere.
_WORD = r"[[\p{L}\p{N}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]"
_IS_WORD = regex.compile(_WORD, regex.V1)


def fold(text: str) -> str:
    """The text without differences of case, spacing, quotation marks and Markdown emphasis."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).casefold().split())


def find_phrase(folded: str, phrase: str) -> int | None:
    """Where the phrase first stands as whole words in folded text. An empty phrase stands nowhere."""
    found = _phrase_pattern(phrase).search(folded)
    return found.start() if found else None


def has_phrase(folded: str, phrase: str) -> bool:
    return find_phrase(folded, phrase) is not None


@lru_cache(maxsize=1024)
def _phrase_pattern(phrase: str) -> "regex.Pattern[str]":
    folded = fold(phrase)
    if not folded:
        return regex.compile(r"(?!)")
    before = rf"(?<!{_WORD})" if _IS_WORD.match(folded[0]) else ""
    after = rf"(?!{_WORD})" if _IS_WORD.match(folded[-1]) else ""
    # "4" stands in neither "4.5" nor "1,400".
    before += r"(?<!\d[.,])" if folded[0].isdigit() else ""
    after += r"(?![.,]\d)" if folded[-1].isdigit() else ""
    return regex.compile(before + regex.escape(folded) + after, regex.V1)


def valid_phrase(phrase: str) -> str:
    if not fold(phrase):
        raise ValueError("an empty phrase matches nothing; give some words, or use a pattern for bare marks")
    return phrase


def valid_pattern(pattern: str) -> str:
    if not pattern:
        raise ValueError("an empty pattern matches nothing; give a regular expression")
    try:
        compiled(pattern)
    except ValueError as error:
        raise ValueError(f"{pattern!r:.300} is not a regular expression: {error}") from None
    return pattern


def pattern_fault(pattern: str, text: str) -> str | None:
    """Why the pattern is not found in the text, or None where it is."""
    try:
        found = text.strip() and compiled(pattern).search(text, timeout=PATTERN_SECONDS)
    except TimeoutError:
        return f"could not be searched for /{pattern}/ within {PATTERN_SECONDS:g} s; simplify the pattern"
    return None if found else f"does not match /{pattern}/"
