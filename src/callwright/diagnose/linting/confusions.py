"""The pairs of tools that read most alike: cosine similarity of their words, with rare words counting most."""

import heapq
import math
import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from callwright.core.tools import Catalogue, Tool

_LEAST_SIMILARITY = 0.3
# A word that more tools than this share tells little, and comparing all their pairs would take quadratic time.
_COMMON = 100
_FILLER = re.compile(r"an?|and|are|as|at|by|do|for|from|in|into|is|it|its|of|on|one|or|such|that|the|this|to|with")


@dataclass(frozen=True, slots=True)
class ToolPair:
    first: str
    second: str
    similarity: float
    """From 0 to 1. A guess from wording alone: a run's confusions are the measurement."""
    shared: tuple[str, ...]
    """The words that add most to the similarity."""


def words(text: str) -> list[str]:
    """In lower case and the singular, with snake_case and camelCase taken apart."""
    found = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold())
    return [re.sub(r"(?<=\w\w[^sui])s$", "", word) for word in found if not _FILLER.fullmatch(word)]


def likely_confusions(tools: Catalogue, most: int = 10) -> list[ToolPair]:
    names = tools.names
    vectors = _vectors([_counts(tool) for tool in tools])
    earlier: dict[str, list[tuple[int, float]]] = defaultdict(list)
    nearest: list[tuple[float, int, int]] = []
    for second, vector in enumerate(vectors):
        scores: dict[int, float] = defaultdict(float)
        for word, weight in vector.items():
            for first, other in earlier[word][-_COMMON:]:
                scores[first] += weight * other
            earlier[word].append((second, weight))
        close = [(-score, first, second) for first, score in scores.items() if score >= _LEAST_SIMILARITY]
        nearest = heapq.nsmallest(most, nearest + close)
    return [ToolPair(names[a], names[b], min(-score, 1.0), _shared(vectors[a], vectors[b])) for score, a, b in nearest]


def _counts(tool: Tool) -> Counter[str]:
    parameters = " ".join(tool.parameters.get("properties", ()))
    return Counter(words(tool.name) * 2 + words(tool.description) + words(parameters))


def _vectors(counts: list[Counter[str]]) -> list[dict[str, float]]:
    users = Counter(word for count in counts for word in count)
    # The added 10 keeps shared words worth something in a catalogue of two or three tools.
    rarity = {word: math.log((len(counts) + 10) / number) for word, number in users.items()}
    vectors = [{word: (1 + math.log(n)) * rarity[word] for word, n in count.items()} for count in counts]
    lengths = [math.hypot(*vector.values()) for vector in vectors]
    return [{word: x / length for word, x in vector.items()} for vector, length in zip(vectors, lengths, strict=True)]


def _shared(first: dict[str, float], second: dict[str, float]) -> tuple[str, ...]:
    both = sorted(first.keys() & second.keys(), key=lambda word: (-first[word] * second[word], word))
    return tuple(both[:4])
