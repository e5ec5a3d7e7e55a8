"""The encoders and prototypes as one linear model. The English parts are the better, so a learned gate weighs them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from safetensors.numpy import load_file

from callwright.core.tools import Catalogue
from callwright.models.selector.bert import Array
from callwright.models.selector.encoders import WEIGHTS, Encoder, Encoding, TunedEncoder, unit
from callwright.models.selector.index import Indexer, ToolIndex
from callwright.models.selector.prototypes import LinkedTools, Prototypes
from callwright.models.selector.text import tool_text

_REMEMBERED = 8000
_TOOLS_FOR_GATE = 64
_PUBLISHED_SHARE = 3.0


@dataclass(frozen=True, slots=True)
class EncodedRequest:
    encodings: Sequence[Encoding]
    gate: float
    later: bool
    text: str


@dataclass(frozen=True, slots=True)
class _Tools:
    indexes: Sequence[ToolIndex]
    linked: LinkedTools | None
    gate: float


class Mixture:
    """It does not depend on a user's examples, and so serves every strategy in the process."""

    def __init__(self, encoders: Sequence[Encoder], weights: Mapping[str, Array] | None = None) -> None:
        self._encoders = encoders
        self._english = encoders[0] if isinstance(encoders[0], TunedEncoder) else None
        self._weights = weights or load_file(WEIGHTS / "mixture.safetensors")
        self._prototypes = Prototypes({key.removeprefix("prototypes."): each for key, each in self._weights.items()})
        self._indexers = list(map(Indexer, encoders))
        self._index = lru_cache(maxsize=16)(self._new_index)
        self._requests: dict[tuple[str, str], EncodedRequest] = {}
        self._published: dict[str, Array] = {}

    def encoded(self, texts: Sequence[tuple[str, str]]) -> list[EncodedRequest]:
        if len(self._requests) > _REMEMBERED:
            self._requests.clear()
            self._published.clear()
        new = [text for text in dict.fromkeys(texts) if text not in self._requests]
        for text, *encodings in zip(new, *(encoder.requests(new) for encoder in self._encoders), strict=True):
            self._requests[text] = EncodedRequest(encodings, self._gate(" ".join(text)), bool(text[1]), text[0])
        return [self._requests[text] for text in texts]

    def vectors(self, requests: Sequence[EncodedRequest]) -> Array:
        """What a user's examples are learned on: every encoder's vector, by how well it knows the language."""
        gates = np.array([[request.gate] for request in requests], np.float32)
        shares: list[np.ndarray] = [1 + gates, 1 - gates / 2]
        parts = [
            unit(np.stack([request.encodings[at].vector for request in requests])) * np.sqrt(share)
            for at, share in enumerate(shares[: len(self._encoders)])
        ]
        if self._english:
            new = [request.text for request in requests if request.text not in self._published]
            self._published.update(zip(new, self._english.published_vectors(new), strict=True))
            published = np.stack([self._published[request.text] for request in requests])
            parts.append(published * np.sqrt(_PUBLISHED_SHARE * gates))
        return unit(np.hstack(parts))

    def logits(self, request: EncodedRequest, tools: Catalogue) -> Array:
        """For each tool, and then for none."""
        if self._english is None:
            (index,), (encoding,) = self._index(_texts(tools)).indexes, request.encodings
            return np.append(index.logits(encoding), np.float32(encoding.no_tool))
        scores, regimes = self.scores(request, _texts(tools))
        # Which tool and whether any have weights of their own: shared words tell the first and mislead on the second.
        logits: Array = regimes @ self._weights["calling"] @ scores
        ranking = regimes @ self._weights["ranking"] @ scores[:, :-1]
        logits[:-1] = ranking - np.logaddexp.reduce(ranking) + np.logaddexp.reduce(logits[:-1])
        return logits

    def scores(self, request: EncodedRequest, texts: tuple[str, ...]) -> tuple[Array, Array]:
        """The scores, [score, tool or none], and how far each set of weights applies to them.

        The sets are for English that opens a conversation, English later in one, and everything else.
        """
        tools, encodings = self._index(texts), request.encodings
        assert tools.linked
        borrowed, best = self._prototypes.scores(encodings[0], tools.linked)
        for_tools = [*(index.logits(each) for index, each in zip(tools.indexes, encodings, strict=True)), *borrowed]
        for_none = [*(each.no_tool for each in encodings), *best, 1.0]
        scores = np.zeros((len(for_tools) + len(for_none), len(texts) + 1), np.float32)
        scores[: len(for_tools), :-1], scores[len(for_tools) :, -1] = for_tools, for_none
        gate = request.gate * tools.gate
        return scores, np.array([gate * (not request.later), gate * request.later, 1 - gate], np.float32)

    def _gate(self, text: str) -> float:
        """From 0 to 1, how much the text is like those that the English encoder learned from."""
        if self._english is None:
            return 0.0
        logit = self._english.gate_features(text) @ self._weights["gate.weight"] + self._weights["gate.bias"][0]
        return float(1 / (1 + np.exp(-logit)))

    def _new_index(self, texts: tuple[str, ...]) -> _Tools:
        indexes = [indexer.index(texts) for indexer in self._indexers]
        gates = [self._gate(text) for text in texts[:: len(texts) // _TOOLS_FOR_GATE + 1]]
        english = self._english
        linked = self._prototypes.link(indexes[0].vectors, list(map(english.tokens, texts))) if english else None
        return _Tools(indexes, linked, float(np.mean(gates)))


@lru_cache(maxsize=16)
def _texts(tools: Catalogue) -> tuple[str, ...]:
    return tuple(map(tool_text, tools))
