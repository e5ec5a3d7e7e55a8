"""The encoders as one model. The English one is far the better where it can read, so a learned gate weighs them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from safetensors.numpy import load_file

from callwright.core.tools import Catalogue
from callwright.models.selector.encoders import WEIGHTS, Array, Encoder, Encoding, TunedEncoder, unit
from callwright.models.selector.index import Indexer, ToolIndex
from callwright.models.selector.text import tool_text

_REMEMBERED = 8000
_TOOLS_FOR_GATE = 64


@dataclass(frozen=True, slots=True)
class EncodedRequest:
    encodings: Sequence[Encoding]
    gate: float

    def joined(self) -> Encoding:
        """What is learned from a user's examples works on this."""
        shares = np.sqrt([1 + self.gate, 1 - self.gate / 2], dtype=np.float32)
        vector = np.concatenate(
            [unit(each.vector) * share for each, share in zip(self.encodings, shares, strict=False)]
        )
        return Encoding(vector, self.encodings[-1].tokens, ids=self.encodings[-1].ids)


class Mixture:
    """It does not depend on a user's examples, and so serves every strategy in the process."""

    def __init__(self, encoders: Sequence[Encoder]) -> None:
        self._encoders = encoders
        self._weights = load_file(WEIGHTS / "mixture.safetensors")
        self._indexers = list(map(Indexer, encoders))
        self._index = lru_cache(maxsize=16)(self._new_index)
        self._requests: dict[tuple[str, str], EncodedRequest] = {}

    def encoded(self, texts: Sequence[tuple[str, str]]) -> list[EncodedRequest]:
        if len(self._requests) > _REMEMBERED:
            self._requests.clear()
        new = [text for text in dict.fromkeys(texts) if text not in self._requests]
        for text, *encodings in zip(new, *(encoder.requests(new) for encoder in self._encoders), strict=True):
            self._requests[text] = EncodedRequest(encodings, self._gate(" ".join(text)))
        return [self._requests[text] for text in texts]

    def logits(self, request: EncodedRequest, tools: Catalogue) -> Array:
        """For each tool, and then for none."""
        indexes, gate = self._index(tools)
        each = np.stack(
            [
                np.append(index.logits(encoding), np.float32(encoding.no_tool))
                for index, encoding in zip(indexes, request.encodings, strict=True)
            ]
        )
        if len(each) == 1:
            return each.ravel()
        gate *= request.gate
        logits: Array = np.array([gate, 1 - gate], np.float32) @ self._weights["shares"] @ each
        logits[-1] += gate * self._weights["no_tool"][0] + (1 - gate) * self._weights["no_tool"][1]
        return logits

    def _gate(self, text: str) -> float:
        """From 0 to 1, how much the text is like those that the first encoder learned from."""
        if not isinstance(first := self._encoders[0], TunedEncoder):
            return 0.0
        logit = first.gate_features(text) @ self._weights["gate.weight"] + self._weights["gate.bias"][0]
        return float(1 / (1 + np.exp(-logit)))

    def _new_index(self, tools: Catalogue) -> tuple[list[ToolIndex], float]:
        texts = [tool_text(tool) for tool in tools]
        gates = [self._gate(text) for text in texts[:: len(texts) // _TOOLS_FOR_GATE + 1]]
        return [indexer.index(texts) for indexer in self._indexers], float(np.mean(gates))
