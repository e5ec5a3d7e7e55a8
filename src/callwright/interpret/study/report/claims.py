"""The paper's claims, each with its figure and the test that decides it for a study.

The figures are those of Gong et al. for Qwen3-8B, or the range over their seven models.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot
from statistics import fmean
from typing import Any, Literal

from callwright.interpret.study.record import Record
from callwright.interpret.study.report.sections import readout, transfer
from callwright.interpret.study.report.words import above_zero, number, value
from callwright.measure.reports.blocks import Table
from callwright.measure.reports.words import percent
from callwright.measure.statistics import wilson

CONVERSATIONS = ("chains", "log", "tau2")

_Grade = Literal["reproduced", "weaker", "not reproduced", "untested"]
_Result = tuple[str, _Grade]
"""Our figure, and its grade. An effect is weaker where it is there, but falls short of the paper's."""

_FEWEST_TURNS = 10
_NEAR_ZERO = 0.2
_AS_LARGE = 0.8
"""The share of the paper's figure that counts as reproduced, where it gives no range."""


@dataclass(frozen=True, slots=True)
class _Claim:
    stage: str
    text: str
    paper: str
    test: Callable[[Any], _Result]


def _graded(present: bool | None, as_large: bool = True) -> _Grade:
    if present is None:
        return "untested"
    return "not reproduced" if not present else "reproduced" if as_large else "weaker"


def _ahead(own: float, control: float, count: int) -> bool | None:
    """A lead that Newcombe's interval for the difference cannot confirm needs more pairs."""
    doubt = hypot(own - wilson(own, count)[0], wilson(control, count)[1] - control)
    return None if 0 < own - control <= doubt else own > control


def _verbs(stage: Any) -> _Result:
    ours = f"{stage['fitting'] + stage['held_out']} pairs from {stage['prompts_tried']:,} prompts"
    return ours, _graded(stage["enough"])


def _recovery(stage: Any) -> _Result:
    ours = f"{percent(stage['patch_recovery'])} at layer {stage['layer']} of {stage['layers']}"
    return ours, _graded(stage["patch_recovery"] > 0.5, stage["patch_recovery"] >= 0.93)


def _effect(name: str, least: float) -> Callable[[Any], _Result]:
    def test(stage: Any) -> _Result:
        own, control = stage[name], stage[f"random_{name}"]
        ours = f"{number(own)}; random {number(control)}"
        if not above_zero(stage["gap"]):
            return ours, "untested"
        return ours, _graded(own > max(control, 0) + _NEAR_ZERO, own >= least and control < _NEAR_ZERO)

    return test


def _local(stage: Any) -> _Result:
    left, everywhere = 1 - stage["suppressed"], value(stage["global_ablation"]["call_rate"])
    return f"{percent(left)} against {percent(everywhere)} still call", _graded(left < everywhere)


def _transfers(action: str, paper: float, *kinds: str) -> Callable[[Any], _Result]:
    def test(stage: Any) -> _Result:
        found = transfer.flips([group for group in stage["groups"] if group["kind"] in kinds], action)
        if found is None:
            return "no such turns", "untested"
        own, control, count = found
        ours = f"{percent(own)} of {count}; random {percent(control)}"
        ahead = _ahead(own, control, count) if count >= _FEWEST_TURNS else None
        return ours, _graded(ahead, own >= _AS_LARGE * paper)

    return test


def _domains(action: str, paper: float) -> Callable[[Any], _Result]:
    def test(stage: Any) -> _Result:
        groups = [group for group in stage["groups"] if group["kind"] == "domain"]
        shifts = [shift["value"] for group in groups if (shift := group[action][0]["shift_of_gap"])]
        if not shifts or not (flips := transfer.flips(groups, action)):
            return "no such turns, or no gap", "untested"
        ours = f"{number(fmean(shifts))} of the gap; {percent(flips[0])} of {flips[2]} flip"
        return ours, _graded(fmean(shifts) > _NEAR_ZERO, fmean(shifts) >= _AS_LARGE * paper)

    return test


