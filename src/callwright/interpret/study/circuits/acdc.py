"""ACDC: from the logit backwards, cut each edge whose loss moves the logit by less than a threshold.

One trial an edge is beyond any budget, so edges are tried in groups, and only a group that matters is divided.
No gradient is used: the search is independent of EAP-IG.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

from callwright.interpret.study.circuits.graph import Tier
from callwright.interpret.study.circuits.replay import Replay

THRESHOLD = 0.002
"""As a share of the gap."""

_ROUND = 32
_PARTS = 4
# Late tiers decide which early nodes matter at all, and are the cheapest to try, so they get more than an even share.
_LOGIT_SHARE = 0.25
_EVEN_SHARES = 3


@dataclass(frozen=True, slots=True)
class Core:
    circuit: Tensor
    untested: Tensor
    """Its edges that were never tried alone, because the budget ran out."""
    trials: int


def find_core(
    replay: Replay, budget: int, threshold: float = THRESHOLD, progress: Callable[[int, int], None] = lambda *_: None
) -> Core:
    search, tiers = _Search(replay, threshold), replay.graph.tiers
    for index in reversed(range(len(tiers))):
        progress(len(tiers) - 1 - index, len(tiers))
        share = _LOGIT_SHARE if tiers[index].kind == "logit" else min(_EVEN_SHARES / (index + 1), 1)
        search.prune(index, search.trials + int((budget - search.trials) * share))
    progress(len(tiers), len(tiers))
    circuit = replay.graph.connected(search.circuit)
    return Core(circuit, circuit & ~search.needed, search.trials)


class _Search:
    def __init__(self, replay: Replay, threshold: float) -> None:
        self._replay = replay
        self._graph = replay.graph
        self._threshold = threshold * float((replay.execution - replay.analysis).abs().mean())
        # A context's sender is -1, so it comes first.
        sizes = torch.cat((replay.differences.norm(dim=-1).mean(0).cpu(), torch.tensor([torch.inf])))
        self._carried = sizes[self._graph.senders]
        self._error = 0.0
        self.circuit = torch.ones(self._graph.edges, dtype=torch.bool)
        self.needed = torch.zeros_like(self.circuit)
        self.trials = 0

    def prune(self, index: int, limit: int) -> None:
        """Works on one tier's incoming edges until all are decided or the trials reach `limit`."""
        waiting = self._first_group(self._graph.tiers[index])
        while waiting and self.trials < limit:
            # The largest groups have the most to give. One trial is saved for cutting several at once.
            waiting.sort(key=lambda group: -group.numel())
            count = min(_ROUND, max(limit - self.trials - 1, 1))
            groups, waiting = waiting[:count], waiting[count:]
            harmless = []
            for group, error in zip(groups, self._errors(groups, index), strict=True):
                if error - self._error <= self._threshold:
                    harmless.append((group, error))
                elif group.numel() == 1:
                    self.needed[group.flatten()] = True
                else:
                    waiting += _divided(group)
            waiting += self._cut(harmless, index, limit)

    def _first_group(self, tier: Tier) -> list[Tensor]:
        """A group is [receiver, edge], with the edges that carry the largest differences first."""
        heard, edges = self._graph.heard(self.circuit, tier), tier.of(torch.arange(self._graph.edges))
        tier.of(self.circuit)[~heard] = False
        order = self._carried[edges[0]].argsort(descending=True, stable=True)
        return [edges[heard][:, order]] if heard.any() else []

    def _cut(self, harmless: list[tuple[Tensor, float]], index: int, limit: int) -> list[Tensor]:
        """Cuts as many as are harmless together, since two may stand in for each other. Gives back the rest."""
        groups, count = [group for group, _ in harmless], len(harmless)
        while count > 1 and self.trials < limit:
            together = torch.cat([group.flatten() for group in groups[:count]])
            (error,) = self._errors([together], index)
            if error - self._error <= count * self._threshold:
                self.circuit[together], self._error = False, error
                return groups[count:]
            count //= 2
        for group, error in harmless[:1]:
            self.circuit[group.flatten()], self._error = False, error
        return groups[1:]

    def _errors(self, groups: list[Tensor], index: int) -> list[float]:
        """How far the logit is from the execution prompt's, with each group cut in turn."""
        self.trials += len(groups)
        circuits = torch.stack([self.circuit.index_fill(0, group.flatten(), False) for group in groups])
        return (self._replay.logits(circuits, index) - self._replay.execution[:, None]).abs().mean(0).tolist()


def _divided(group: Tensor) -> list[Tensor]:
    """By receiver first; then into the first eighth, the second, the next quarter and the last half."""
    receivers, size = group.shape
    if receivers > 1 or size <= _PARTS:
        return list(group.chunk(_PARTS, dim=0 if receivers > 1 else 1))
    return [part for part in group.tensor_split([size // 8, size // 4, size // 2], dim=1) if part.numel()]
