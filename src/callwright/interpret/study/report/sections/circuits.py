from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import BLUE, GREEN, GREY, ORANGE, PURPLE, by_layer, curve, numbers
from callwright.interpret.study.report.words import amount, number, value
from callwright.measure.reports.blocks import Block, Line, Table
from callwright.measure.reports.words import percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Does a small circuit carry it?"

_FAITHFUL = 0.8
_SHARES = ("faithfulness", "random_faithfulness", "shuffled_faithfulness", "necessity")


def finding(record: Record) -> str:
    circuits = record["circuits"]
    rows, core = circuits["eap_ig"]["curve"], circuits["acdc"]
    enough = next((row for row in rows if (value(row["faithfulness"]) or 0) >= _FAITHFUL), rows[-1])
    kept, random, shuffled = (number(value(core[name])) for name in _SHARES[:3])
    return (
        f"Of {circuits['edges']:,} edges, EAP-IG's best {enough['edges']:,} keep "
        f"{number(value(enough['faithfulness']))} of the held-out gap, and as many random ones "
        f"{number(value(enough['random_faithfulness']))}. ACDC's core of {core['edges']:,} keeps {kept}; a random "
        f"core keeps {random}, and the same wiring through other heads {shuffled}."
    )


def draw(record: Record, figure: "Figure") -> None:
    circuits = record["circuits"]
    rows, core = circuits["eap_ig"]["curve"], circuits["acdc"]
    kept, where = figure.subplots(1, 2, width_ratios=(3, 2))
    lines = ((BLUE, "EAP-IG's best edges"), (GREY, "Random edges"), (PURPLE, "Same wiring, other heads"))
    for name, (colour, label) in zip(_SHARES, lines, strict=False):
        curve(kept, [row["edges"] for row in rows], [row[name] for row in rows], colour, label)
    if core["edges"]:
        own, random, shuffled = numbers([value(core[name]) for name in _SHARES[:3]])
        kept.plot(core["edges"], own, "D", color=ORANGE, markersize=7, label="ACDC's core; hollow, its controls")
        for control, colour in ((random, GREY), (shuffled, PURPLE)):
            kept.plot(core["edges"], control, "D", color=colour, markersize=7, fillstyle="none")
    kept.set(xscale="log", xlabel="Edges kept", title="Share of the held-out gap that a circuit keeps")
    kept.xaxis.set_major_formatter(lambda edges, _: f"{edges:,.0f}")
    kept.tick_params(axis="x", which="minor", labelbottom=False)

    *layers, _ = core["layers"]
    contexts, nodes = ([layer[source] for layer in layers] for source in ("context", "nodes"))
    where.bar(range(len(layers)), contexts, color=GREEN, label="From earlier tokens")
    where.bar(range(len(layers)), nodes, bottom=contexts, color=ORANGE, label="From heads and MLPs")
    where.set_title("Edges of ACDC's core into each layer")
    where.locator_params(axis="y", integer=True)
    by_layer(where, record["vector"]["layer"])
    for axes in (kept, where):
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.17), ncols=2)


def details(record: Record) -> Iterator[Block]:
    circuits = record["circuits"]
    core = circuits["acdc"]
    rows = [*(_row("EAP-IG", row) for row in circuits["eap_ig"]["curve"]), _row("ACDC", core)]
    yield Table(["Circuit", "Edges", "Nodes", "Gap kept", "Random edges", "Other heads", "Gap lost without it"], rows)
    yield Line(
        f"ACDC ran {core['trials']:,} of at most {core['budget']:,} trials on {core['fitting']} fitting pairs, and cut "
        f"what moved the logit by less than {core['threshold']:.1%} of the gap. {core['shared_with_eap_ig']:,} of its "
        f"{core['edges']:,} edges are among as many of EAP-IG's best."
    )
    if core["untested"]:
        yield Line(
            f"{core['untested']:,} of the core's edges ({percent(core['untested'] / core['edges'])}) were never tried "
            "alone, so a full search would find a smaller core. Raise --circuit-steps to go further.",
            "warning",
        )
    top = [[sender, receiver, f"{score:z.3f}"] for sender, receiver, score in circuits["eap_ig"]["top"]]
    yield Table(["From", "To", "EAP-IG score, as a share of the gap"], top, labels=2)
    if whole := circuits["whole_layers"]:
        yield Line(f"Layers whose mixer is one node, and not split into heads: {', '.join(map(str, whole))}.")
    yield Line(
        f"The graph has {circuits['nodes']:,} nodes, at the prediction position only: all that happens at earlier "
        f"tokens is within the context edges. Edges were scored on {circuits['fitting']} fitting pairs and tested on "
        f"{circuits['held_out']} held-out pairs, whose gap is {amount(circuits['gap'])} logits. Each control is the "
        f"mean of {circuits['random_controls']}.",
        "quiet",
    )


def _row(method: str, circuit: dict[str, Any]) -> list[str]:
    return [method, f"{circuit['edges']:,}", f"{circuit['nodes']:,}", *(amount(circuit[name]) for name in _SHARES)]
