"""Ablating suppressors and replacing a late feature, in the real model, each beside its random controls."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from torch import Tensor

from callwright.interpret.study.context import Contrast, Study
from callwright.interpret.study.estimates import Estimate, mean, ratio, share
from callwright.interpret.study.lab import Pass, Site, add
from callwright.interpret.study.transcoders.survey import Feature

_COUNTS = (1, 5, 20)
_HEADLINE = 5
_CONTROLS = 4
PASSES = len(_COUNTS) * (1 + _CONTROLS) + _CONTROLS + 2 * (1 + _CONTROLS)
"""The most for one pair."""


@dataclass(frozen=True, slots=True)
class Handle:
    """What an edit needs of a feature, once its transcoder has left memory."""

    write: Tensor
    """What it adds to the residual stream at activation 1."""
    activations: Tensor
    """[held-out pair, execution or analysis], in the unedited runs."""


@dataclass(frozen=True, slots=True)
class Targets:
    late: int
    suppressors: list[Feature]
    structural: Feature | None
    groups: dict[tuple[str, int, int], list[Feature]]
    """By action (ablate or replace), size and draw. Draw 0 is the chosen features, and the others are random."""

    @property
    def counts(self) -> list[int]:
        return sorted({count for action, count, _ in self.groups if action == "ablate"})

    @property
    def headline(self) -> int:
        return min(_HEADLINE, len(self.suppressors))


def choose_targets(window: Sequence[Feature], late: Sequence[Feature], layer: int, random: Random) -> Targets:
    """From the fitting pairs alone."""
    suppressors = _ranked([one for one in window if one.on_analysis and one.projection < 0])[: max(_COUNTS)]
    writers = _ranked([one for one in late if one.fitting[0] > one.fitting[1] and one.projection > 0])[:1]
    chosen = {("ablate", len(suppressors[:count])): suppressors[:count] for count in _COUNTS} | {
        ("replace", 1): writers
    }
    pools = {
        "ablate": [one for one in window if one.fitting[1] > 0],
        "replace": [one for one in late if one.fitting[0] > one.fitting[1]],
    }
    groups = {}
    for (action, count), own in chosen.items():
        if own:
            groups[action, count, 0] = own
            others = [one for one in pools[action] if one not in own]
            for draw in range(1, _CONTROLS + 1):
                if drawn := _like(own, others, random):
                    groups[action, count, draw] = drawn
    return Targets(layer, suppressors, writers[0] if writers else None, groups)


def _ranked(features: list[Feature]) -> list[Feature]:
    return sorted(features, key=lambda feature: -feature.fitting_kappa)


def _like(chosen: Sequence[Feature], others: Sequence[Feature], random: Random) -> list[Feature]:
    """As many from each layer, where it has so many."""
    drawn = []
    for layer in sorted({one.layer for one in chosen}):
        pool = [one for one in others if one.layer == layer]
        drawn += random.sample(pool, min(sum(one.layer == layer for one in chosen), len(pool)))
    return drawn


@dataclass(frozen=True, slots=True)
class _Change:
    """From a pair's unedited analysis run."""

    calls: bool
    recovered: bool
    logit: float
    margin: float
    state: float
    """Along the vector, at its layer."""


@dataclass(frozen=True, slots=True)
class _Tried:
    family: str
    whole: _Change
    """The execution run."""
    changes: dict[Hashable, _Change]


def intervene(study: Study, targets: Targets, handles: Mapping[Feature, Handle]) -> dict[str, Any]:
    late, unit = Site("mlp", targets.late), study.unit
    numbers = {pair.analysis: number for number, pair in enumerate(study.held_out)}

    def passes(contrast: Contrast) -> dict[Hashable, Pass]:
        prompt = contrast.pair.analysis
        shifts = _shifts(study, targets, handles, numbers[prompt], contrast.difference(late))
        return {
            key: Pass(prompt, [add(Site("mlp", layer), shift) for layer, shift in own.items()], [study.site])
            for key, own in shifts.items()
        }

    tried = []
    for contrast in study.contrasts("Editing features", study.held_out, [study.site, late], passes):
        base = contrast.analysis
        whole, *changes = (
            _Change(
                outcome.calls,
                outcome.calls and not base.calls,
                outcome.logit - base.logit,
                outcome.margin - base.margin,
                float((outcome.reads[study.site] - base.reads[study.site]) @ unit),
            )
            for outcome in (contrast.execution, *contrast.further.values())
        )
        tried.append(_Tried(contrast.pair.family, whole, dict(zip(contrast.further, changes, strict=True))))
    return {
        "ablations": [{"count": count, **_beside_control(tried, "ablate", count)} for count in targets.counts],
        "same_norm": _effects(tried, "same norm", targets.headline, random=True),
        "replacement": _beside_control(tried, "replace", 1),
        "patch": _beside_control(tried, "patch", 1),
    }


def _shifts(
    study: Study, targets: Targets, handles: Mapping[Feature, Handle], number: int, patch: Tensor
) -> dict[tuple[str, int, int], dict[int, Tensor]]:
    """For one pair, what each trial adds to which MLP's output."""
    shifts: dict[tuple[str, int, int], dict[int, Tensor]] = {("patch", 1, 0): {targets.late: patch}}
    for key, features in targets.groups.items():
        own = shifts[key] = {}
        for feature in features:
            execution, analysis = handles[feature].activations[number]
            wanted = execution if key[0] == "replace" else 0
            own[feature.layer] = own.get(feature.layer, 0) + (wanted - analysis) * handles[feature].write
    # Random features write less than the top ones, so the size of the edit gets a control of its own.
    for key, action in ((("ablate", targets.headline, 0), "same norm"), (("patch", 1, 0), "patch")):
        for layer, shift in shifts.get(key, {}).items():
            drawn = study.random_vectors(f"{action} {number} {layer}", shift, _CONTROLS) if shift.any() else None
            for draw, vector in enumerate(drawn or [shift] * _CONTROLS, 1):
                shifts.setdefault((action, key[1], draw), {})[layer] = vector
    return shifts


def _beside_control(tried: Sequence[_Tried], action: str, count: int) -> dict[str, Any]:
    return {**_effects(tried, action, count, random=False), "random": _effects(tried, action, count, random=True)}


def _effects(tried: Sequence[_Tried], action: str, count: int, *, random: bool) -> dict[str, Estimate | None]:
    draws = range(1, _CONTROLS + 1) if random else [0]
    keys = [key for draw in draws if (key := (action, count, draw)) in tried[0].changes]

    def seen(figure: Callable[[_Change], float]) -> list[tuple[str, float]]:
        return [(one.family, fmean(figure(one.changes[key]) for key in keys)) for one in tried if keys]

    def closed(figure: Callable[[_Change], float]) -> Estimate | None:
        return ratio((*own, figure(one.whole)) for own, one in zip(seen(figure), tried, strict=False))

    return {
        "call_rate": share(seen(lambda change: change.calls)),
        "strict_recovery": share(seen(lambda change: change.recovered)),
        "margin_shift": mean(seen(lambda change: change.margin)),
        "logit_gap_closed": closed(lambda change: change.logit),
        "state_shift": mean(seen(lambda change: change.state)),
        "state_gap_closed": closed(lambda change: change.state),
    }
