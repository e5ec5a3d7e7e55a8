"""Which transcoder features write the vector, and which late one carries it to the call."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

import torch
from torch import Tensor

from callwright.interpret.study.context import Contrast, PromptPair, Study
from callwright.interpret.study.estimates import mean, ratio, share
from callwright.interpret.study.lab import Pass, Site, add, put
from callwright.interpret.study.settings import StudySettings
from callwright.interpret.study.transcoders import quality
from callwright.interpret.study.transcoders.families import Contexts, families
from callwright.interpret.study.transcoders.formats import TranscoderSet
from callwright.interpret.study.transcoders.interventions import PASSES, Handle, Targets, choose_targets, intervene
from callwright.interpret.study.transcoders.spool import Spool, Spools
from callwright.interpret.study.transcoders.supply import Supply
from callwright.interpret.study.transcoders.survey import Feature, Rows, Survey, activations_of, survey

_Project = Callable[[Tensor], Tensor]


def check(settings: StudySettings) -> None:
    if settings.transcoders:
        TranscoderSet(settings.transcoders).check()


def estimate(study: Study) -> float:
    study.need_parts()
    late = _late_layers(study)
    whole = sum(len(pair.analysis.tokens) - (pair.analysis.stem or 0) for pair in _whole_pairs(study)) * 2
    pairs = study.cost(study.fitting, len(late)) + study.cost(study.held_out, PASSES + 4)
    return pairs + whole + Supply(study).cost([*study.record["formation"]["window"], late[-1]])


def run(study: Study) -> dict[str, Any]:
    study.need_parts()
    window, anatomy, supply = study.record["formation"]["window"], study.lab.anatomy, Supply(study)
    if supply.published:
        supply.published.need(window, anatomy)
    contexts = Contexts(supply.described, study.lab.tokenizer)
    with ExitStack() as stack:
        spools = partial(Spools, stack, study.folder, anatomy)
        fitting = spools([*window, *_late_layers(study)])
        sweep, final = _read_fitting(study, fitting)
        late = max(sweep, key=lambda row: (row["call_rate"]["value"], row["margin_shift"]["value"]))["layer"]
        layers = [*window, late]
        corpus, held_out, prompts, steered = spools(layers), spools(layers), spools(layers), spools([late])
        transcoders = supply.prepare(corpus)
        _read_held_out(study, held_out, prompts, steered)
        surveys = {}
        for layer in study.each("Scoring features", layers):
            rows = Rows(corpus[layer], fitting[layer], held_out[layer], prompts[layer])
            project = _projection(study, layer, final)
            surveys[layer] = survey(
                transcoders.load(layer, study.lab.model.device), layer, rows, contexts.rows, project
            )
        formed = [feature for layer in window for feature in surveys[layer].features]
        targets = choose_targets(formed, surveys[late].features, late, study.random("features"))
        effects = intervene(study, targets, _handles(study, transcoders, targets, held_out))
        structural = targets.structural and {
            **contexts.describe(targets.structural),
            **_responses(study, transcoders, targets.structural, contexts, corpus[late], steered[late]),
            **effects["replacement"],
            "control_call_rate": effects["replacement"]["random"]["call_rate"],
        }
    return {
        "trained": not supply.published,
        "train_tokens": supply.train_tokens,
        "text_ran_out": supply.short,
        "context_tokens": contexts.rows,
        "window": window,
        **_quality(study, surveys),
        **_masses(study, [surveys[layer] for layer in window]),
        "layers": [{"layer": layer, **_masses(study, [surveys[layer]])} for layer in window],
        "families": families(formed, contexts),
        "suppressors": _suppressors(targets, effects, contexts),
        "late": {"layer": late, "sweep": sweep, **effects["patch"]},
        "structural": structural,
    }


def _late_layers(study: Study) -> range:
    return range(study.layer, study.lab.anatomy.depth)


def _whole_pairs(study: Study) -> list[PromptPair]:
    """Reading every token means running the request again, so these are few."""
    return study.held_out[: study.scaled(1 / 8, 6, 16)]


def _read_fitting(study: Study, spools: Spools) -> tuple[list[dict[str, Any]], Tensor]:
    """Also gives the effect of patching each late MLP, and the mean last state."""
    last, sites = Site("residual", study.lab.anatomy.depth), [Site("mlp", layer) for layer in _late_layers(study)]

    def patches(contrast: Contrast) -> dict[Hashable, Pass]:
        return {site: Pass(contrast.pair.analysis, [put(site, contrast.execution.reads[site])]) for site in sites}

    final, patched = torch.zeros(study.lab.anatomy.width), []
    for contrast in study.contrasts("Patching the late MLPs", study.fitting, [last, *spools.sites()], patches):
        for side in (contrast.execution, contrast.analysis):
            spools.add(side.reads)
            final += side.reads[last] / (2 * len(study.fitting))
        patched.append((contrast.pair.family, contrast.analysis.margin, contrast.further))
    sweep = [
        {
            "layer": site.layer,
            "call_rate": share((family, outcomes[site].calls) for family, _, outcomes in patched),
            "margin_shift": mean((family, outcomes[site].margin - before) for family, before, outcomes in patched),
        }
        for site in sites
    ]
    return sweep, final


def _read_held_out(study: Study, pairs: Spools, prompts: Spools, steered: Spools) -> None:
    """`steered` gets each analysis prompt with the vector added, and then with a random one."""

    def steer(contrast: Contrast) -> dict[Hashable, Pass]:
        pair = contrast.pair
        vectors = study.vector, *study.random_vectors(f"features {pair.task.id} {pair.verbs}", study.vector, 1)
        return {key: Pass(pair.analysis, [add(study.site, own)], steered.sites()) for key, own in enumerate(vectors)}

    for contrast in study.contrasts("Reading held-out pairs", study.held_out, pairs.sites(), steer):
        pairs.add(contrast.execution.reads)
        pairs.add(contrast.analysis.reads)
        for key in sorted(contrast.further, key=str):
            steered.add(contrast.further[key].reads)
    for pair in study.each("Reading held-out prompts", _whole_pairs(study)):
        for prompt in (pair.execution, pair.analysis):
            start = prompt.stem or 0
            prompts.add(study.lab.one(Pass(prompt, reads=prompts.sites(start))).reads, start)


def _projection(study: Study, layer: int, final: Tensor) -> _Project:
    anatomy = study.lab.anatomy
    scale = anatomy.blocks[layer].scale
    if layer < study.layer:
        return lambda outputs: outputs @ study.unit * scale
    call = anatomy.unembedding(study.lab.prompter.opener[0])
    return lambda outputs: anatomy.attribute(outputs * scale, final, call)


def _handles(study: Study, transcoders: TranscoderSet, targets: Targets, held_out: Spools) -> dict[Feature, Handle]:
    def of_layer(layer: int, features: Sequence[Feature]) -> dict[Feature, Handle]:
        transcoder = transcoders.load(layer, study.lab.model.device)
        indices = [feature.index for feature in features]
        writes = transcoder.decoder[indices].cpu() * study.lab.anatomy.blocks[layer].scale
        activations = activations_of(transcoder, indices, held_out[layer]).T.reshape(len(indices), -1, 2)
        return dict(zip(features, map(Handle, writes, activations), strict=True))

    wanted = list(dict.fromkeys(feature for group in targets.groups.values() for feature in group))
    handles: dict[Feature, Handle] = {}
    for layer in sorted({feature.layer for feature in wanted}):
        handles |= of_layer(layer, [feature for feature in wanted if feature.layer == layer])
    return handles


def _responses(
    study: Study, transcoders: TranscoderSet, feature: Feature, contexts: Contexts, corpus: Spool, steered: Spool
) -> dict[str, float]:
    """The late feature's activation with the vector added, and its highest anywhere in a scaffold."""
    transcoder = transcoders.load(feature.layer, study.lab.model.device)
    with_vector, with_random = activations_of(transcoder, [feature.index], steered).view(-1, 2).mean(0).tolist()
    everywhere = activations_of(transcoder, [feature.index], corpus, contexts.rows)[:, 0].tolist()
    peak = max((own for row, own in enumerate(everywhere) if contexts.part(row) == "scaffold"), default=0.0)
    return {"with_vector": with_vector, "with_random_vector": with_random, "scaffold_peak": peak}


