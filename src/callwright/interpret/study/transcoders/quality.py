"""How well a transcoder stands in for its MLP, and whether that is well enough to conclude from."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from callwright.interpret.study.transcoders.spool import Spool
from callwright.interpret.study.transcoders.transcoder import Transcoder

LEAST_EXPLAINED = 0.5
# As a share of the model's width. A code that is hardly sparser than the state itself explains nothing.
MOST_ACTIVE = 0.5
_EXPLAINED = ("variance_explained", "decision_variance_explained", "difference_explained")


class _Fit:
    def __init__(self) -> None:
        self._rows = 0
        self._sum = self._squares = self._error = torch.zeros((), dtype=torch.float64)

    def add(self, true: Tensor, predicted: Tensor) -> None:
        true = true.double()
        self._rows += len(true)
        self._sum = self._sum + true.sum(0)
        self._squares = self._squares + true.square().sum()
        self._error = self._error + (true - predicted).square().sum()

    def explained(self, *, centred: bool = True) -> float | None:
        total = self._squares - (self._sum.square().sum() / self._rows if centred else 0)
        return float(1 - self._error / total) if total > 1e-12 * self._squares else None


def measure(transcoder: Transcoder, prompts: Spool, pairs: Spool) -> dict[str, Any]:
    """`prompts` has every token of some held-out requests; `pairs` has each held-out pair's two last tokens."""
    everywhere, decision, difference, active = _Fit(), _Fit(), _Fit(), 0
    for inputs, outputs in prompts.chunks():
        activations = transcoder.encode(inputs)
        everywhere.add(outputs, transcoder.predict(inputs, activations))
        active += int(activations.count_nonzero())
    for inputs, outputs in pairs.chunks():
        predicted = transcoder.predict(inputs, transcoder.encode(inputs))
        decision.add(outputs, predicted)
        difference.add(outputs[::2] - outputs[1::2], predicted[::2] - predicted[1::2])
    explained = everywhere.explained(), decision.explained(), difference.explained(centred=False)
    return {
        "kind": transcoder.kind,
        "features": len(transcoder),
        "active": active / len(prompts),
        **dict(zip(_EXPLAINED, explained, strict=True)),
    }


def faults(quality: dict[str, Any], width: int) -> list[str]:
    """The keys whose figures fall short."""
    poor = [key for key in _EXPLAINED if quality[key] is not None and not quality[key] >= LEAST_EXPLAINED]
    return [*poor, "active"] if quality["active"] > MOST_ACTIVE * width else poor


def worst(qualities: Iterable[dict[str, Any]], key: str) -> float | None:
    return min((quality[key] for quality in qualities if quality[key] is not None), default=None)
