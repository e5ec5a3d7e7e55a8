"""A text as the words that say what is wanted."""

import math
import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

_LONGEST = 1200
_STEM = 6
_QUOTED = re.compile(r'"[^"]{12,}"')
_NAMED = re.compile(r"(?<!\S)\S+@\S+|(?<![~\w.])[~\w.]*/[\w./\-]*\w|(?<![\w\-])[\w\-]+\.[a-z]\w{1,3}\b")
_EXTENSION = re.compile(r"\.(\w{1,4})\W*$")
_ENDING = re.compile(r"(?:ing|ed|es|s|e)$")
_JOINTS = re.compile(r"[._\-]+|(?<=[a-z])(?=[A-Z])")


def gist(text: str) -> str:
    """The text without paths, addresses and quotations: `~/Meetings/tax.pdf` asks for no meeting tool."""
    if len(text) > _LONGEST:  # A request stands before or after what was pasted.
        text = f"{text[: _LONGEST // 2]} ... {text[-_LONGEST // 2 :]}"
    return _NAMED.sub(_kind_of_thing, _QUOTED.sub('"..."', text))


def _kind_of_thing(found: re.Match[str]) -> str:
    if "@" in found[0]:
        return "an email address"
    extension = _EXTENSION.search(found[0])
    return f"the {extension[1]} file" if extension else "the folder"


def spaced(name: str) -> str:
    return _JOINTS.sub(" ", name)


def stems(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", spaced(text).lower())
    return [_ENDING.sub("", word)[:_STEM] if len(word) > 3 else word for word in words]


def grams(text: str) -> set[str]:
    """Stems and neighbouring pairs. The first stem also counts as an opening."""
    found = stems(text)
    return {*found, *map(" ".join, pairwise(["^", *found]))}


def words_and_stops(text: str) -> list[str]:
    """In lower case, with `^` where a sentence begins or ends."""
    found = re.findall(r"[^\W_]+|[.?!]", re.sub(r"n['\u2019]t", " not", text.lower()))
    return ["^", *("^" if word in ".?!" else word for word in found)]


def form(text: str, plain_words: Collection[str]) -> set[str]:
    """Runs of up to three words with the subject left out, as in "what does _ stand for"."""
    masked = (word if word == "^" or word in plain_words else "_" for word in words_and_stops(text))
    kept = [word for word, _ in groupby(masked)]
    return {" ".join(kept[start : start + size]) for size in (1, 2, 3) for start in range(len(kept) - size + 1)}


class Bm25:
    def __init__(self, documents: Sequence[str]) -> None:
        self._counts = [Counter(stems(document)) for document in documents]
        self._spread = Counter(stem for counts in self._counts for stem in counts)
        mean = max(1.0, sum(counts.total() for counts in self._counts) / len(documents))
        self._damping = [1.2 * (0.25 + 0.75 * counts.total() / mean) for counts in self._counts]

    def scores(self, query: str) -> list[float]:
        total = len(self._counts)
        rarity = {
            stem: math.log(1 + (total - seen + 0.5) / (seen + 0.5))
            for stem in sorted(set(stems(query)))
            if (seen := self._spread[stem])
        }
        return [
            sum(weight * counts[stem] * 2.2 / (counts[stem] + damping) for stem, weight in rarity.items())
            for counts, damping in zip(self._counts, self._damping, strict=True)
        ]
