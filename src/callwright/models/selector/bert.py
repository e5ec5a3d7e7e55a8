"""BERT's forward pass in NumPy. The hub's ONNX export could not take a LoRA adapter."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

_HEADS = 12
_TOKENS_AT_ONCE = 384
"""So that a layer's activations stay in the processor's cache."""


class Bert:
    def __init__(self, embeddings: Any, weights: Mapping[str, Array], context_layer: int | None = None) -> None:
        """`embeddings` is a slice of the file, which stays on disk. A context is marked from `context_layer` on."""
        self._embeddings, self.weights, self._context_layer = embeddings, weights, context_layer
        self._layers = sum(name.endswith("intermediate.dense.bias") for name in weights)

    def embed(self, ids: Sequence[int]) -> Array:
        return np.concatenate([self._embeddings[token : token + 1] for token in ids])

    def states(self, inputs: Sequence[tuple[list[int], int]]) -> list[Array]:
        """Texts of one length go together, so nothing is padded."""
        found: dict[int, Array] = {}
        for places in _same_length([ids for ids, _ in inputs]):
            found.update(zip(places, self._forward([inputs[place] for place in places]), strict=True))
        return [found[place] for place in range(len(inputs))]

    def _forward(self, inputs: Sequence[tuple[list[int], int]]) -> Array:
        weights, count, length = self.weights, len(inputs), len(inputs[0][0])
        in_context = np.array([np.arange(length) >= own for _, own in inputs]).ravel()
        rows = self.embed([token for ids, _ in inputs for token in ids])
        rows += weights["embeddings.token_type_embeddings.weight"][0]
        rows += np.tile(weights["embeddings.position_embeddings.weight"][:length], (count, 1))
        rows = self._norm(rows, "embeddings")
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            if number == self._context_layer:
                rows[in_context] += weights["context"]
            query, key, value = (
                self.linear(rows, f"{layer}.attention.self.{name}").reshape(count, length, _HEADS, -1).swapaxes(1, 2)
                for name in ("query", "key", "value")
            )
            mixed = softmax(query @ key.swapaxes(2, 3) * query.shape[-1] ** -0.5) @ value
            rows += self.linear(mixed.swapaxes(1, 2).reshape(rows.shape), f"{layer}.attention.output.dense")
            rows = self._norm(rows, f"{layer}.attention.output")
            rows += self.linear(_gelu(self.linear(rows, f"{layer}.intermediate.dense")), f"{layer}.output.dense")
            rows = self._norm(rows, f"{layer}.output")
        return rows.reshape(count, length, -1)

    def linear(self, rows: Array, name: str) -> Array:
        result: Array = rows @ self.weights[f"{name}.weight"].T
        result += self.weights[f"{name}.bias"]
        return result

    def _norm(self, rows: Array, name: str) -> Array:
        rows -= rows.mean(-1, keepdims=True)
        rows /= np.sqrt(np.einsum("ij,ij->i", rows, rows) / rows.shape[-1] + 1e-12)[:, None]
        rows *= self.weights[f"{name}.LayerNorm.weight"]
        rows += self.weights[f"{name}.LayerNorm.bias"]
        return rows


def softmax(logits: Array) -> Array:
    weights: Array = np.exp(logits - logits.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    return weights


def _gelu(rows: Array) -> Array:
    """By the usual tanh, since NumPy has no erf."""
    gate = rows * rows
    gate *= 0.0356774
    gate += 0.7978846
    gate *= rows
    np.tanh(gate, out=gate)
    gate += 1
    gate *= rows
    gate *= 0.5
    return gate


def _same_length(sequences: Sequence[list[int]]) -> Iterator[list[int]]:
    def length(place: int) -> int:
        return len(sequences[place])

    for size, group in groupby(sorted(range(len(sequences)), key=length), length):
        places, most = list(group), max(1, _TOKENS_AT_ONCE // size)
        yield from (places[start : start + most] for start in range(0, len(places), most))
