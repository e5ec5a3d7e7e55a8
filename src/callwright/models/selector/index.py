"""A catalogue's encodings, computed once for each tool, and kept on disk where they are many."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from callwright.core.cache import DiskCache
from callwright.models.selector.bert import Array
from callwright.models.selector.encoders import Encoder, Encoding

_WORTH_A_FILE = 40
_REMEMBERED = 20_000


@dataclass(frozen=True, slots=True)
class ToolIndex:
    vectors: Array
    tokens: Array
    """Every tool's, one after another."""
    starts: np.ndarray

    def logits(self, request: Encoding) -> Array:
        matches = np.maximum.reduceat(request.tokens @ self.tokens.T, self.starts, axis=1)
        logits: Array = self.vectors @ request.vector + matches.sum(0)
        return logits


class Indexer:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._cache = DiskCache("tools")
        self._known: dict[str, Encoding] = {}

    def index(self, texts: Sequence[str]) -> ToolIndex:
        if len(self._known) > _REMEMBERED:
            self._known.clear()
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        encodings = self._stored(new) if len(new) >= _WORTH_A_FILE else self._encoder.tools(new)
        self._known.update(zip(new, encodings, strict=True))
        return _joined([self._known[text] for text in texts])

    def _stored(self, texts: list[str]) -> list[Encoding]:
        key = hashlib.sha256(ascii((self._encoder.identity, texts)).encode()).hexdigest()[:32]
        if path := self._cache.find(key):
            with suppress(OSError, SafetensorError, KeyError, ValueError):
                arrays = load_file(path)
                # A power cut can leave zeros, and every vector has length 1.
                if np.allclose(np.linalg.norm(arrays["vectors"], axis=1), 1, atol=1e-3):
                    tokens = np.split(arrays["tokens"], arrays["starts"][1:])
                    return [Encoding(*pair) for pair in zip(arrays["vectors"], tokens, strict=True)]
        encodings = self._encoder.tools(texts)
        index = _joined(encodings)
        arrays = {"vectors": index.vectors, "tokens": index.tokens, "starts": index.starts}
        self._cache.keep(key, index.vectors.nbytes + index.tokens.nbytes, lambda path: save_file(arrays, path))
        return encodings


def _joined(encodings: Sequence[Encoding]) -> ToolIndex:
    starts = np.cumsum([0, *(len(encoding.tokens) for encoding in encodings[:-1])])
    tokens = np.concatenate([encoding.tokens for encoding in encodings])
    return ToolIndex(np.stack([encoding.vector for encoding in encodings]), tokens, starts)