def _quality(study: Study, surveys: Mapping[int, Survey]) -> dict[str, Any]:
    width = study.lab.anatomy.width
    rows = [
        {"layer": layer, **own.quality, "faults": quality.faults(own.quality, width)} for layer, own in surveys.items()
    ]
    return {
        "reliable": not any(row["faults"] for row in rows),
        "variance_explained": quality.worst(rows, "variance_explained"),
        "difference_explained": quality.worst(rows, "difference_explained"),
        "least_explained": quality.LEAST_EXPLAINED,
        "transcoders": rows,
    }


def _masses(study: Study, surveys: Sequence[Survey]) -> dict[str, Any]:
    masses = torch.stack([own.masses for own in surveys]).sum(0)
    corrupt, clean = masses.mean(0).tolist()
    found = ratio((pair.family, own[0], own[1]) for pair, own in zip(study.held_out, masses.tolist(), strict=True))
    return {
        "k_corrupt": corrupt,
        "k_clean": clean,
        "k_ratio": found and found["value"],
        "k_ratio_estimate": found,
        "feature_write": sum(feature.kappa for own in surveys for feature in own.features),
        "mlp_write": sum(own.write for own in surveys),
    }


def _suppressors(targets: Targets, effects: dict[str, Any], contexts: Contexts) -> dict[str, Any]:
    headline = next((row for row in effects["ablations"] if row["count"] == targets.headline), None)
    return {
        "count": targets.headline,
        "strict_recovery": headline and headline["strict_recovery"],
        "random_strict_recovery": headline and headline["random"]["strict_recovery"],
        "features": [contexts.describe(feature) for feature in targets.suppressors[: targets.headline]],
        "ablations": effects["ablations"],
        "same_norm": effects["same_norm"],
    }
