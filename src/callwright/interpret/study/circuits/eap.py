"""Edge attribution patching with integrated gradients (EAP-IG)."""

import torch
from torch import Tensor

from callwright.interpret.study.circuits.replay import Replay

STEPS = 8


def edge_scores(replay: Replay, pair: int, steps: int = STEPS) -> Tensor:
    """Each edge's estimated effect on one pair's logit.

    That is the difference which the edge carries, times the gradient at its receiver, averaged on the way from the
    analysis prompt to the execution prompt. The graph's inputs are the contexts, so it is they that are interpolated.
    """
    graph = replay.graph
    total = torch.zeros(graph.edges)
    midpoints = (torch.arange(steps) + 0.5) / steps
    for some in midpoints.split(STEPS):
        shares = some[:, None].repeat(1, graph.nodes).requires_grad_()
        with torch.enable_grad():
            logits, inputs = replay.between(pair, shares)
            of_shares, *of_inputs = torch.autograd.grad(logits.sum(), [shares, *inputs])
        for tier, gradient in zip(graph.tiers, of_inputs, strict=True):
            carried = replay.differences[pair, : tier.first]
            tier.of(total)[:, : tier.first] += (gradient[0].sum(0).flatten(1) @ carried.T).cpu()
            if tier.has_context:
                tier.of(total)[:, -1] += of_shares[:, tier.nodes].sum(0)
    return total / steps