def _prior(stage: Any) -> _Result:
    asked = {row["request"]: value(row["call_probability"]) for row in stage["requests"]}
    ours = f"{number(asked['neutral'])} against {number(asked['analysis'])}"
    return ours, _graded(asked["neutral"] > 0.5 > asked["analysis"], asked["neutral"] >= _AS_LARGE * 0.85)


def _format(stage: Any) -> _Result:
    neutral = {r["scaffold"]: value(r["call_probability"]) for r in stage["ablations"] if r["request"] == "neutral"}
    whole = next(iter(neutral))
    if "F" not in whole:
        return "the template shows no call format", "untested"
    rest = neutral[whole.replace("F", "") or "none"]
    return f"{number(neutral[whole])} falls to {number(rest)}", _graded(
        rest < neutral[whole] / 2, rest < neutral[whole] * _NEAR_ZERO
    )


def _affordance(stage: Any) -> _Result:
    matched = min(value(row["call_rate"]) for row in stage["affordance"] if row["matched"])
    return f"at least {percent(matched)}", _graded(matched > 0.5, matched >= 0.9)


def _mlps(stage: Any) -> _Result:
    share = value(stage["mlp_share"])
    return percent(share), "untested" if share is None else _graded(share > 0.5, share >= _AS_LARGE * 0.777)


def _suppression(stage: Any) -> _Result:
    ratio = stage["k_ratio"]
    return number(ratio), _graded(ratio > 1, ratio >= _AS_LARGE * 1.99) if stage["reliable"] and ratio else "untested"


def _beats(own: Any, control: Any, reliable: bool, paper: float) -> _Result:
    if not own or not control:
        return "none found", "untested"
    ours = f"{percent(own['value'])}; control {percent(control['value'])}"
    ahead = _ahead(own["value"], control["value"], own["count"]) if reliable else None
    return ours, _graded(ahead, own["value"] >= _AS_LARGE * paper)


def _suppressors(stage: Any) -> _Result:
    found = stage["suppressors"] or {}
    controls = [found.get("random_strict_recovery"), (found.get("same_norm") or {}).get("strict_recovery")]
    stricter = max(controls, key=lambda control: value(control) or 0)
    return _beats(found.get("strict_recovery"), stricter, stage["reliable"], 0.225)


def _structural(stage: Any) -> _Result:
    found = stage["structural"] or {}
    ours, grade = _beats(found.get("call_rate"), found.get("control_call_rate"), stage["reliable"], 0.37)
    if found and not found["scaffold_peak"]:
        return f"{ours}; silent in the scaffold", grade if grade == "untested" else "not reproduced"
    return ours, grade


def _readers(stage: Any) -> _Result:
    if not stage["readers"]:
        return "no heads", "untested"
    head = next(row for row in stage["components"] if row["name"] == stage["readers"][0]["name"])
    ours = (
        f"{head['name']}: {number(head['analysis'])} to {number(head['added'])}; execution {number(head['execution'])}"
    )
    return ours, _graded(head["added"] > max((head["analysis"] + head["execution"]) / 2, head["random"]))


def _looks(stage: Any) -> _Result:
    shifts = readout.attention_shifts(stage)
    if not (scaffold := [shifts[region] for region in "TF" if region in shifts]):
        return "no such heads or regions", "untested"
    ours = ", ".join(f"{readout.REGIONS[region]} {shift * 100:+z.1f}" for region, shift in shifts.items())
    return f"{ours} points", _graded(max(scaffold) > 0.01)


def _distributed(stage: Any) -> _Result:
    drops = {row["name"]: value(row["logit_drop"]) for row in stage["ablations"]}
    if drops["best component"] <= 0:
        return "the best component's ablation lowers nothing", "untested"
    ratio = drops["group"] / drops["best component"]
    return f"{number(ratio)} times", _graded(ratio > 1.2, ratio >= _AS_LARGE * 2.16)


