from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import BLUE, GREY, ORANGE, as_percent, bars
from callwright.interpret.study.report.words import amount, number, rate
from callwright.measure.reports.blocks import Block, Line, Table
from callwright.measure.reports.words import one_line, percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Does the vector work beyond coding?"

_KINDS = {
    "On other tools": ("domain",),
    "On verb-free requests": ("verb-free",),
    "In our chains": ("chains",),
    "In the given conversations": ("log", "tau2"),
}


def finding(record: Record) -> str:
    sentences = []
    for lead, kinds in _KINDS.items():
        groups = [group for group in record["transfer"]["groups"] if group["kind"] in kinds]
        effects = [
            _pooled(groups, "removal", "removal stops {} of {} calls"),
            _pooled(groups, "addition", "addition turns {} of {} other replies into calls"),
        ]
        if any(effects):
            sentences.append(f"{lead}, {' and '.join(filter(None, effects))}.")
    return " ".join(["At gain 1:", sentences[0][0].lower() + sentences[0][1:], *sentences[1:]])


def draw(record: Record, figure: "Figure") -> None:
    groups = record["transfer"]["groups"]
    panels = (("removal", ORANGE, "Calls stopped by removal"), ("addition", BLUE, "Calls induced by addition"))
    for axes, (action, colour, title) in zip(figure.subplots(1, 2), panels, strict=True):
        series = {}
        for index, row in enumerate(groups[0][action]):
            own, shade = [group[action][index] for group in groups], "" if index else "80"
            series[f"Vector, {row['gain']:g}×"] = colour + shade, [effect["flipped"] for effect in own]
            series[f"Random, {row['gain']:g}×"] = GREY + shade, [effect["random"]["flipped"] for effect in own]
        bars(axes, [f"{one_line(g['name']):.12}\nn = {_count(g, action)}" for g in groups], series)
        axes.set_title(title)
        as_percent(axes)
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.2), ncols=2)


def details(record: Record) -> Iterator[Block]:
    transfer = record["transfer"]
    groups = transfer["groups"]
    yield from (Line(f"{group['name']}: {note}", "warning") for group in groups for note in group["notes"])
    yield Table(
        ["Requests", "Edit", "Turns", "Flipped", "By random", "Logit shift", "By random"],
        [
            [
                group["name"],
                f"{action}, {row['gain']:g}×",
                str(_count(group, action)),
                *(rate(effect["flipped"]) for effect in (row, row["random"])),
                *(amount(effect["shift"]) for effect in (row, row["random"])),
            ]
            for group in groups
            for action in ("removal", "addition")
            for row in group[action]
            if _count(group, action)
        ],
        labels=2,
    )
    yield Line(
        "The vector is removed on the turns where the model calls, and added on the others. A shift counts in the "
        f"intended direction. Each turn has {transfer['random_controls']} random vectors of the same norm. "
        "Turns of one subject or conversation count together in the intervals.",
        "quiet",
    )
    yield Table(
        ["Domain", "Verbs", "Own norm", "Cosine with the vector", "Gap", "Share of it: removal", "Addition"],
        [
            [
                group["name"],
                ", ".join(group["verbs"]),
                number(group["norm"]),
                number(group["cosine"]),
                amount(group["gap"]),
                *(amount(group[action][0]["shift_of_gap"]) for action in ("removal", "addition")),
            ]
            for group in groups
            if group["kind"] == "domain"
        ],
        labels=2,
    )
    yield Line(
        "In each domain the vector has the norm of the domain's own mean difference, which was taken, like the choice "
        f"of verbs, on other subjects than those scored. Elsewhere it keeps its norm of {number(transfer['norm'])}.",
        "quiet",
    )


def _count(group: dict[str, Any], action: str) -> int:
    return int(group["calling"] if action == "removal" else group["turns"] - group["calling"])


def flips(groups: Sequence[dict[str, Any]], action: str) -> tuple[float, float, int] | None:
    """Over these groups at gain 1: the share of turns that the vector flips, that random ones do, and their count."""
    counted = [(_count(group, action), group[action][0]) for group in groups if _count(group, action)]
    if not counted:
        return None
    total = sum(count for count, _ in counted)
    own = sum(count * row["flipped"]["value"] for count, row in counted) / total
    return own, sum(count * row["random"]["flipped"]["value"] for count, row in counted) / total, total


def _pooled(groups: Sequence[dict[str, Any]], action: str, wording: str) -> str | None:
    found = flips(groups, action)
    return found and f"{wording.format(percent(found[0]), found[2])} (random {percent(found[1])})"
