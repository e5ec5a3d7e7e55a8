"""The one name that a misspelt name can stand for."""

import re
from collections.abc import Callable, Collection
from difflib import SequenceMatcher

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W\d_a-zA-Z]+")
_NAMESPACE = re.compile(r".*(?:[./:]|__)")
_SHORTEST_TYPO = 5
_LONGEST = 200


def meant_name(name: str, names: Collection[str]) -> str | None:
    """Likeness alone is not enough: `decrypt_file` is very like `encrypt_file`."""
    if len(name) > _LONGEST or not _words(name):
        return None
    tests: tuple[Callable[[str, str], bool], ...] = (_is_respelt, _differs_by_namespace, _is_mistyped)
    for test in tests:
        if found := [real for real in names if test(name, real)]:
            return found[0] if len(found) == 1 else None
    return None


def _words(name: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(name)]


def _is_respelt(name: str, real: str) -> bool:
    return "".join(_words(name)) == "".join(_words(real))


def _differs_by_namespace(name: str, real: str) -> bool:
    short, real_short = _NAMESPACE.sub("", name), _NAMESPACE.sub("", real)
    # `staging.drop_table` is not `live.drop_table`, so one of the two must have no namespace of its own.
    return ((short == name or real_short == real) and _is_respelt(short, real_short)) or name.endswith(f".{real}")


def _is_mistyped(name: str, real: str) -> bool:
    words, real_words = _words(name), _words(real)
    if len(words) != len(real_words):
        return False
    differing = [pair for pair in zip(words, real_words, strict=True) if pair[0] != pair[1]]
    return len(differing) == 1 and _is_typo(*differing[0])


def _is_typo(word: str, real: str) -> bool:
    """A plural, or one letter dropped, added or swapped. A changed letter often makes another word."""
    if word.removesuffix("s") == real.removesuffix("s"):
        return True
    longest = max(len(word), len(real))
    if not word.isalpha() or word[0] != real[0] or longest < _SHORTEST_TYPO:
        return False
    shared = sum(block.size for block in SequenceMatcher(None, word, real).get_matching_blocks())
    return shared == longest - 1 and (len(word) != len(real) or sorted(word) == sorted(real))
