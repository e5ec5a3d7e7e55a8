"""Runs a circuit on pairs. A kept edge carries what its sender now writes, a cut edge what it wrote on analysis.

So the whole graph gives the execution prompt's logit, and the empty circuit the analysis prompt's.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor

from callwright.interpret.study.circuits.graph import Graph, Tier
from callwright.interpret.study.circuits.mixers import IMPLEMENTATION
from callwright.interpret.study.circuits.nodes import Nodes
from callwright.interpret.study.context import NotApplicable
from callwright.interpret.study.lab import Lab, Pass, Prompt
from callwright.models.engine.network import agree, probe_tokens

Prompts = tuple[Prompt, Prompt]
"""A pair's analysis prompt and its execution prompt."""

# Tokens in one step: enough for the products to run at full speed, unless their nodes' writes take too much room.
_ROWS = 128
_STEP_BYTES = 500_000_000
_MOST_PAIRS = 16
# Agreement is relative, so logits that happen to lie near zero need a yardstick beside them.
_USUAL_LOGIT = 4.0
_ALL = slice(None)


class Replay:
    def __init__(self, graph: Graph, nodes: Nodes) -> None:
        self.graph = graph
        self._nodes = nodes
        self.pairs = len(nodes.embeddings)
        self._device = nodes.embeddings.device
        self._analysis: list[Tensor] = []
        """Each tier's input on the analysis prompts."""
        self._writes: list[Tensor] = []
        """Each tier's writes on them."""
        states, differences = nodes.embeddings[:, None, None].expand(-1, 2, -1, -1, -1), []
        sides = torch.tensor([[0.0], [1.0]], device=self._device)
        for tier in graph.tiers[:-1]:
            writes = nodes.writes(tier, states.expand(-1, -1, tier.size, -1, -1), sides.expand(-1, tier.size), _ALL)
            self._analysis.append(states[:, :1])
            self._writes.append(writes[:, :1].clone())
            differences.append(writes[:, 1] - writes[:, 0])
            states = states + writes.sum(2, keepdim=True)
        self._analysis.append(states[:, :1])
        self.differences = torch.cat(differences, dim=1).flatten(2)
        """What each node writes on execution minus on analysis, [pair, node, position and width]."""
        self.analysis, self.execution = nodes.logit(states).unbind(1)

    def logits(self, circuits: Tensor, start: int = 0) -> Tensor:
        """[pair, circuit]. The tiers before `start` are taken to have all their edges, and are not run again."""
        rows = min(_ROWS // self._nodes.embeddings.shape[1], _STEP_BYTES // self.differences[0].nbytes)
        steps = circuits.split(max(rows // self.pairs, 1))
        return torch.cat([self._run(step.to(self._device).float(), None, start, _ALL)[0] for step in steps], dim=1)

    def between(self, pair: int, shares: Tensor) -> tuple[Tensor, list[Tensor]]:
        """One pair's whole graph with each node's context part of the way to execution, by `shares` [trial, node].

        Gives the logits, and each tier's inputs for their gradients.
        """
        whole = torch.ones((len(shares), self.graph.edges), device=self._device)
        return self._run(whole, shares.to(self._device), 0, slice(pair, pair + 1))

    def _run(self, gates: Tensor, shares: Tensor | None, start: int, pairs: slice) -> tuple[Tensor, list[Tensor]]:
        settled = self.differences[pairs, : self.graph.tiers[start].first]
        count, known, width = settled.shape
        fresh = settled.new_empty((count, len(gates), self.graph.nodes - 1 - known, width))
        kept = []

        def inputs_of(index: int, tier: Tier) -> Tensor:
            own, base = tier.of(gates), self._analysis[index][pairs]
            change = own[..., known : tier.first] @ fresh[:, :, : tier.first - known]
            if known:
                change += (own[..., :known].flatten(0, 1) @ settled).view_as(change)
            inputs = base + torch.unflatten(change, -1, base.shape[-2:])
            if shares is not None:
                kept.append(inputs.requires_grad_())
            return inputs

        for index, tier in list(enumerate(self.graph.tiers))[start:-1]:
            context = tier.of(gates)[..., -1] if shares is None else shares[:, tier.nodes]
            writes = self._nodes.writes(tier, inputs_of(index, tier), context, pairs) - self._writes[index][pairs]
            fresh[:, :, tier.first - known : tier.nodes.stop - known] = writes.flatten(3)
        return self._nodes.logit(inputs_of(-1, self.graph.tiers[-1])), kept


@contextmanager
def replaying(lab: Lab, graph: Graph, pairs: Sequence[Prompts], memory: int) -> Iterator[Replay]:
    """The first pairs, as many as have room for their caches in `memory` bytes. The lab runs no passes meanwhile."""
    prompts: list[Prompt] = []
    caches: list[Any] = []
    for pair in pairs[:_MOST_PAIRS]:
        prompts += pair
        caches += map(lab.past, pair)
        if sum(map(_bytes, caches)) * (1 + 2 / len(caches)) > memory:
            break
    expected = torch.tensor([*(outcome.logit for outcome in lab.run(map(Pass, pairs[0]))), _USUAL_LOGIT])
    with lab.plain() as model:
        nodes = Nodes(lab, prompts, caches)
        caches.clear()
        model.set_attn_implementation(IMPLEMENTATION)
        replay = Replay(graph, nodes)
        found = torch.tensor([float(replay.analysis[0]), float(replay.execution[0]), _USUAL_LOGIT])
        if not agree(found, expected.to(model.dtype)):
            raise NotApplicable("Run node by node, this architecture does not give its own logits.")
        yield replay


def probe_pair(lab: Lab) -> Prompts:
    tokens = probe_tokens(lab.model)
    return Prompt("", tuple(tokens)), Prompt("", tuple(tokens[2:]))


def _bytes(cache: Any) -> int:
    """Of the keys and values, and of any recurrent states, which a layer keeps by number."""
    held = [value for layer in cache.layers for value in vars(layer).values()]
    held += [state for value in held if isinstance(value, dict) for state in value.values()]
    return sum(value.nbytes for value in held if isinstance(value, Tensor))
