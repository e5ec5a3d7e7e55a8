"""Where the decision is held, the mean difference there, and what adding and removing it does."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

from callwright.files import control_vector
from callwright.files.direction import FILE_NAME, Direction, save_direction
from callwright.interpret.study.context import Contrast, NotApplicable, PromptPair, Study
from callwright.interpret.study.estimates import Estimate, mean, ratio, share
from callwright.interpret.study.lab import Edit, Pass, PassResult, Site, add, put
from callwright.models.engine.fingerprint import fingerprint

_CONTROLS = 8
_GAINS = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0)
_NEIGHBOURS = (-2, -1, 1, 2)
_VERB_LAYERS = 9
# Late layers recover the call trivially, so the choice is the earliest that is as good as any.
_RECOVERY_TOLERANCE = 0.02
_GAP_RESTORED = 0.9

_Keys = Sequence[Hashable]


def estimate(study: Study) -> float:
    depth = study.lab.anatomy.depth
    edits = 2 * (_CONTROLS + len(_GAINS) + 2 * len(_NEIGHBOURS))
    whole = sum(len(pair.analysis.tokens) - (pair.analysis.stem or 0) for pair in _verb_pairs(study)) * (
        _VERB_LAYERS + 2
    )
    whole += 2 * sum(len(pair.execution.tokens) for pair in _ablation_pairs(study))
    return study.cost(study.fitting, depth) + study.cost(study.held_out, depth + edits) + whole


def run(study: Study) -> dict[str, Any]:
    states = [Site("residual", layer) for layer in range(study.lab.anatomy.depth)]
    means, fitting = _fit(study, states)
    layer = choose_layer(fitting)
    vectors = means[0] - means[1]
    vector = vectors[layer]
    if not vector.any():
        raise NotApplicable("The two kinds of prompt have the same state wherever patching was tried.")
    neighbours = [layer + step for step in _NEIGHBOURS if 0 < layer + step < len(states)]

    def passes(contrast: Contrast) -> dict[Hashable, Pass]:
        found = _patches(contrast, states)
        for key, (site, change) in _edits(study, contrast.pair, vectors, layer, neighbours).items():
            found["add", key] = Pass(contrast.pair.analysis, [add(site, change)])
            found["remove", key] = Pass(contrast.pair.execution, [add(site, -change)])
        return found

    held = [_light(contrast) for contrast in study.contrasts("Testing the vector", study.held_out, states, passes)]
    patching = _patching(held, range(len(states)))
    own, control = _effects(held, [1.0]), _effects(held, [("random", index) for index in range(_CONTROLS)])
    estimates = {"patch_recovery": patching[layer]["recovery"], **own}
    estimates |= {f"random_{name}": value for name, value in control.items()}
    result = {
        "layer": layer,
        "layers": len(states),
        "fitting": len(study.fitting),
        "held_out": len(held),
        **{name: value and value["value"] for name, value in estimates.items()},
        "estimates": estimates,
        "gap": mean((c.pair.family, c.execution.logit - c.analysis.logit) for c in held),
        "by_margin": _by_margin(held),
        "norm": float(vector.norm()),
        "random_controls": _CONTROLS,
        "patching": {"fitting": fitting, "held_out": patching, "verb": _patch_verb(study)},
        "gains": [{"gain": gain, **_effects(held, [gain])} for gain in _GAINS],
        "neighbours": [
            {"layer": other, **_effects(held, [("layer", other)]), "random": _effects(held, [("control", other)])}
            for other in neighbours
        ],
        "global_ablation": _ablate_everywhere(study, vector),
    }
    _save(study, layer, means[:, layer])
    return result


def choose_layer(sweep: Sequence[dict[str, Any]]) -> int:
    """The earliest layer whose patch recovers calls as well as any, and, if one does, restores most of the gap."""
    rows = sweep[1:] or sweep  # The last token is the same in both prompts, so layer 0 holds nothing.
    best = max(row["recovery"]["value"] for row in rows)
    good = [row for row in rows if row["recovery"]["value"] >= best - _RECOVERY_TOLERANCE]
    restoring = [row for row in good if (row["gap_restored"] or 0) >= _GAP_RESTORED]
    return int((restoring or good)[0]["layer"])


def _fit(study: Study, states: Sequence[Site]) -> tuple[Tensor, list[dict[str, Any]]]:
    """The mean states, [execution or analysis, layer, width], and the patching sweep."""
    sums = torch.zeros((2, len(states), study.lab.anatomy.width), dtype=torch.float64)
    swept = []
    for contrast in study.contrasts("Patching each layer", study.fitting, states, lambda c: _patches(c, states)):
        for total, side in zip(sums, (contrast.execution, contrast.analysis), strict=True):
            total += torch.stack([side.reads[site] for site in states])
        swept.append(_light(contrast))
    return (sums / len(swept)).float(), _patching(swept, range(len(states)))


def _patches(contrast: Contrast, sites: Sequence[Site]) -> dict[Hashable, Pass]:
    prompt, source = contrast.pair.analysis, contrast.execution.reads
    return {("patch", site.layer): Pass(prompt, [put(site, source[site])]) for site in sites}


def _edits(
    study: Study, pair: PromptPair, vectors: Tensor, layer: int, others: Sequence[int]
) -> dict[Hashable, tuple[Site, Tensor]]:
    """Each pair draws its own controls, so that their mean does not rest on the luck of a few directions."""
    site, draw = Site("residual", layer), f"{pair.task.id} {pair.verbs}"
    edits: dict[Hashable, tuple[Site, Tensor]] = {gain: (site, gain * vectors[layer]) for gain in _GAINS}
    for index, control in enumerate(study.random_vectors(draw, vectors[layer], _CONTROLS)):
        edits["random", index] = site, control
    for other in others:
        edits["layer", other] = Site("residual", other), vectors[other]
        edits["control", other] = Site("residual", other), study.random_vectors(f"{draw} {other}", vectors[other], 1)[0]
    return edits


def _light(contrast: Contrast) -> Contrast:
    execution, analysis = replace(contrast.execution, reads={}), replace(contrast.analysis, reads={})
    return replace(contrast, execution=execution, analysis=analysis)


def _patching(contrasts: Sequence[Contrast], layers: Sequence[int]) -> list[dict[str, Any]]:
    rows = []
    for layer in layers:
        recovery = share((c.pair.family, c.further["patch", layer].calls) for c in contrasts)
        restored = _of_gap(contrasts, lambda c, at=layer: c.further["patch", at].logit - c.analysis.logit)  # type: ignore[misc]
        rows.append({"layer": layer, "recovery": recovery, "gap_restored": restored and restored["value"]})
    return rows


def _effects(contrasts: Sequence[Contrast], keys: _Keys) -> dict[str, Estimate | None]:
    """The effects of adding and removing, averaged over the vectors that `keys` name."""

    def over(contrast: Contrast, action: str) -> list[PassResult]:
        return [contrast.further[action, key] for key in keys]

    return {
        "sufficiency": _of_gap(contrasts, lambda c: fmean(o.logit for o in over(c, "add")) - c.analysis.logit),
        "necessity": _of_gap(contrasts, lambda c: c.execution.logit - fmean(o.logit for o in over(c, "remove"))),
        "induced": share((c.pair.family, fmean(o.calls for o in over(c, "add"))) for c in contrasts),
        "suppressed": share((c.pair.family, fmean(not o.calls for o in over(c, "remove"))) for c in contrasts),
    }


def _by_margin(contrasts: Sequence[Contrast]) -> dict[str, Estimate | None]:
    """The same for the margin, which stays steady where an edit moves all logits together."""
    gaps = [(c, c.execution.margin - c.analysis.margin) for c in contrasts]
    return {
        "gap": mean((c.pair.family, gap) for c, gap in gaps),
        "sufficiency": ratio((c.pair.family, c.further["add", 1.0].margin - c.analysis.margin, gap) for c, gap in gaps),
        "necessity": ratio(
            (c.pair.family, c.execution.margin - c.further["remove", 1.0].margin, gap) for c, gap in gaps
        ),
    }


def _of_gap(contrasts: Sequence[Contrast], shift: Callable[[Contrast], float]) -> Estimate | None:
    return ratio((c.pair.family, shift(c), c.execution.logit - c.analysis.logit) for c in contrasts)


def _verb_pairs(study: Study) -> list[PromptPair]:
    """An edit before the end means running the rest of the prompt again, so these are few."""
    return study.held_out[: study.scaled(1 / 8, 2, 12)]


def _ablation_pairs(study: Study) -> list[PromptPair]:
    return study.held_out[: study.scaled(1 / 8, 2, 16)]


def _patch_verb(study: Study) -> list[dict[str, Any]]:
    depth, lab = study.lab.anatomy.depth, study.lab
    layers = sorted({step * (depth - 1) // (_VERB_LAYERS - 1) for step in range(_VERB_LAYERS)})
    contrasts = []
    for pair in study.each("Patching at the verb", _verb_pairs(study)):
        # Counted from the end, the verb's last token has one position however many tokens each verb takes.
        backwards = zip(reversed(pair.execution.tokens), reversed(pair.analysis.tokens), strict=False)
        position = -1 - next(index for index, (first, second) in enumerate(backwards) if first != second)
        sites = [Site("residual", layer, position=position) for layer in layers]
        execution, analysis = lab.run([Pass(pair.execution, reads=sites), Pass(pair.analysis)])
        contrast = Contrast(pair, execution, analysis, {})
        patches = _patches(contrast, sites)
        contrasts.append(replace(contrast, further=dict(zip(patches, lab.run(patches.values()), strict=True))))
    return _patching(contrasts, layers)


def _ablate_everywhere(study: Study, vector: Tensor) -> dict[str, Estimate | None]:
    """The call rate of execution prompts with the direction projected out at every layer and position."""

    def without(direction: Tensor) -> list[Edit]:
        unit = direction / direction.norm()
        sites = [Site("residual", layer, position=None) for layer in range(study.lab.anatomy.depth + 1)]
        return [Edit(site, lambda states: states - (states @ unit)[:, None] * unit) for site in sites]

    pairs, own, control = _ablation_pairs(study), [], []
    controls = iter(study.random_vectors("global ablation", vector, len(pairs)))
    for pair in study.each("Ablating everywhere", pairs):
        own.append((pair.family, study.lab.one(Pass(pair.execution, without(vector))).calls))
        control.append((pair.family, study.lab.one(Pass(pair.execution, without(next(controls)))).calls))
    return {"call_rate": share(own), "random_call_rate": share(control)}


def _save(study: Study, layer: int, means: Tensor) -> None:
    vector = means[0] - means[1]
    execution, analysis = (means @ (vector / vector.norm())).tolist()
    depth, identity = study.lab.anatomy.depth, fingerprint(study.lab.model)
    direction = Direction(study.settings.model, layer, vector.numpy(), execution, analysis, depth, identity)
    save_direction(direction, study.folder / FILE_NAME)
    if layer >= control_vector.FIRST_LAYER:
        control_vector.export_control_vector(direction, study.folder / control_vector.FILE_NAME)
