from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import BLUE, GREEN, ORANGE, PURPLE, as_percent, bars
from callwright.interpret.study.report.words import rate, value
from callwright.measure.reports.blocks import Block, Facts, Line, Table
from callwright.measure.reports.words import clipped, one_line, percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Does the scaffold make calling the default?"

_REGIONS = {"R": "role instructions", "T": "tool schemas", "F": "call format"}
_COLOURS = {"execution": BLUE, "neutral": GREEN, "analysis": ORANGE}


def finding(record: Record) -> str:
    scaffold = record["scaffold"]
    asked = {row["request"]: percent(value(row["call_probability"])) for row in scaffold["requests"]}
    neutral = {name: percent(value(row["neutral"]["call_probability"])) for name, row in _grid(scaffold).items()}
    whole = next(iter(neutral))
    without = [
        f"{neutral[rest]} without the {about}"
        for name, about in _REGIONS.items()
        if name in whole and (rest := whole.replace(name, "") or "none") in neutral
    ]
    ablated = f" For neutral requests it is {', '.join(without)}." if without else ""
    return (
        f"On {scaffold['tasks']} unscreened tasks, the mean call probability is {asked['execution']} for execution "
        f"requests, {asked['neutral']} for neutral ones and {asked['analysis']} for analysis; for unrelated remarks it "
        f"is {asked['unrelated']}.{ablated}"
    )


def draw(record: Record, figure: "Figure") -> None:
    scaffold = record["scaffold"]
    grid, parts = _grid(scaffold), figure.subplots(1, 3, sharey=True, width_ratios=(5.5, 2.5, 2.5))
    series = {
        f"{kind.title()} verbs": (colour, [row[kind]["call_probability"] for row in grid.values()])
        for kind, colour in _COLOURS.items()
    }
    bars(parts[0], list(grid), series)
    parts[0].set_title("Call probability, by the regions kept")
    parts[0].set_xlabel("R role, T schemas, F format; filler stands in for T")

    others = [row for row in scaffold["requests"] if row["request"] not in _COLOURS]
    labels = [row["request"].replace(" ", "\n") for row in others]
    bars(parts[1], labels, {"No verb": (PURPLE, [row["call_probability"] for row in others])})
    parts[1].set_title("Other turns")

    cells = {(row["verb"], row["tool"]): row["call_probability"] for row in scaffold["affordance"]}
    tools = list(dict.fromkeys(tool for _, tool in cells))
    verbs = (("write", BLUE), ("review", ORANGE))
    bars(parts[2], tools, {verb.title(): (colour, [cells[verb, tool] for tool in tools]) for verb, colour in verbs})
    parts[2].set_title("By the tool on offer")
    for axes in (parts[0], parts[2]):
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.2), ncols=3)
    as_percent(parts[0])


def details(record: Record) -> Iterator[Block]:
    scaffold = record["scaffold"]
    if missing := [f"{_REGIONS[name]} ({name})" for name in scaffold["missing_regions"]]:
        yield Line(f"This model's prompt has no {' and no '.join(missing)}, so there is less to ablate.", "warning")
    yield Table(
        ["Regions kept", "Request", "Tokens removed", "Call rate", "Mean call probability"],
        [[r["scaffold"], r["request"], str(r["tokens_removed"]), *_figures(r)] for r in scaffold["ablations"]],
        labels=2,
    )
    yield Table(
        ["Request, with the whole scaffold", "Prompts", "Call rate", "Mean call probability"],
        [[row["request"], str(row["call_rate"]["count"]), *_figures(row)] for row in scaffold["requests"]],
    )
    yield Table(
        ["Verb", "Tool", "Affords it", "Call rate", "Mean call probability"],
        [[r["verb"], r["tool"], "yes" if r["matched"] else "no", *_figures(r)] for r in scaffold["affordance"]],
        labels=3,
    )
    regions = [
        (f"{name}, {region['tokens']} tokens", clipped(one_line(" … ".join(region["text"])), 400))
        for name, region in scaffold["regions"].items()
        if region["text"]
    ]
    yield Facts([*regions, *((f"{kind.title()} verbs", ", ".join(verbs)) for kind, verbs in scaffold["verbs"].items())])
    yield Line(
        "Turn markers always stay. The filler is prose of as many tokens as the schemas that it replaces.", "quiet"
    )


def _grid(scaffold: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """By scaffold, the whole one first, and then by kind of request."""
    grid: dict[str, dict[str, Any]] = {}
    for row in scaffold["ablations"]:
        grid.setdefault(row["scaffold"], {})[row["request"]] = row
    return grid


def _figures(row: dict[str, Any]) -> list[str]:
    return [rate(row["call_rate"]), rate(row["call_probability"])]
