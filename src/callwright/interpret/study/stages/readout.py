"""Which later heads and MLPs turn the vector into the call token, and where those heads look."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

from callwright.interpret.study.components import Components, described, value
from callwright.interpret.study.context import Contrast, PromptPair, Study, request_for
from callwright.interpret.study.estimates import mean, share
from callwright.interpret.study.lab import Edit, Pass, PassResult, Site, add, put
from callwright.interpret.study.regions import find_regions

_MOST_FITTING = 100
_MOST_PATCHED = 50
_READERS = 6
_EARLY_HEADS = 3
_GROUP = 5
_CONTROLS = 4
_CONDITIONS = ("execution", "analysis", "added", "random")


class _Attribution:
    """Direct logit attribution for the components from the vector's layer on."""

    def __init__(self, study: Study) -> None:
        self._anatomy = study.lab.anatomy
        self._entry, self._final = study.site, Site("residual", self._anatomy.depth)
        self._unembedding = self._anatomy.unembedding(study.lab.prompter.opener[0])
        self._components = Components(self._anatomy, range(study.layer, self._anatomy.depth))
        self.sites = self._components.sites
        self.reads = [self._entry, self._final, *self._components.reads]

    def of(self, outcome: PassResult) -> Tensor:
        """Each component's share of the logit, then that of the state at the vector's layer, then the whole logit."""
        final = outcome.reads[self._final]
        parts = torch.cat((self._components.writes(outcome), outcome.reads[self._entry][None], final[None]))
        return self._anatomy.attribute(parts, final, self._unembedding)


@dataclass(frozen=True, slots=True)
class _Choice:
    """What the fitting pairs single out."""

    readers: list[Site]
    groups: dict[str, list[list[Site]]]
    """The sets of components to ablate, by name. A control has several draws."""
    late: list[bool]


def estimate(study: Study) -> float:
    components = len(Components(study.lab.anatomy, range(study.layer, study.lab.anatomy.depth)).sites)
    tested = study.cost(study.held_out, 5 + 3 * _CONTROLS)
    return (
        study.cost(study.fitting[:_MOST_FITTING], 0) + tested + study.cost(study.held_out[:_MOST_PATCHED], components)
    )


def run(study: Study) -> dict[str, Any]:
    study.need_parts()
    attribution = _Attribution(study)
    choice = _choose(study, attribution)
    reads = [*attribution.reads, *{Site("pattern", head.layer): None for head in choice.readers}]
    controls = study.random_vectors("readout", study.vector, _CONTROLS)

    def passes(contrast: Contrast) -> dict[Hashable, Pass]:
        pair = contrast.pair
        found: dict[Hashable, Pass] = {
            ("added", 0): Pass(pair.analysis, [add(study.site, study.vector)], reads),
            ("vector removed", 0): Pass(pair.execution, [add(study.site, -study.vector)], attribution.reads),
        }
        for index, control in enumerate(controls):
            found["random", index] = Pass(pair.analysis, [add(study.site, control)], reads)
        for name, draws in choice.groups.items():
            for index, group in enumerate(draws):
                found[name, index] = Pass(pair.execution, _patched(group, contrast.analysis), attribution.reads)
        return found

    logits: dict[str, list[Tensor]] = defaultdict(list)
    flips: dict[str, list[float]] = defaultdict(list)
    looks: dict[str, list[dict[str, Tensor]]] = defaultdict(list)
    for contrast in study.contrasts("Attributing the logit", study.held_out, reads, passes):
        for name, outcomes in _by_condition(contrast).items():
            logits[name].append(torch.stack([attribution.of(outcome) for outcome in outcomes]).mean(0))
            flips[name].append(fmean(not outcome.calls for outcome in outcomes))
            if name in _CONDITIONS and choice.readers:
                looks[name].append(_attention(study, contrast.pair, name, outcomes, choice.readers))
    shares = {name: torch.stack(rows) for name, rows in logits.items()}
    means = {name: shares[name].mean(0).tolist() for name in _CONDITIONS}
    patching = _patch_each(study, attribution)
    return {
        "components": [
            {**described(site), **{name: means[name][index] for name in _CONDITIONS}, **patching[index]}
            for index, site in enumerate(attribution.sites)
        ],
        "earlier": {name: means[name][-2] for name in _CONDITIONS},
        "logit": {name: means[name][-1] for name in _CONDITIONS},
        "readers": [
            {**described(head), "attention": {name: _mean_look(rows, index) for name, rows in looks.items()}}
            for index, head in enumerate(choice.readers)
        ],
        "ablations": [
            _ablation(study, name, choice, shares, flips[name]) for name in ("vector removed", *choice.groups)
        ],
        "layers_without_heads": sorted({site.layer for site in attribution.sites if site.kind == "attention"}),
    }


