"""Learning a user's own example requests, in seconds: kernel ridge regression on top of the encoder."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np

from callwright.models.selector.encoders import Array, Encoding, softmax, unit

_RIDGE = 0.2
_WIDTH = 2.0
_WORDS_WEIGHT = 0.5
_BUCKETS = 8192
_ABSENT_WEIGHT = 0.15
"""How much each example also counts as a request for a tool that the catalogue lacks."""
_FEWEST_TO_FIT = 20
_DEFAULT_MIX = (11.0, 0.6, 1.0, 0.0)
_MIXES = list(
    product((4.0, 7.0, 11.0, 16.0, 22.0), (0.15, 0.3, 0.6, 1.0), (0.0, 1.0), (-4.0, -2.0, -1.0, 0.0, 1.0, 2.0, 4.0))
)
_MOST_FOR_MIXING = 600


class ExampleHead:
    """Classes are a catalogue's tools and then no tool. Logits come and go in that order."""

    def __init__(self, examples: Sequence[Encoding], labels: Sequence[int], logits: Array) -> None:
        """`logits` are the encoder's own for each example."""
        counts = Counter(bucket for example in examples for bucket in _buckets(example))
        self._rarity = np.log((1 + len(examples)) / (1 + np.array([counts[b] for b in range(_BUCKETS)]))).astype(
            np.float32
        )
        self._vectors, self._words = self._features(examples)
        targets = np.eye(logits.shape[1], dtype=np.float32)[list(labels)]
        self._taught = targets.any(0)
        inverse = np.linalg.inv(
            self._kernel(self._vectors, self._words) + _RIDGE * np.eye(len(labels), dtype=np.float32)
        )
        self._coefficients = (inverse @ targets).astype(np.float32)
        # Ridge regression gives each example's prediction from all the others at no further cost.
        left_out = (targets - self._coefficients / np.diag(inverse)[:, None]).astype(np.float32)
        usable = np.flatnonzero(targets.sum(0)[list(labels)] > 1)
        usable = usable[:: len(usable) // _MOST_FOR_MIXING + 1]
        self._mix = _DEFAULT_MIX
        if len(usable) >= _FEWEST_TO_FIT:
            held = left_out[usable], logits[usable], np.array(labels)[usable]
            self._mix = min(_MIXES, key=lambda mix: self._loss(mix, *held))

    def logits(self, request: Encoding, logits: Array) -> Array:
        scores = self._kernel(*self._features([request])) @ self._coefficients
        return self._mixed(self._mix, scores, logits[None]).ravel()

    def _mixed(self, mix: tuple[float, ...], scores: Array, logits: Array) -> Array:
        own, prior, relative, bias = mix
        # Classes without examples share what the examples leave unexplained, as the encoder would.
        unexplained = (1 - scores.max(1, keepdims=True)).clip(0, 1)
        scores = np.where(self._taught, scores, 0.6 * unexplained * softmax(logits))
        mixed: Array = own * scores + prior * (logits - logits[:, :-1].max(1, keepdims=True))
        mixed[:, -1] += (
            bias - (1 - relative) * prior * (logits[:, -1] - logits[:, :-1].max(1)) + own * 0.2 * (1 - relative)
        )
        return mixed

    def _loss(self, mix: tuple[float, ...], scores: Array, logits: Array, labels: np.ndarray) -> float:
        rows, mixed = np.arange(len(labels)), self._mixed(mix, scores, logits)
        right = softmax(mixed)[rows, labels]
        mixed[rows, np.where(labels == mixed.shape[1] - 1, 0, labels)] = -1e9
        return -float(np.log(right + 1e-9).mean() + _ABSENT_WEIGHT * np.log(softmax(mixed)[:, -1] + 1e-9).mean())

    def _features(self, encodings: Sequence[Encoding]) -> tuple[Array, Array]:
        words = np.zeros((len(encodings), _BUCKETS), np.float32)
        for row, encoding in zip(words, encodings, strict=True):
            row[list(_buckets(encoding))] = 1
        return unit(np.stack([encoding.vector for encoding in encodings])), unit(words * self._rarity)

    def _kernel(self, vectors: Array, words: Array) -> Array:
        kernel: Array = np.exp(_WIDTH * (vectors @ self._vectors.T - 1)) + _WORDS_WEIGHT * (words @ self._words.T)
        return kernel


def _buckets(encoding: Encoding) -> set[int]:
    """Its tokens and their pairs, which keep the exact wording that a vector blurs."""
    return {hash(gram) % _BUCKETS for gram in (*zip(encoding.ids), *pairwise(encoding.ids))}
