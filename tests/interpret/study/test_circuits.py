"""Both searches on a model with a planted circuit: context, the copying head, the logit."""

import json

import pytest
import torch
from support.benches import bench
from support.planted import COPYING_HEAD, COPYING_LAYER, DECISION

from callwright.interpret.study.circuits import mixers
from callwright.interpret.study.circuits.acdc import find_core
from callwright.interpret.study.circuits.graph import Graph
from callwright.interpret.study.context import NotApplicable, PromptPair
from callwright.interpret.study.report.figures import as_image
from callwright.interpret.study.report.sections import circuits as section
from callwright.interpret.study.stages import circuits
from callwright.measure.reports.text import as_text

HEAD = f"L{COPYING_LAYER}H{COPYING_HEAD}"
PLANTED = {("context", HEAD), (HEAD, "logit")}


def planted(held_out_verbs=("build", "review"), **settings):
    study = bench(**settings)
    with study.lab.plain() as model:
        for block in model.model.layers:  # No MLP then stands beside the planted path.
            block.mlp.down_proj.weight[DECISION] = 0

    def pairs(task, *choices):
        return [PromptPair(task, *(study.task_prompt(task, verb) for verb in verbs), verbs) for verbs in choices]

    study.fitting = pairs(study.tasks[0], ("save", "explain"), ("write", "describe"))
    study.held_out = pairs(study.tasks[1], held_out_verbs, held_out_verbs)
    return study


@pytest.fixture(scope="module")
def result():
    return json.loads(json.dumps(circuits.run(planted(circuit_steps=150)), allow_nan=False))


def test_eap_ig_ranks_the_planted_edges_first(result):
    top, curve = result["eap_ig"]["top"], result["eap_ig"]["curve"]
    assert {(sender, receiver) for sender, receiver, _ in top[:2]} == PLANTED
    assert [row["edges"] for row in curve] == [3, 10, 30, 100, result["edges"]]
    assert curve[0]["faithfulness"]["value"] == pytest.approx(1, abs=0.1)
    assert curve[0]["necessity"]["value"] == pytest.approx(1, abs=0.1)
    assert abs(curve[0]["random_faithfulness"]["value"]) < 0.05
    assert curve[-1]["faithfulness"]["value"] == pytest.approx(1, abs=1e-4)


def test_acdc_keeps_the_planted_edges_and_little_else(result):
    core = result["acdc"]
    assert {(sender, receiver) for sender, receiver, _ in core["core"][:2]} == PLANTED
    assert len(core["core"]) == core["edges"] == sum(sum(layer.values()) for layer in core["layers"])
    assert core["edges"] < result["edges"] / 5
    assert core["trials"] <= core["budget"] == 150
    assert core["faithfulness"]["value"] == pytest.approx(1, abs=0.05)
    assert abs(core["random_faithfulness"]["value"]) < 0.2


def test_edge_scores_depend_neither_on_held_out_pairs_nor_on_the_memory(result):
    small = circuits.run(planted(("review", "build"), circuit_steps=1, memory_gb=1e-9))
    assert small["gap"]["value"] == pytest.approx(-result["gap"]["value"], abs=1e-4)
    for own, expected in zip(small["eap_ig"]["top"][:5], result["eap_ig"]["top"], strict=False):
        assert own == pytest.approx(expected, abs=1e-4)
    assert small["acdc"]["fitting"] == 1
    assert small["acdc"]["untested"] > 0
    assert "never tried alone" in as_text(section.details({"circuits": small}))


def test_the_section_tells_the_result(result):
    record = {"circuits": result, "vector": {"layer": 2}}
    assert f"Of {result['edges']} edges, EAP-IG's best 3 keep" in section.finding(record)
    assert HEAD in as_text(section.details(record))
    assert as_image(lambda figure: section.draw(record, figure)).startswith("data:image/svg+xml")


def test_a_model_that_cannot_be_replayed_is_not_applicable_and_left_as_it_was(monkeypatch):
    study = planted()
    before = next(study.contrasts("", study.fitting)).execution.logit
    monkeypatch.setattr(mixers, "_blend", lambda outputs, shares: outputs[0] + shares)
    with pytest.raises(NotApplicable, match="does not give its own logits"):
        circuits.run(study)
    monkeypatch.setattr(mixers, "_blend", lambda outputs, _: outputs[2])
    with pytest.raises(NotApplicable, match="could not be run node by node"):
        circuits.run(study)
    assert next(study.contrasts("", study.fitting)).execution.logit == pytest.approx(before, abs=1e-4)


class Rule:
    """Stands in for a model whose logit is 1 where a rule holds of the kept edges, and otherwise 0."""

    def __init__(self, holds):
        self.graph, self.holds = Graph([8, 8]), holds
        self.names = [self.graph.ends(edge) for edge in range(self.graph.edges)]
        self.analysis, self.execution = torch.zeros(1), torch.ones(1)
        self.differences = torch.ones((1, self.graph.nodes - 1, 1))
        self.trials = 0

    def kept(self, circuit):
        return {name for name, kept in zip(self.names, circuit.tolist(), strict=True) if kept}

    def logits(self, circuits, _):
        self.trials += len(circuits)
        return torch.tensor([[float(self.holds(self.kept(circuit))) for circuit in circuits]])


LONG = {("context", "L0H5"), ("L0H5", "MLP0"), ("MLP0", "L1H2"), ("L1H2", "logit")}
SHORT = {("context", "L1H7"), ("L1H7", "logit")}


def test_acdc_finds_exactly_a_path_of_several_steps_in_fewer_trials_than_edges():
    model = Rule(lambda kept: kept >= LONG)
    core = find_core(model, 1000)
    assert model.kept(core.circuit) == LONG
    assert not core.untested.any()
    assert core.trials == model.trials < model.graph.edges / 2


def test_acdc_never_cuts_both_of_two_paths_that_stand_in_for_each_other():
    model = Rule(lambda kept: kept >= LONG or kept >= SHORT)
    assert model.kept(find_core(model, 1000).circuit) in (LONG, SHORT)


@pytest.mark.parametrize("budget", [1, 2, 7, 20, 45])
def test_acdc_keeps_to_its_budget_and_keeps_what_it_could_not_try(budget):
    model = Rule(lambda kept: kept >= LONG)
    core = find_core(model, budget)
    assert model.trials <= budget
    assert model.kept(core.circuit) >= LONG
    assert model.kept(core.circuit & ~core.untested) <= LONG
