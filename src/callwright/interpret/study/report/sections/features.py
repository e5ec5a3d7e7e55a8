from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.figures import BLUE, GREEN, GREY, ORANGE, PURPLE, as_percent, bars, numbers
from callwright.interpret.study.report.words import amount, number, rate, value
from callwright.measure.reports.blocks import Block, Line, Table
from callwright.measure.reports.words import UNKNOWN, counted, one_line, percent

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

TITLE = "Which features write it?"

_FAULTS = {
    "variance_explained": "the variance on held-out prompts",
    "decision_variance_explained": "the variance at the decision",
    "difference_explained": "the execution-analysis difference",
}
_HOMES = {
    "text": "plain text",
    "scaffold": "the scaffold",
    "request": "requests",
    "reply opening": "the reply's opening",
    None: "nothing in the corpus",
}
_EFFECTS = ["Strict recovery", "Margin shift", "Logit gap closed"]
_FAMILIES_SHOWN = 4


def finding(record: Record) -> str:
    features = record["features"]
    suppressors = features["suppressors"]
    ablation = "No feature is a suppressor."
    if suppressors["count"]:
        ablation = (
            f"Ablating {counted(suppressors['count'], 'suppressor')} recovers the call on "
            f"{percent(value(suppressors['strict_recovery']))} of held-out pairs, and random features on "
            f"{percent(value(suppressors['random_strict_recovery']))}."
        )
    return (
        f"Features that are more active on analysis prompts weigh {number(features['k_corrupt'])} along the vector, "
        f"and those more active on execution prompts {number(features['k_clean'])}: a ratio of "
        f"{amount(features['k_ratio_estimate'])}. {ablation} The worst transcoder explains "
        f"{percent(features['variance_explained'])} of the variance"
        f"{'' if features['reliable'] else '; the transcoders are too poor to conclude from'}."
    )


def draw(record: Record, figure: "Figure") -> None:
    features = record["features"]
    masses, edits, fit = figure.subplots(1, 3, width_ratios=(1, 1.15, 1))
    _draw_masses(masses, features["layers"])
    _draw_edits(edits, features)
    _draw_fit(fit, features)
    for axes in (masses, edits, fit):
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.2))


def _draw_masses(axes: "Axes", layers: list[dict[str, Any]]) -> None:
    for key, colour, label, side in (
        ("k_corrupt", ORANGE, "More active on analysis (K_corrupt)", -0.2),
        ("k_clean", BLUE, "More active on execution (K_clean)", 0.2),
    ):
        places = [row["layer"] + side for row in layers]
        axes.bar(places, numbers([row[key] for row in layers]), 0.4, color=colour, label=label)
    axes.set_xticks([row["layer"] for row in layers])
    axes.set_title("Feature mass along the vector")
    axes.set_xlabel("Layer")


def _draw_edits(axes: "Axes", features: dict[str, Any]) -> None:
    edits = {f"Ablate\ntop {row['count']}": row for row in features["suppressors"]["ablations"]}
    if features["structural"]:
        edits["Replace\nlate one"] = features["structural"]
    edits[f"Patch\nMLP {features['late']['layer']}"] = features["late"]
    chosen = [row["strict_recovery"] for row in edits.values()]
    random = [row["random"]["strict_recovery"] for row in edits.values()]
    bars(axes, list(edits), {"Chosen on fitting pairs": (GREEN, chosen), "Random control": (GREY, random)})
    axes.tick_params(axis="x", labelsize=9)
    axes.set_title("Calls recovered by editing features")
    as_percent(axes)


def _draw_fit(axes: "Axes", features: dict[str, Any]) -> None:
    rows = features["transcoders"]
    for key, colour, marker, label in (
        ("variance_explained", PURPLE, "o", "All tokens"),
        ("decision_variance_explained", GREEN, "s", "At the decision"),
        ("difference_explained", ORANGE, "^", "Execution minus analysis"),
    ):
        explained = numbers([row[key] and max(row[key], 0) for row in rows])
        axes.plot(range(len(rows)), explained, marker, color=colour, label=label, alpha=0.85)
    axes.axhspan(-1, features["least_explained"], color=GREY, alpha=0.12, linewidth=0, label="Too poor")
    axes.set_xticks(range(len(rows)), [str(row["layer"]) for row in rows])
    axes.set_xlim(-0.5, len(rows) - 0.5)
    axes.set_title("Variance explained, held out")
    axes.set_xlabel("Layer")
    as_percent(axes)


def details(record: Record) -> Iterator[Block]:
    features = record["features"]
    yield from _transcoders(features)
    fit = {row["layer"]: row for row in features["transcoders"]}
    rows = [
        [f"Layer {row['layer']}", *_masses(row), percent(fit[row["layer"]]["difference_explained"])]
        for row in features["layers"]
    ]
    columns = ["Held out", "K_corrupt", "K_clean", "Ratio", "Sum of κ", "The real MLP's write", "Difference explained"]
    yield Table(columns, [*rows, ["The window", *_masses(features), UNKNOWN]])
    yield from _families(features["families"], fit)
    yield from _suppressors(features["suppressors"], fit)
    yield from _late(features, fit)
    yield Line("Features and the late MLP were chosen on the fitting pairs alone.", "quiet")


