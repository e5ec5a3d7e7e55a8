"""Whether a small circuit carries the decision: EAP-IG and ACDC over one graph, each against random circuits."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor

from callwright.interpret.study.circuits import acdc, eap
from callwright.interpret.study.circuits.graph import CONTEXT, Graph
from callwright.interpret.study.circuits.nodes import graph_of
from callwright.interpret.study.circuits.replay import Prompts, Replay, probe_pair, replaying
from callwright.interpret.study.context import NotApplicable, PromptPair, Study
from callwright.interpret.study.estimates import Estimate, mean, ratio

_CONTROLS = 3
_CIRCUITS_A_SIZE = 2 + 2 * _CONTROLS
_TOP_EDGES = 20
_LISTED_EDGES = 2000
_FEWEST_SEARCHED = 4
# In tokens of a prompt. A trial also mixes every node's input; one of ACDC's runs only the later layers.
_TRIAL_COST = 2.0
_SEARCH_COST = 1.2
_GRADIENT_COST = 12.0


def estimate(study: Study) -> float:
    study.need_parts()
    fitting, held_out = _pairs(study)
    scored = len(held_out) * (len(_sizes(graph_of(study.lab))) + 1) * _CIRCUITS_A_SIZE
    trials = scored * _TRIAL_COST + len(fitting) * eap.STEPS * _GRADIENT_COST
    trials += len(_searched(fitting)) * _budget(study) * _SEARCH_COST
    return study.cost([*fitting, *held_out], 0) + trials * len(study.lab.prompter.opener)


def run(study: Study) -> dict[str, Any]:
    study.need_parts()
    graph, (fitting, held_out) = graph_of(study.lab), _pairs(study)
    _try_out(study, graph)
    scores = _scores(study, graph, fitting)
    ranking = scores.abs().argsort(descending=True, stable=True)
    core, searched = _core(study, graph, fitting)
    circuits = [*(graph.circuit(ranking[:size]) for size in _sizes(graph)), core.circuit]
    gap, (*curve, tested) = _test(study, graph, circuits, held_out)
    return {
        "edges": graph.edges,
        "nodes": graph.nodes,
        "whole_layers": [tier.layer for tier in graph.tiers if tier.kind == "attention"],
        "positions": len(study.lab.prompter.opener),
        "fitting": len(fitting),
        "held_out": len(held_out),
        "gap": gap,
        "random_controls": _CONTROLS,
        "eap_ig": {"steps": eap.STEPS, "curve": curve, "top": _listed(graph, ranking[:_TOP_EDGES], scores)},
        "acdc": {
            **tested,
            "threshold": acdc.THRESHOLD,
            "fitting": searched,
            "trials": core.trials,
            "budget": _budget(study),
            "untested": int(core.untested.sum()),
            "shared_with_eap_ig": int(core.circuit[ranking[: tested["edges"]]].sum()),
            "core": _listed(graph, ranking[core.circuit[ranking]][:_LISTED_EDGES], scores),
            "layers": _by_layer(graph, core.circuit),
        },
    }


def _pairs(study: Study) -> tuple[list[PromptPair], list[PromptPair]]:
    count = study.settings.circuit_pairs or _afforded(study, study.scaled(1 / 4, 12, 24), 8)
    fitting = study.random("circuit pairs").sample(study.fitting, min(count, len(study.fitting)))
    return fitting, study.held_out[:count]


def _searched(fitting: Sequence[PromptPair]) -> Sequence[PromptPair]:
    """Every trial of ACDC runs all its pairs, so they are fewer."""
    return fitting[: max(len(fitting) // 4, _FEWEST_SEARCHED)]


def _budget(study: Study) -> int:
    return study.settings.circuit_steps or _afforded(study, study.scaled(30, 3000, 4000), 1)


def _afforded(study: Study, count: int, least: int) -> int:
    """Each token of the opener is a position of the graph, and costs as much as the first."""
    return max(count // len(study.lab.prompter.opener), least)


def _sizes(graph: Graph) -> list[int]:
    sizes = (step * 10**power for power in range(len(str(graph.edges))) for step in (1, 3))
    return [*(size for size in sizes if 1 < size < graph.edges), graph.edges]


def _prompts(pairs: Sequence[PromptPair]) -> list[Prompts]:
    return [(pair.analysis, pair.execution) for pair in pairs]


def _memory(study: Study) -> int:
    return int(study.settings.memory_gb * 1e9)


def _try_out(study: Study, graph: Graph) -> None:
    try:
        with replaying(study.lab, graph, [probe_pair(study.lab)], 0) as replay:
            eap.edge_scores(replay, 0, 1)
    except (AttributeError, IndexError, KeyError, RuntimeError, TypeError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise NotApplicable(f"This architecture could not be run node by node with gradients: {reason}") from error


def _in_turn(
    study: Study, graph: Graph, pairs: Sequence[PromptPair], label: str, work: Callable[[Replay], None]
) -> None:
    """Does the work on as many pairs at a time as the memory holds."""
    done = 0
    while done < len(pairs):
        study.progress(label, done, len(pairs))
        with replaying(study.lab, graph, _prompts(pairs[done:]), _memory(study)) as replay:
            work(replay)
            done += replay.pairs
        del replay  # Or its caches would still be held while the next are fetched.
    study.progress(label, done, len(pairs))


def _scores(study: Study, graph: Graph, pairs: Sequence[PromptPair]) -> Tensor:
    """Each edge's score as a share of the gap."""
    total, gaps = torch.zeros(graph.edges), []

    def add(replay: Replay) -> None:
        gaps.extend((replay.execution - replay.analysis).tolist())
        for pair in range(replay.pairs):
            total.add_(eap.edge_scores(replay, pair))

    _in_turn(study, graph, pairs, "Scoring edges", add)
    if not sum(gaps):
        raise NotApplicable("The two kinds of prompt give the call the same logit, so there is no gap to explain.")
    return total / sum(gaps)


