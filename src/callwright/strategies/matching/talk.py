"""Whether a message is only talk, by its words. `benchmarks/learn_talk.py` learns the weights."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from callwright.strategies.matching.embedder import Vectors
from callwright.strategies.matching.phrasebook import read_arrays
from callwright.strategies.matching.words import form, grams

FILE = "talk.npz"
SORTS = ("requests", "chat", "advice", "wait", "given")
_GROUPS = [[SORTS.index(sort) for sort in group] for group in (("chat", "wait"), ("advice", "given"))]


class Classifier:
    """A multinomial logistic regression on a text's grams."""

    def __init__(self, arrays: Mapping[str, Any], name: str) -> None:
        self.columns = {gram: number for number, gram in enumerate(arrays[f"{name}.grams"].tolist())}
        self._weights = arrays[f"{name}.weights"].astype(np.float32)

    def logits(self, present: Iterable[str]) -> Vectors:
        rows = sorted(self.columns[gram] for gram in {"", *present} if gram in self.columns)
        logits: Vectors = self._weights[rows].sum(0)
        return logits


class Talk:
    def __init__(self) -> None:
        arrays = read_arrays(FILE)
        self._words, self._form = Classifier(arrays, "words"), Classifier(arrays, "form")
        self._plain_words = frozenset(arrays["plain_words"].tolist())

    def knows(self, stem: str) -> bool:
        return stem in self._words.columns

    def odds(self, text: str, sorts: Vectors | None) -> list[float]:
        """For each group of talk, its log-odds against a request: by what the text says, and by its form alone.

        `sorts` are the router's logits, for which the words stand in where there are none.
        """
        said = self._words.logits(grams(text)) if sorts is None else sorts
        shaped = self._form.logits(form(text, self._plain_words))
        return [float(np.logaddexp.reduce(z[group]) - z[0]) for group in _GROUPS for z in (said, shaped)]
