"""Prototypes of some hundreds of kinds of tool. A tool borrows how people ask for the kinds that it resembles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from callwright.models.selector.bert import Array, softmax
from callwright.models.selector.encoders import Encoding, unit

_LINK_SCALE = 20.0
_WORDS_SCALE = 10.0
"""It brings a cosine of words near the scale of the logits."""


@dataclass(frozen=True, slots=True)
class SparseRows:
    """Unit vectors over the vocabulary, as the row, the token and the value of each entry."""

    rows: np.ndarray
    tokens: np.ndarray
    values: np.ndarray
    count: int

    @classmethod
    def of(cls, texts: Sequence[Mapping[int, float]], idf: Array) -> "SparseRows":
        values = [unit(np.array(list(text.values()), np.float32) * idf[list(text)]) for text in texts]
        rows = np.repeat(np.arange(len(texts)), list(map(len, texts)))
        return cls(rows, np.array([token for text in texts for token in text], int), np.concatenate(values), len(texts))

    def dot(self, vector: Array) -> Array:
        return np.bincount(self.rows, self.values * vector[self.tokens], self.count).astype(np.float32)


@dataclass(frozen=True, slots=True)
class LinkedTools:
    links: Array
    """[tool, kind]"""
    requests: Array
    words: SparseRows


class Prototypes:
    def __init__(self, tensors: Mapping[str, Any]) -> None:
        self._tools, self._requests, self._idf = (
            tensors[key].astype(np.float32) for key in ("tools", "requests", "idf")
        )
        self._words = SparseRows(tensors["rows"], tensors["tokens"], tensors["values"], len(self._tools))

    def link(self, vectors: Array, tokens: Sequence[Sequence[int]]) -> LinkedTools:
        links = softmax(_LINK_SCALE * vectors @ self._tools.T)
        words = SparseRows.of([dict.fromkeys(own, 1.0) for own in tokens], self._idf)
        return LinkedTools(links, unit(links @ self._requests), words)

    def scores(self, request: Encoding, tools: LinkedTools) -> tuple[list[Array], list[float]]:
        """Three scores for each tool, and the request's best two among all kinds, which may lack from the catalogue."""
        words = np.zeros_like(self._idf)
        words[list(request.ids)] = self._idf[list(request.ids)]
        words = _WORDS_SCALE * unit(words)
        by_kind = self._words.dot(words)
        each = [tools.requests @ request.vector, tools.links @ by_kind, tools.words.dot(words)]
        return each, [float((self._requests @ request.vector).max()), float(by_kind.max())]
