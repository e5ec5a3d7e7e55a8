from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import BLUE, GREEN, GREY, ORANGE, PURPLE
from callwright.interpret.study.report.words import amount, number, rate, without_heads
from callwright.measure.reports.blocks import Block, Line, Table
from callwright.measure.reports.words import percent

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

TITLE = "What reads it out?"

REGIONS = {"R": "role", "T": "schema", "F": "format", "request": "request"}
_CONDITIONS = {"analysis": "Analysis", "random": "+ random", "added": "+ vector", "execution": "Execution"}


def finding(record: Record) -> str:
    readout = record["readout"]
    best = _ranked(readout)[0]
    patched = max(readout["components"], key=lambda row: (row["recovery"]["value"], row["patched_logit"]))
    return (
        f"{best['name']} differs most: it gives the call token {number(best['analysis'])} logits on analysis prompts, "
        f"{number(best['added'])} once the vector is added, and {number(best['execution'])} on execution prompts. "
        f"The best single patch, {patched['name']}, recovers {percent(patched['recovery']['value'])} of calls."
    )


def attention_shifts(readout: dict[str, Any]) -> dict[str, float]:
    """By region, the reading heads' mean attention on execution prompts minus that on analysis prompts."""
    looks = [head["attention"] for head in readout["readers"]]
    regions = looks[0]["execution"] if looks else ()
    return {r: sum(look["execution"][r] - look["analysis"][r] for look in looks) / len(looks) for r in regions}


def draw(record: Record, figure: "Figure") -> None:
    readout = record["readout"]
    logits, attention = figure.subplots(1, 2, width_ratios=(3, 2))
    best = _ranked(readout)[:7]
    series = (("execution", BLUE, "Execution"), ("added", GREEN, "Vector added"), ("random", GREY, "Random added"))
    bars = [(label, colour, [row[name] - row["analysis"] for row in best]) for name, colour, label in series]
    _grouped(logits, [row["name"] for row in best], bars)
    logits.set_title("Direct share of the call logit, over that on analysis prompts")
    looks = [head["attention"] for head in readout["readers"]]
    regions = zip(attention_shifts(readout), (ORANGE, PURPLE, GREEN, GREY), strict=False)
    bars = [(REGIONS[r], c, [look["execution"][r] - look["analysis"][r] for look in looks]) for r, c in regions]
    _grouped(attention, [head["name"] for head in readout["readers"]], bars)
    attention.set_title("Attention, execution minus analysis")
    attention.tick_params(axis="x", labelsize=8)


def details(record: Record) -> Iterator[Block]:
    readout = record["readout"]
    ranked = _ranked(readout)
    rest = {name: sum(row[name] for row in ranked[10:]) for name in _CONDITIONS}
    sums = {"Other heads and MLPs": rest, "Earlier layers": readout["earlier"], "The logit": readout["logit"]}
    rows = [[row["name"], *_logits(row), rate(row["recovery"]), number(row["patched_logit"])] for row in ranked[:10]]
    rows += [[name, *_logits(row), "", ""] for name, row in sums.items()]
    yield Table(["Direct logit", *_CONDITIONS.values(), "Calls if patched", "Logit if patched"], rows)
    if regions := list(attention_shifts(readout)):
        yield Table(
            ["Attention of", "Prompt", *(REGIONS[region] for region in regions)],
            [
                [head["name"], label, *(percent(head["attention"][name][region]) for region in regions)]
                for head in readout["readers"]
                for name, label in _CONDITIONS.items()
            ],
            labels=2,
        )
    yield Table(
        ["Ablated in execution prompts", "Components", "Logit lost", "Of it in late layers", "Calls suppressed"],
        [
            [
                row["name"],
                ", ".join(row["components"]),
                *map(amount, (row["logit_drop"], row["late_drop"])),
                rate(row["suppressed"]),
            ]
            for row in readout["ablations"]
        ],
        labels=2,
    )
    yield Line(
        "The reading heads and the ablated sets were chosen on fitting pairs. To ablate a component is to give it its "
        "analysis activation. Attribution concerns the opener's first token.",
        "quiet",
    )
    yield from without_heads(readout["layers_without_heads"])


def _ranked(readout: dict[str, Any]) -> list[dict[str, Any]]:
    return sorted(readout["components"], key=lambda row: row["analysis"] - row["execution"])


def _logits(row: dict[str, Any]) -> list[str]:
    return [number(row[name]) for name in _CONDITIONS]


def _grouped(axes: "Axes", names: list[str], bars: list[tuple[str, str, list[float]]]) -> None:
    for index, (label, colour, heights) in enumerate(bars):
        width = 0.8 / len(bars)
        places = [place - 0.4 + (index + 0.5) * width for place in range(len(names))]
        axes.bar(places, heights, width, color=colour, label=label)
    axes.set_xticks(range(len(names)), names)
    if bars:
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.1), ncols=4, columnspacing=1)