def _core(study: Study, graph: Graph, fitting: Sequence[PromptPair]) -> tuple[acdc.Core, int]:
    with replaying(study.lab, graph, _prompts(_searched(fitting)), _memory(study)) as replay:
        return acdc.find_core(replay, _budget(study), progress=partial(study.progress, "Cutting edges")), replay.pairs


def _test(
    study: Study, graph: Graph, circuits: Sequence[Tensor], pairs: Sequence[PromptPair]
) -> tuple[Estimate | None, list[dict[str, Any]]]:
    """The gap, and the share of it that each circuit keeps, that its controls keep, and that is lost without it."""
    generator = torch.Generator().manual_seed(study.random("circuits").getrandbits(63))
    trials = []
    for circuit in circuits:
        controls = [draw(circuit, generator) for draw in (graph.random, graph.shuffled) for _ in range(_CONTROLS)]
        trials += [circuit, ~circuit, *controls]
    gaps: list[float] = []
    shifts: list[Tensor] = []

    def add(replay: Replay) -> None:
        gaps.extend((replay.execution - replay.analysis).tolist())
        shifts.extend(replay.logits(torch.stack(trials)) - replay.analysis[:, None])

    _in_turn(study, graph, pairs, "Testing circuits", add)
    families = [pair.family for pair in pairs]

    def of_gap(shift: Tensor) -> Estimate | None:
        return ratio(zip(families, shift.tolist(), gaps, strict=True))

    rows = [
        {
            "edges": int(circuit.sum()),
            "nodes": graph.touched(circuit),
            "faithfulness": of_gap(own[0]),
            "necessity": of_gap(torch.tensor(gaps) - own[1]),
            "random_faithfulness": of_gap(own[2 : 2 + _CONTROLS].mean(0)),
            "shuffled_faithfulness": of_gap(own[2 + _CONTROLS :].mean(0)),
        }
        for circuit, own in zip(circuits, torch.stack(shifts, dim=1).chunk(len(circuits)), strict=True)
    ]
    return mean(zip(families, gaps, strict=True)), rows


def _listed(graph: Graph, edges: Tensor, scores: Tensor) -> list[list[Any]]:
    return [[*graph.ends(edge), round(float(scores[edge]), 5)] for edge in edges.tolist()]


def _by_layer(graph: Graph, circuit: Tensor) -> list[dict[str, int]]:
    """How many of the circuit's edges enter each layer, from contexts and from nodes. The last is the logit."""
    layers = [{"context": 0, "nodes": 0} for _ in range(graph.tiers[-1].layer + 1)]
    for tier in graph.tiers:
        senders = graph.senders[tier.edges][circuit[tier.edges]]
        layers[tier.layer]["context"] += int((senders == CONTEXT).sum())
        layers[tier.layer]["nodes"] += int((senders != CONTEXT).sum())
    return layers