def _early(stage: Any) -> _Result:
    separable, committed = stage["separable_layer"], stage["commitment_layer"]
    if separable is None:
        return "never separable", "not reproduced"
    return f"separable at layer {separable}, committed at {committed}", _graded(separable <= committed / 2)


def _eap(stage: Any) -> _Result:
    first, *_, last = (row for row in stage["eap_ig"]["curve"] if 0 < row["edges"] < stage["edges"])
    ours = " to ".join(f"{number(value(row['faithfulness']))} ({row['edges']:,} edges)" for row in (first, last))
    return ours, _graded((value(last["faithfulness"]) or 0) > (value(first["faithfulness"]) or 0))


def _acdc(stage: Any) -> _Result:
    """Random edges seldom connect, so the fairer control is the core's wiring through other heads."""
    own, control = value(stage["acdc"]["faithfulness"]), value(stage["acdc"]["shuffled_faithfulness"])
    ours = f"{number(own)}; through other heads {number(control)}"
    return ours, _graded(None if own is None or control is None else own - control < _NEAR_ZERO)


_CLAIMS = (
    _Claim("pairs", "One verb flips the decision", "500 pairs", _verbs),
    _Claim("vector", "One state at the last token holds it", "93.5-100% recovered", _recovery),
    _Claim("vector", "The mean difference is sufficient", "0.81-1.03", _effect("sufficiency", 0.81)),
    _Claim("vector", "It is necessary", "0.61-1.04", _effect("necessity", 0.61)),
    _Claim("vector", "Local removal stops more than global ablation", "0% against 40% still call", _local),
    _Claim("transfer", "Removal lowers the logit for other tools", "0.94 of the gap", _domains("removal", 0.94)),
    _Claim("transfer", "Addition raises it", "0.88 of the gap", _domains("addition", 0.88)),
    _Claim("transfer", "Removal stops calls on verb-free requests", "93.1%", _transfers("removal", 0.931, "verb-free")),
    _Claim("transfer", "Removal stops calls in conversations", "36.7%", _transfers("removal", 0.367, *CONVERSATIONS)),
    _Claim("transfer", "Addition brings calls in conversations", "70.0%", _transfers("addition", 0.7, *CONVERSATIONS)),
    _Claim("scaffold", "Neutral requests call; analysis suppresses", "0.85 against 0.004", _prior),
    _Claim("scaffold", "That prior needs the format template", "calls nearly vanish", _format),
    _Claim("scaffold", "A request calls the tool that affords it", "100%", _affordance),
    _Claim("formation", "MLPs write most of the vector", "77.7%", _mlps),
    _Claim("features", "Analysis features outweigh execution features", "K ratio 1.99", _suppression),
    _Claim("features", "Ablating five suppressors restores calls", "22.5%; control 0.5%", _suppressors),
    _Claim("features", "A late structural feature opens the call", "37.0%; control 6.5%", _structural),
    _Claim("readout", "The vector restores the reading heads' logit", "L33H29: 11.13 to 24.43", _readers),
    _Claim("readout", "Those heads turn to the format or the schema", "format; schema in some models", _looks),
    _Claim("readout", "A group matters more than the best component", "2.16 times", _distributed),
    _Claim("timing", "The kinds are separable long before commitment", "layer 1 against 24", _early),
    _Claim("circuits", "EAP-IG's faithfulness grows with its edges", "logit -5.19 to 9.25, of 14.50", _eap),
    _Claim("circuits", "A random core replays nearly as well as ACDC's", "within 0.05", _acdc),
)


def claims_table(record: Record) -> Table:
    rows = []
    for claim in _CLAIMS:
        if claim.stage in record:
            rows.append([claim.text, claim.paper, *claim.test(record[claim.stage])])
        elif claim.stage in record["skipped"]:
            rows.append([claim.text, claim.paper, "", "untested"])
    return Table(["Claim", "The paper", "This study", "Verdict"], rows, labels=4)
