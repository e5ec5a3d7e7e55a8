from collections.abc import Iterator
from typing import TYPE_CHECKING

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import GREEN, GREY, PURPLE, by_layer, curve
from callwright.interpret.study.report.words import amount, layer_range, number, value, without_heads
from callwright.measure.reports.blocks import Block, Line, Table
from callwright.measure.reports.words import percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Where does the vector form?"


def finding(record: Record) -> str:
    formation = record["formation"]
    return (
        f"{percent(value(formation['window_share']))} of the gap along the vector is written in "
        f"{layer_range(formation['window'])}. There, MLPs give {percent(value(formation['mlp_share']))} of the write "
        f"and attention {percent(value(formation['attention_share']))}."
    )


def draw(record: Record, figure: "Figure") -> None:
    formation, chosen = record["formation"], record["vector"]["layer"]
    gap, writes = figure.subplots(1, 2)
    layers = [row["layer"] for row in formation["gap"]]
    curve(gap, layers, [row["gap"] for row in formation["gap"]], "#171c26", "Along the vector")
    gap.plot(layers, [row["random"] for row in formation["gap"]], color=GREY, label="Along random directions")
    gap.set_title("Execution minus analysis, before each block")
    gap.axvspan(formation["window"][0], formation["window"][-1] + 1, color=GREY, alpha=0.15, label="The window")
    by_layer(gap, chosen)
    gap.legend()
    for shift, colour, label in ((-0.2, PURPLE, "Attention"), (0.2, GREEN, "MLP")):
        own = [row for row in formation["writes"] if (row["kind"] == "mlp") == (label == "MLP")]
        totals = [sum(row["write"] for row in own if row["layer"] == layer) for layer in range(chosen)]
        writes.bar([layer + shift for layer in range(chosen)], totals, 0.4, color=colour, label=label)
    writes.axvspan(formation["window"][0] - 0.5, formation["window"][-1] + 0.5, color=GREY, alpha=0.15, zorder=0)
    writes.set_title("What each block adds to that gap")
    writes.set_xlabel("Block")
    writes.locator_params(axis="x", integer=True)
    writes.legend()


def details(record: Record) -> Iterator[Block]:
    formation = record["formation"]
    yield Line(
        f"The window was found on fitting pairs. On held-out pairs its MLP share is {amount(formation['mlp_share'])}. "
        "A share can pass 1 where the other kind writes against the vector."
    )
    largest = sorted(formation["writes"], key=lambda row: -abs(row["write"]))[:12]
    yield Table(["Largest writes", "Along the vector"], [[row["name"], number(row["write"])] for row in largest])
    yield from without_heads(formation["layers_without_heads"])
