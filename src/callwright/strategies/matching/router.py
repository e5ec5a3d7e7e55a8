"""The default embedder, tuned to tell what a message wants. `benchmarks/learn_router.py` learns the changes."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from callwright.strategies.matching.embedder import Embedder, Vectors, unit
from callwright.strategies.matching.phrasebook import read_arrays

FILE = "router.npz"
SHARPNESS = 20
"""From a cosine to a logit."""

_OPENING = 16


@dataclass(frozen=True, slots=True)
class Reading:
    vector: Vectors
    """A request's lies near that of a tool that serves it."""
    sorts: Vectors | None = None
    """A logit for each sort of message."""
    actions: Vectors | None = None
    """How much likelier each action is for this text than in general."""


class Router:
    def __init__(self, embedder: Embedder, arrays: Mapping[str, Vectors]) -> None:
        self._embedder, self._arrays = embedder, arrays
        self.kinds = arrays["kinds"]
        """Each kind of tool's definition: first the phrasebook's, then further ones."""
        self.requests = arrays["requests"]
        """The mean of each kind's requests."""
        self.meanings = unit(self.kinds + self.requests)
        self.sequels = arrays["sequels"]
        """[kind, next kind]: how likely the one is to follow the other."""

    @classmethod
    def untuned(cls, embedder: Embedder, kinds: Sequence[str]) -> "Router":
        """For another embedder, which has only the kinds' descriptions to go by."""
        vectors = np.stack([embedder.sentence(kind) for kind in kinds])
        return cls(embedder, {"kinds": vectors, "requests": vectors, "sequels": np.zeros((len(kinds),) * 2, "f")})

    def read(self, text: str) -> Reading:
        tokens = self._embedder.tokens(text)
        if "sort" not in self._arrays:
            return Reading(unit(tokens.mean(0)))
        first = np.append(tokens[0], 1)
        actions = shares(first @ self._arrays["action"]) / self._arrays["action_shares"]
        return Reading(unit(tokens.mean(0)), first @ self._arrays["sort"], actions)


def load_router(embedder: Embedder, kinds: Sequence[str]) -> Router:
    arrays = {name: array.astype(np.float32) for name, array in read_arrays(FILE).items()}
    model = changed(embedder.file.read_bytes(), arrays)
    return Router(Embedder(embedder.name, model), arrays) if model else Router.untuned(embedder, kinds)


def shares(logits: Vectors) -> Vectors:
    found: Vectors = np.exp(logits - np.logaddexp.reduce(logits))
    return found


def fingerprint(matrix: bytes) -> str:
    return f"{matrix[:_OPENING].hex()}-{zlib.crc32(matrix):x}"


def changed(model: bytes, arrays: Mapping[str, Any]) -> bytes | None:
    """The ONNX file with the learned changes, or None where it is not the embedder that they were learned for.

    ONNX stores each matrix as plain bytes, so one is found by its content, whatever the export has named it.
    """
    result = bytearray(model)
    for key in (name.removeprefix("down.") for name in arrays if name.startswith("down.")):
        change = arrays[f"down.{key}"] @ arrays[f"up.{key}"]
        start = model.find(bytes.fromhex(key.partition("-")[0]))
        matrix = model[start : start + change.nbytes]
        if start < 0 or fingerprint(matrix) != key:
            return None
        result[start : start + change.nbytes] = (np.frombuffer(matrix, np.float32) + change.ravel()).tobytes()
    return bytes(result)
