"""Which layers, MLPs and heads write the vector."""

from collections.abc import Sequence
from typing import Any

import torch

from callwright.interpret.study.components import Components, described
from callwright.interpret.study.context import Study
from callwright.interpret.study.estimates import mean, ratio
from callwright.interpret.study.lab import Site

_WINDOW_SHARE = 0.7
_WIDEST_WINDOW = 6
_CONTROLS = 8


def estimate(study: Study) -> float:
    return study.cost(study.fitting, 0) + study.cost(study.held_out, 4)


def run(study: Study) -> dict[str, Any]:
    study.need_parts()
    anatomy, unit = study.lab.anatomy, study.unit
    states = [Site("residual", layer) for layer in range(anatomy.depth + 1)]
    fitted = sum(
        torch.stack([contrast.difference(site) for site in states]) @ unit
        for contrast in study.contrasts("Finding the window", study.fitting, states)
    )
    window = find_window(torch.as_tensor(fitted)[: study.layer + 1].tolist())

    components = Components(anatomy, range(study.layer))
    directions = torch.stack([unit, *study.random_vectors("formation", unit, _CONTROLS)], dim=1)
    projected, written = [], []
    for contrast in study.contrasts("Measuring each write", study.held_out, [*states, *components.reads]):
        projected.append(torch.stack([contrast.difference(site) for site in states]) @ directions)
        written.append((components.writes(contrast.execution) - components.writes(contrast.analysis)) @ unit)
    gaps, writes = torch.stack(projected), torch.stack(written)
    families = [pair.family for pair in study.held_out]

    def in_window(*kinds: str) -> list[float]:
        return writes[:, [site.layer in window and site.kind in kinds for site in components.sites]].sum(1).tolist()

    whole = in_window("mlp", "head", "attention")
    return {
        "window": window,
        "window_share": ratio(zip(families, whole, gaps[:, study.layer, 0].tolist(), strict=True)),
        "mlp_share": ratio(zip(families, in_window("mlp"), whole, strict=True)),
        "attention_share": ratio(zip(families, in_window("head", "attention"), whole, strict=True)),
        "gap": [
            {
                "layer": layer,
                "gap": mean(zip(families, gaps[:, layer, 0].tolist(), strict=True)),
                "random": float(gaps[:, layer, 1:].mean(0).abs().mean()),
            }
            for layer in range(len(states))
        ],
        "writes": [
            {**described(site), "write": write}
            for site, write in zip(components.sites, writes.mean(0).tolist(), strict=True)
        ],
        "layers_without_heads": [layer for layer in range(study.layer) if not anatomy.heads(layer)],
    }


def find_window(gaps: Sequence[float]) -> list[int]:
    """The fewest consecutive blocks that write most of the last gap, given the gap before each block and after all."""
    for width in range(1, min(_WIDEST_WINDOW, len(gaps) - 1) + 1):
        rise, start = max((gaps[start + width] - gaps[start], start) for start in range(len(gaps) - width))
        if rise >= _WINDOW_SHARE * gaps[-1]:
            break
    return list(range(start, start + width))
