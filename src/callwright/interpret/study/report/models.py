"""Several studies side by side, as in the paper's cross-model table."""

from collections.abc import Callable, Sequence
from typing import Any

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.claims import CONVERSATIONS
from callwright.interpret.study.report.sections import readout, transfer
from callwright.interpret.study.report.words import layer_range, number, value
from callwright.measure.reports.blocks import Table
from callwright.measure.reports.words import UNKNOWN, billions, percent


def _layer(found: int | None) -> str:
    return "never" if found is None else str(found)


def _flips(stage: dict[str, Any], action: str, *kinds: str) -> str:
    found = transfer.flips([group for group in stage["groups"] if group["kind"] in kinds], action)
    return f"{percent(found[0])} (random {percent(found[1])})" if found else UNKNOWN


def _looks_to(stage: dict[str, Any]) -> str:
    shifts = readout.attention_shifts(stage)
    return readout.REGIONS[max(shifts, key=shifts.__getitem__)] if shifts else UNKNOWN


_ROWS: list[tuple[str, str, Callable[[Any], str]]] = [
    ("Parameters", "network", lambda stage: billions(stage.get("parameters"))),
    ("Pairs, fitting + held out", "pairs", lambda stage: f"{stage['fitting']} + {stage['held_out']}"),
    ("Layer", "vector", lambda stage: f"{stage['layer']} of {stage['layers']}"),
    ("Patch recovery", "vector", lambda stage: percent(stage["patch_recovery"])),
    ("Sufficiency", "vector", lambda stage: number(stage["sufficiency"])),
    ("Necessity", "vector", lambda stage: number(stage["necessity"])),
    ("Random sufficiency", "vector", lambda stage: number(stage["random_sufficiency"])),
    ("Verb-free calls suppressed", "transfer", lambda stage: _flips(stage, "removal", "verb-free")),
    ("Multi-turn calls suppressed", "transfer", lambda stage: _flips(stage, "removal", *CONVERSATIONS)),
    ("Multi-turn calls induced", "transfer", lambda stage: _flips(stage, "addition", *CONVERSATIONS)),
    ("Formation window", "formation", lambda stage: layer_range(stage["window"])),
    ("MLP share", "formation", lambda stage: percent(value(stage["mlp_share"]))),
    (
        "K_corrupt / K_clean",
        "features",
        lambda stage: number(stage["k_ratio"]) + " (unreliable)" * (not stage["reliable"]),
    ),
    ("Attention moves to", "readout", _looks_to),
    ("Probe AUC above 0.9 at layer", "timing", lambda stage: _layer(stage["separable_layer"])),
    ("Logit-lens gap above 1 at layer", "timing", lambda stage: _layer(stage["lens_layer"])),
]


def models_table(records: Sequence[Record]) -> Table:
    rows = [
        [label, *(cell(record[stage]) if stage in record else UNKNOWN for record in records)]
        for label, stage, cell in _ROWS
        if any(stage in record for record in records)
    ]
    return Table(["Model", *(record["model"].removeprefix("hf:") for record in records)], rows)
