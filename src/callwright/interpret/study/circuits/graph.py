"""The computation at the prediction position as nodes and edges. A circuit is one truth value an edge.

A node is a head, an MLP, a mixer that is not split into heads, or the logit. Each reads every node before it through
an edge of its own. Heads and mixers have one edge more, from their context: what they keep of the earlier tokens.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor

from callwright.interpret.study.components import described
from callwright.interpret.study.lab import Site

Kind = Literal["head", "attention", "mlp", "logit"]
"""As for sites, "attention" is a layer's whole mixer."""

CONTEXT = -1
"""The sender of a context edge."""


@dataclass(frozen=True, slots=True)
class Tier:
    """Nodes that run side by side: a layer's heads, or any other node alone."""

    kind: Kind
    layer: int
    size: int
    first: int
    """Its first node, and so the number of nodes that it reads."""
    first_edge: int

    @property
    def has_context(self) -> bool:
        return self.kind in ("head", "attention")

    @property
    def inputs(self) -> int:
        return self.first + self.has_context

    @property
    def nodes(self) -> slice:
        return slice(self.first, self.first + self.size)

    @property
    def edges(self) -> slice:
        return slice(self.first_edge, self.first_edge + self.size * self.inputs)

    def of(self, values: Tensor) -> Tensor:
        """Its part of [..., edge], as a view [..., node, input]. The context is the last input."""
        return torch.unflatten(values[..., self.edges], -1, (self.size, self.inputs))


class Graph:
    def __init__(self, heads: Sequence[int]) -> None:
        """The heads of each layer; 0 makes its mixer one node."""
        self.tiers: list[Tier] = []
        self.nodes = self.edges = 0
        for layer, count in enumerate(heads):
            self._add("head" if count else "attention", layer, count or 1)
            self._add("mlp", layer, 1)
        self._add("logit", len(heads), 1)
        self.senders = torch.full((self.edges,), CONTEXT)
        self.receivers = torch.empty_like(self.senders)
        for tier in self.tiers:
            tier.of(self.senders)[:, : tier.first] = torch.arange(tier.first)
            tier.of(self.receivers)[:] = torch.arange(tier.first, tier.first + tier.size)[:, None]

    def name(self, node: int) -> str:
        if node == CONTEXT:
            return "context"
        tier = next(tier for tier in self.tiers if node < tier.nodes.stop)
        if tier.kind == "logit":
            return "logit"
        return str(described(Site(tier.kind, tier.layer, node - tier.first))["name"])

    def ends(self, edge: int) -> tuple[str, str]:
        return self.name(int(self.senders[edge])), self.name(int(self.receivers[edge]))

    def circuit(self, edges: Tensor) -> Tensor:
        return torch.zeros(self.edges, dtype=torch.bool).index_fill_(0, edges, True)

    def touched(self, circuit: Tensor) -> int:
        """How many nodes its edges join."""
        ends = torch.cat((self.senders[circuit], self.receivers[circuit]))
        return int((ends.unique() != CONTEXT).sum())

    def heard(self, circuit: Tensor, tier: Tier) -> Tensor:
        """Which of the tier's nodes send anything. The logit always counts."""
        nodes = torch.arange(tier.first, tier.first + tier.size)
        return torch.isin(nodes, self.senders[circuit]) | (tier.kind == "logit")

    def connected(self, circuit: Tensor) -> Tensor:
        """Without the edges that lie on no path from a context to the logit, which change nothing."""
        circuit, fed = circuit.clone(), torch.zeros(self.nodes, dtype=torch.bool)
        for tier in self.tiers:
            tier.of(circuit)[:, : tier.first] &= fed[: tier.first]
            fed[tier.nodes] = tier.of(circuit).any(1)
        for tier in reversed(self.tiers):
            tier.of(circuit)[~self.heard(circuit, tier)] = False
        return circuit

    def random(self, circuit: Tensor, generator: torch.Generator) -> Tensor:
        """As many edges, drawn evenly from the whole graph."""
        return circuit[torch.randperm(self.edges, generator=generator)]

    def shuffled(self, circuit: Tensor, generator: torch.Generator) -> Tensor:
        """The same wiring through other heads of the same layers. Unlike random edges, it stays connected."""
        moved = torch.cat([tier.first + torch.randperm(tier.size, generator=generator) for tier in self.tiers])
        result = torch.empty_like(circuit)
        for tier in self.tiers:
            inputs = torch.cat((moved[: tier.first], torch.arange(tier.first, tier.inputs)))
            tier.of(result)[:] = tier.of(circuit)[moved[tier.nodes] - tier.first][:, inputs]
        return result

    def _add(self, kind: Kind, layer: int, size: int) -> None:
        tier = Tier(kind, layer, size, self.nodes, self.edges)
        self.tiers.append(tier)
        self.nodes, self.edges = tier.nodes.stop, tier.edges.stop
