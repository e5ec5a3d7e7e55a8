from collections.abc import Iterator
from typing import TYPE_CHECKING

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import GREEN, GREY, PURPLE, by_layer, curve
from callwright.interpret.study.report.words import amount, number
from callwright.measure.reports.blocks import Block, Line, Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Does the model know before it commits?"


def finding(record: Record) -> str:
    timing = record["timing"]
    separable, visible = (
        "at no layer" if timing[key] is None else f"at layer {timing[key]}" for key in ("separable_layer", "lens_layer")
    )
    return (
        f"A linear probe first tells the two kinds apart (AUC above 0.9) {separable}. The logit-lens gap first passes "
        f"1 {visible}. Patching commits the model at layer {timing['commitment_layer']}."
    )


def draw(record: Record, figure: "Figure") -> None:
    rows = record["timing"]["layers"]
    layers = [row["layer"] for row in rows]
    probe, lens = figure.subplots(1, 2)
    probe.plot(layers, [row["auc"] for row in rows], color=GREEN, marker="o", markersize=3, label="Probe")
    probe.plot(layers, [row["shuffled_auc"] for row in rows], color=GREY, label="With shuffled labels")
    probe.set_ylim(0, 1.04)
    probe.set_title("Held-out AUC of a linear probe")
    curve(lens, layers, [row["lens_gap"] for row in rows], PURPLE, "Execution minus analysis")
    lens.set_title("The call token's logit, read early")
    for axes in (probe, lens):
        by_layer(axes, record["timing"]["commitment_layer"])
        axes.legend()


def details(record: Record) -> Iterator[Block]:
    timing = record["timing"]
    if timing["lens_half_layer"] is not None:
        yield Line(f"The logit-lens gap first passes half of its final size at layer {timing['lens_half_layer']}.")
    yield Table(
        ["Layer", "AUC", "With shuffled labels", "Logit-lens gap"],
        [
            [str(row["layer"]), number(row["auc"]), number(row["shuffled_auc"]), amount(row["lens_gap"])]
            for row in timing["layers"]
        ],
    )