def _transcoders(features: dict[str, Any]) -> Iterator[Block]:
    rows = features["transcoders"]
    if not features["reliable"]:
        yield Line(_warning(features), "warning")
    yield Table(
        [
            "Transcoder",
            "Kind",
            "Features",
            "Active",
            "Dead",
            "Variance explained",
            "At the decision",
            "Of the difference",
        ],
        [
            [
                f"Layer {row['layer']}",
                row["kind"],
                f"{row['features']:,}",
                f"{row['active']:.1f}",
                *(percent(row[key]) for key in ("dead", *_FAULTS)),
            ]
            for row in rows
        ],
        labels=2,
    )
    origin = "The transcoders were given with --transcoders."
    if features["trained"]:
        whole = ", which is all the text there is" if features["text_ran_out"] else ""
        origin = (
            f"The transcoders were trained here on {features['train_tokens']:,} tokens{whole}. Features from so "
            "little text are coarse, and another seed gives others."
        )
    yield Line(
        f"{origin} Active is the mean count at one token. A feature counts as dead if it fired at no decision and "
        f"nowhere in {features['context_tokens']:,} tokens of the corpus."
    )


def _warning(features: dict[str, Any]) -> str:
    reasons = []
    for key in (*_FAULTS, "active"):
        if layers := [str(row["layer"]) for row in features["transcoders"] if key in row["faults"]]:
            fault = f"explain less than {features['least_explained']:.0%} of {_FAULTS[key]}" if key in _FAULTS else ""
            reasons.append(f"{fault or 'are not sparse'} (layer{'s' * (len(layers) > 1)} {', '.join(layers)})")
    remedy = "Raise --train-tokens, or give --transcoders." if features["trained"] else "Are they for this model?"
    return f"The transcoders are too poor to conclude from: they {', and '.join(reasons)}. {remedy}"


def _masses(row: dict[str, Any]) -> list[str]:
    writes = number(row["feature_write"]), number(row["mlp_write"])
    return [number(row["k_corrupt"]), number(row["k_clean"]), amount(row["k_ratio_estimate"]), *writes]


def _families(families: list[dict[str, Any]], fit: dict[int, Any]) -> Iterator[Block]:
    if not families:
        return
    names = [f"{family['side'].title()} side, top contexts in {_HOMES[family['home']]}" for family in families]
    yield Table(
        ["Family", "Features", "Against the vector", "Sum of |κ|", "Mean |κ|"],
        [
            [name, str(family["count"]), str(family["opposing"]), number(family["mass"]), f"{family['mean']:.4f}"]
            for name, family in zip(names, families, strict=True)
        ],
    )
    leaders = [
        (name, one) for name, family in zip(names, families[:_FAMILIES_SHOWN], strict=False) for one in family["top"]
    ]
    yield _feature_table("A family's leaders", [(f"{name}: {_name(one)}", one) for name, one in leaders], fit)


def _suppressors(suppressors: dict[str, Any], fit: dict[int, Any]) -> Iterator[Block]:
    if not suppressors["count"]:
        return
    yield _feature_table("Suppressor", [(_name(one), one) for one in suppressors["features"]], fit)
    rows = []
    for row in suppressors["ablations"]:
        rows += [(f"Top {counted(row['count'], 'suppressor')}", row)]
        rows += [(counted(row["count"], "random feature"), row["random"])]
        if row["count"] == suppressors["count"]:
            rows += [("Random writes of the suppressors' norm", suppressors["same_norm"])]
    yield Table(
        ["Ablated on analysis prompts", *_EFFECTS, "Gap along the vector closed"],
        [[label, *_effects(row), amount(row["state_gap_closed"])] for label, row in rows],
    )


def _late(features: dict[str, Any], fit: dict[int, Any]) -> Iterator[Block]:
    late, structural = features["late"], features["structural"]
    rows = [(f"All of MLP {late['layer']}", late), ("A random change of the same norm", late["random"])]
    if structural:
        rows += [(_name(structural), structural), ("A random feature of the execution side", structural["random"])]
    yield Table(["Taken from the execution run", *_EFFECTS], [[label, *_effects(row)] for label, row in rows])
    if not structural:
        yield Line(f"No feature of MLP {late['layer']} is more active on execution prompts and writes toward the call.")
        return
    yield _feature_table("Late feature (κ in logits)", [(_name(structural), structural)], fit)
    scaffold = "It never fires in the scaffold, so it is not structural in the paper's sense."
    if structural["scaffold_peak"]:
        scaffold = f"In the scaffold it reaches {number(structural['scaffold_peak'])}."
    yield Line(
        f"Adding the vector takes its activation on analysis prompts from {number(structural['analysis'])} to "
        f"{number(structural['with_vector'])}, and a random vector to {number(structural['with_random_vector'])}. "
        f"{scaffold}"
    )


def _effects(row: dict[str, Any]) -> list[str]:
    return [rate(row["strict_recovery"]), amount(row["margin_shift"]), amount(row["logit_gap_closed"])]


def _feature_table(title: str, features: list[tuple[str, dict[str, Any]]], fit: dict[int, Any]) -> Table:
    rows = [
        [
            label,
            " | ".join(dict.fromkeys(map(_context, one["contexts"]))) or UNKNOWN,
            *(number(one[key]) for key in ("execution", "analysis", "kappa")),
            percent(fit[one["layer"]]["difference_explained"]),
        ]
        for label, one in features
    ]
    return Table([title, "Top contexts", "On execution", "On analysis", "κ", "Difference explained"], rows, labels=2)


def _name(feature: dict[str, Any]) -> str:
    return f"L{feature['layer']} F{feature['feature']}"


def _context(context: dict[str, Any]) -> str:
    """Every reply opens with the same tokens, so there the request says more than the tokens before."""
    lead = f"{context['request']} … " if context["part"] == "reply opening" else context["before"]
    return one_line(f"{lead}«{context['token']}»")
