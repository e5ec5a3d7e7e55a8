"""Learning a user's own example requests, in seconds: kernel ridge regression on top of the encoder."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from callwright.models.selector.bert import Array, softmax

_RIDGE = 0.05
_WIDTH = 2.0
_ABSENT_WEIGHT = 0.15
"""How much each example also counts as a request for a tool that the catalogue lacks."""
_FEWEST_TO_FIT = 20
_DEFAULT_MIX = (11.0, 0.6, 1.0, 0.0)
_MIXES = list(
    product((4.0, 7.0, 11.0, 16.0, 22.0), (0.15, 0.3, 0.6, 1.0), (0.0, 1.0), (-4.0, -2.0, -1.0, 0.0, 1.0, 2.0, 4.0))
)
_MOST_FOR_MIXING = 600
_UNLIKE, _ALIKE = 0.4, 0.8
"""Between these cosines, a no-call example goes from saying nothing about a request to deciding it."""


class ExampleHead:
    """Classes are a catalogue's tools and then no tool. Logits and chances are in that order."""

    def __init__(self, vectors: Array, labels: Sequence[int], logits: Array) -> None:
        """The examples' vectors have length 1, and `logits` are the encoder's own for each."""
        self._vectors = vectors
        targets = np.eye(logits.shape[1], dtype=np.float32)[list(labels)]
        self._taught, self._no_call = targets.sum(0) > 0, vectors[targets[:, -1] > 0]
        inverse = np.linalg.inv(self._kernel(vectors) + _RIDGE * np.eye(len(labels), dtype=np.float32))
        self._coefficients = (inverse @ targets).astype(np.float32)
        # Ridge regression gives each example's prediction from all the others at no further cost.
        left_out = (targets - self._coefficients / np.diag(inverse)[:, None]).astype(np.float32)
        usable = np.flatnonzero(targets.sum(0)[list(labels)] > 1)
        usable = usable[:: len(usable) // _MOST_FOR_MIXING + 1]
        self._mix = _DEFAULT_MIX
        if len(usable) >= _FEWEST_TO_FIT:
            held = left_out[usable], logits[usable], np.array(labels)[usable]
            self._mix = min(_MIXES, key=lambda mix: self._loss(mix, *held))

    def chances(self, vector: Array, logits: Array) -> Array:
        scores = self._kernel(vector[None]) @ self._coefficients
        chances = softmax(self._mixed(self._mix, scores, logits[None]).ravel())
        # The regression takes anything unfamiliar for small talk, but it may be meant for a tool without examples.
        # So the encoder divides what the taught tools leave, unless a no-call example is close.
        others = np.append(~self._taught[:-1], True)
        closeness = np.interp((self._no_call @ vector).max(initial=0), (_UNLIKE, _ALIKE), (0, 1))
        shares = softmax(logits[others]) * (1 - closeness)
        shares[-1] += closeness
        chances[others] = chances[others].sum() * shares
        return chances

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

    def _kernel(self, vectors: Array) -> Array:
        kernel: Array = np.exp(_WIDTH * (vectors @ self._vectors.T - 1))
        return kernel