def _choose(study: Study, attribution: _Attribution) -> _Choice:
    sites, random = attribution.sites, study.random("readout groups")
    contrasts = study.contrasts("Ranking the readers", study.fitting[:_MOST_FITTING], attribution.reads)
    lead = torch.stack([attribution.of(c.execution) - attribution.of(c.analysis) for c in contrasts]).mean(0)
    ranked = [sites[index] for index in lead[: len(sites)].argsort(descending=True)]
    heads = [site for site in ranked if site.kind == "head"]
    middle = (study.layer + study.lab.anatomy.depth) // 2
    early = [head for head in heads if head.layer < middle]

    def like(group: Sequence[Site], pool: Sequence[Site]) -> list[Site]:
        """As many of each kind as the group has: from outside it, as far as there are any."""
        shuffled = sorted(random.sample(pool, len(pool)), key=lambda site: site in group)
        counts = {site.kind: sum(other.kind == site.kind for other in group) for site in group}
        return [site for kind, count in counts.items() for site in [s for s in shuffled if s.kind == kind][:count]]

    groups = {"best component": [ranked[:1]], "group": [ranked[:_GROUP]]}
    groups["random group"] = [like(ranked[:_GROUP], sites) for _ in range(_CONTROLS)]
    if early:
        groups["early heads"] = [early[:_EARLY_HEADS]]
        groups["random early heads"] = [like(early[:_EARLY_HEADS], early) for _ in range(_CONTROLS)]
    return _Choice(heads[:_READERS], groups, [site.layer >= middle for site in sites])


def _patched(sites: Sequence[Site], source: PassResult) -> list[Edit]:
    return [put(site, value(site, source)) for site in sites]


def _by_condition(contrast: Contrast) -> dict[str, list[PassResult]]:
    outcomes = defaultdict(list, execution=[contrast.execution], analysis=[contrast.analysis])
    further: dict[Any, PassResult] = contrast.further
    for (name, _), outcome in further.items():
        outcomes[name].append(outcome)
    return outcomes


def _attention(
    study: Study, pair: PromptPair, condition: str, outcomes: Sequence[PassResult], heads: Sequence[Site]
) -> dict[str, Tensor]:
    """Each head's attention to each region that the template has."""
    regions = find_regions(study, request_for(pair.task, pair.verbs[condition != "execution"]))
    patterns = [[value(Site("pattern", head.layer, head.head), outcome) for head in heads] for outcome in outcomes]
    weights = torch.stack([torch.stack(pattern) for pattern in patterns]).mean(0)
    return {
        name: torch.stack([weights[:, start:end].sum(1) for start, end in spans]).sum(0)
        for name, spans in regions.tokens.items()
        if spans
    }


def _mean_look(rows: Sequence[dict[str, Tensor]], head: int) -> dict[str, float]:
    return {region: fmean(float(row[region][head]) for row in rows) for region in rows[0]}


def _patch_each(study: Study, attribution: _Attribution) -> list[dict[str, Any]]:
    """The effect of giving an analysis run one component's execution activation."""

    def passes(contrast: Contrast) -> dict[Hashable, Pass]:
        return {site: Pass(contrast.pair.analysis, _patched([site], contrast.execution)) for site in attribution.sites}

    seen = [
        (contrast.pair.family, contrast.analysis.logit, contrast.further)
        for contrast in study.contrasts(
            "Patching each component", study.held_out[:_MOST_PATCHED], attribution.reads, passes
        )
    ]
    return [
        {
            "recovery": share((family, patched[site].calls) for family, _, patched in seen),
            "patched_logit": fmean(patched[site].logit - before for _, before, patched in seen),
        }
        for site in attribution.sites
    ]


def _ablation(
    study: Study, name: str, choice: _Choice, shares: dict[str, Tensor], flips: list[float]
) -> dict[str, Any]:
    families, lost = [pair.family for pair in study.held_out], shares["execution"] - shares[name]
    draws = choice.groups.get(name, [])
    return {
        "name": name,
        "components": [described(site)["name"] for site in draws[0]] if len(draws) == 1 else [],
        "logit_drop": mean(zip(families, lost[:, -1].tolist(), strict=True)),
        "late_drop": mean(zip(families, lost[:, :-2][:, choice.late].sum(1).tolist(), strict=True)),
        "suppressed": share(zip(families, flips, strict=True)),
    }
