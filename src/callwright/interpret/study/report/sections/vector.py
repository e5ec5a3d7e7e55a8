from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import (
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    PURPLE,
    as_percent,
    by_layer,
    curve,
    numbers,
)
from callwright.interpret.study.report.words import above_zero, amount, number, rate
from callwright.measure.reports.blocks import Block, Line, Table
from callwright.measure.reports.words import percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Does one vector carry it?"

_EFFECTS = ("sufficiency", "necessity", "induced", "suppressed")


def finding(record: Record) -> str:
    vector = record["vector"]
    return (
        f"At layer {vector['layer']} of {vector['layers']}, copying the execution state recovers the call on "
        f"{percent(vector['patch_recovery'])} of {vector['held_out']} held-out pairs. The mean difference has "
        f"sufficiency {number(vector['sufficiency'])} and necessity {number(vector['necessity'])}; random vectors "
        f"have {number(vector['random_sufficiency'])} and {number(vector['random_necessity'])}."
    )


def draw(record: Record, figure: "Figure") -> None:
    vector = record["vector"]
    patching, gains = figure.subplots(1, 2)
    for place, colour, label in (("held_out", GREEN, "At the last token"), ("verb", PURPLE, "At the verb")):
        rows = vector["patching"][place]
        counted = f"{label} ({rows[0]['recovery']['count']} pairs)"
        curve(patching, [row["layer"] for row in rows], [row["recovery"] for row in rows], colour, counted)
    patching.set_title("Calls recovered by patching")
    as_percent(patching)
    by_layer(patching, vector["layer"])
    patching.legend(loc="upper center", bbox_to_anchor=(0.5, -0.17), ncols=2)

    steps = [row["gain"] for row in vector["gains"]]
    curve(gains, steps, [row["sufficiency"] for row in vector["gains"]], BLUE, "Added to analysis prompts")
    curve(gains, steps, [row["necessity"] for row in vector["gains"]], ORANGE, "Removed from execution prompts")
    controls = numbers([vector["random_sufficiency"], vector["random_necessity"]])
    gains.plot([1, 1], controls, "x", color=GREY, label="Random vectors")
    gains.set_title("Share of the logit gap that the vector moves")
    gains.set_xlabel("Gain")
    gains.legend(loc="upper center", bbox_to_anchor=(0.5, -0.17), ncols=2)


def details(record: Record) -> Iterator[Block]:
    vector = record["vector"]
    estimates, ablation = vector["estimates"], vector["global_ablation"]
    control = {name: estimates[f"random_{name}"] for name in _EFFECTS}
    if not above_zero(vector["gap"]):
        yield Line("The logit gap may be zero, so ratios of it say little. Read the flips and the margin.", "warning")
    rows = [_row("The vector", estimates), _row(f"Random, {vector['random_controls']} a pair", control)]
    rows += [_row(f"The vector at gain {row['gain']:g}", row) for row in vector["gains"] if row["gain"] != 1]
    for row in vector["neighbours"]:
        rows += [_row(f"Layer {row['layer']}'s own vector", row), _row(f"Layer {row['layer']}, random", row["random"])]
    yield Table(["On held-out pairs", "Sufficiency", "Necessity", "Calls induced", "Calls suppressed"], rows)
    yield Line(
        f"The gap is {amount(vector['gap'])} logits, and the vector's norm {number(vector['norm'])}. "
        "Where the gap is small, random vectors flip some decisions too: read the flips beside the logit shifts."
    )
    margin = vector["by_margin"]
    yield Line(
        f"Measured by the margin instead of the raw logit, the gap is {amount(margin['gap'])}, sufficiency "
        f"{amount(margin['sufficiency'])} and necessity {amount(margin['necessity'])}."
    )
    yield Line(
        f"With the direction projected out at every layer and position, {rate(ablation['call_rate'])} of "
        f"{ablation['call_rate']['count']} execution prompts still call; with a random one, "
        f"{rate(ablation['random_call_rate'])}."
    )
    yield Line(f"The layer was chosen on the {vector['fitting']} fitting pairs alone.", "quiet")


def _row(label: str, effects: dict[str, Any]) -> list[str]:
    sufficiency, necessity, induced, suppressed = (effects[name] for name in _EFFECTS)
    return [label, amount(sufficiency), amount(necessity), rate(induced), rate(suppressed)]
