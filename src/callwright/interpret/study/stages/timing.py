"""When the verb's kind can be read, when it shows in the output, and when the model is committed."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from callwright.interpret.study.context import PromptPair, Study
from callwright.interpret.study.estimates import mean
from callwright.interpret.study.lab import Site

# The probes need all their states at once.
_MOST_PAIRS = 300
_SHUFFLES = 16
_SEPARABLE_AUC = 0.9
_VISIBLE_LOGITS = 1.0


def estimate(study: Study) -> float:
    return study.cost([*study.fitting[:_MOST_PAIRS], *study.held_out[:_MOST_PAIRS]], 0)


def run(study: Study) -> dict[str, Any]:
    anatomy, pairs = study.lab.anatomy, study.held_out[:_MOST_PAIRS]
    fitting = _states(study, "Reading fitting pairs", study.fitting[:_MOST_PAIRS])
    held_out = _states(study, "Reading held-out pairs", pairs)
    random = study.random("probe")
    swaps = [[random.choice((1.0, -1.0)) for _ in range(1 + _SHUFFLES)] for _ in fitting]
    signs = torch.tensor(swaps).index_fill(1, torch.tensor(0), 1.0)
    unembedding = anatomy.unembedding(study.lab.prompter.opener[0])
    layers: list[dict[str, Any]] = []
    for layer in range(anatomy.depth + 1):
        own, *shuffled = probe(fitting[:, :, layer], held_out[:, :, layer], signs)
        lens = [[float(anatomy.attribute(s, s, unembedding)) for s in both] for both in held_out[:, :, layer]]
        gap = mean((pair.family, first - second) for pair, (first, second) in zip(pairs, lens, strict=True))
        layers.append({"layer": layer, "auc": own, "shuffled_auc": sum(shuffled) / len(shuffled), "lens_gap": gap})
    gaps = [row["lens_gap"]["value"] for row in layers]
    return {
        "layers": layers,
        "separable_layer": next((row["layer"] for row in layers if row["auc"] > _SEPARABLE_AUC), None),
        "lens_layer": next((layer for layer, gap in enumerate(gaps) if gap > _VISIBLE_LOGITS), None),
        "lens_half_layer": next((layer for layer, gap in enumerate(gaps) if gap > gaps[-1] / 2 > 0), None),
        "commitment_layer": study.layer,
    }


def probe(fitting: Tensor, held_out: Tensor, signs: Tensor) -> list[float]:
    """Held-out AUCs of ridge classifiers on states [pair, execution or analysis, width].

    One for each column of `signs`, in which -1 swaps the labels of a fitting pair.
    """
    states = fitting.flatten(0, 1).double()
    centre, spread = states.mean(0), states.std(0).clamp(min=1e-6)
    known, new = (states - centre) / spread, (held_out.double() - centre) / spread
    labels = torch.stack((signs, -signs), dim=1).flatten(0, 1).double()
    weights = known.T @ torch.linalg.solve(known @ known.T + torch.eye(len(known)), labels)
    scores = (new @ weights).round(decimals=6)
    ahead = (scores[:, None, 0] - scores[None, :, 1]).sign()
    return ((ahead.mean((0, 1)) + 1) / 2).tolist()  # type: ignore[no-any-return]


def _states(study: Study, label: str, pairs: Sequence[PromptPair]) -> Tensor:
    """[pair, execution or analysis, layer, width]"""
    sites = [Site("residual", layer) for layer in range(study.lab.anatomy.depth + 1)]
    states = torch.empty((len(pairs), 2, len(sites), study.lab.anatomy.width))
    for both, contrast in zip(states, study.contrasts(label, pairs, sites), strict=True):
        for own, side in zip(both, (contrast.execution, contrast.analysis), strict=True):
            own[:] = torch.stack([side.reads[site] for site in sites])
    return states
