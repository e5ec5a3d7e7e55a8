"""The graph's edges against the lab's own patching, which shares no code with them."""

import pytest
import torch
import transformers
from support.tiny import END, PACKABLE, SIZES, UNPACKABLE, tiny_tokenizer

from callwright.interpret.study.circuits.eap import edge_scores
from callwright.interpret.study.circuits.graph import CONTEXT, Graph
from callwright.interpret.study.circuits.nodes import graph_of
from callwright.interpret.study.circuits.replay import replaying
from callwright.interpret.study.lab import Lab, Pass, Prompt, Site, add, put
from callwright.models.engine.loading import Loaded

LINEAR = {"linear_num_key_heads": 2, "linear_num_value_heads": 2, "linear_key_head_dim": 8, "linear_value_head_dim": 8}
HYBRID = {"layer_types": ["linear_attention", "full_attention"], "head_dim": 32, **LINEAR}
KINDS = PACKABLE | UNPACKABLE | {"qwen2": {}, "qwen3_5_text": HYBRID}
WHOLE = {"gemma2": 2, "gemma3_text": 2, "phi3": 2, "lfm2": 1, "granitemoehybrid": 1, "qwen3_5_text": 1}
TAIL = tuple(range(40, 60))
# Verbs of one token and of two, so that the positions differ.
ANALYSIS, EXECUTION = Prompt("", (*range(9), 90, *TAIL)), Prompt("", (*range(9), 120, 121, *TAIL))
OTHER = Prompt("", (3, 70, *TAIL)), Prompt("", (3, 80, *TAIL))


def lab_of(kind, opener=None):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **SIZES | KINDS[kind])
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    for name, parameter in model.named_parameters():
        if name.endswith("proj.bias"):
            parameter.data.normal_(std=0.2)
    return Lab(Loaded(model, tiny_tokenizer(), 0, 4096, frozenset([END])), opener=opener)


def close(first, second, within=3e-4):
    torch.testing.assert_close(torch.as_tensor(first), torch.as_tensor(second), atol=within, rtol=0)


def without(graph, *ends):
    """The whole graph but for the edges whose sender and receiver are so named. None is any receiver."""
    return torch.tensor([not {(own := graph.ends(edge)), (own[0], None)} & set(ends) for edge in range(graph.edges)])


@pytest.mark.parametrize(
    ("kind", "opener"),
    [*((kind, None) for kind in KINDS), *((kind, "<fn") for kind in ("mistral", "granitemoehybrid", "qwen3_5_text"))],
)
def test_the_whole_graph_is_execution_the_empty_one_analysis_and_scores_add_up_to_the_gap(kind, opener):
    lab, pairs = lab_of(kind, opener), [(ANALYSIS, EXECUTION), OTHER]
    graph = graph_of(lab)
    assert len(lab.prompter.opener) == (3 if opener else 1)
    assert sum(tier.kind == "attention" for tier in graph.tiers) == WHOLE.get(kind, 0)
    expected = torch.tensor([[lab.one(Pass(prompt)).logit for prompt in pair] for pair in pairs])
    contexts = graph.senders == CONTEXT
    with replaying(lab, graph, pairs, 10**9) as replay:
        logits = replay.logits(torch.stack((contexts & False, contexts | True, ~contexts)))
        scores = edge_scores(replay, 0)
    close(logits, expected[:, [0, 1, 0]])
    if "num_experts_per_tok" not in KINDS[kind]:  # A change of expert is a jump, which no gradient sees.
        close(scores[contexts].sum(), expected[0, 1] - expected[0, 0], within=0.02)
    close(lab.one(Pass(EXECUTION)).logit, expected[0, 1])


@pytest.mark.parametrize("kind", ["llama", "qwen2", "qwen3", "mistral", "granite"])
def test_cutting_an_edge_is_path_patching(kind):
    lab, (analysis, execution) = lab_of(kind), OTHER
    graph = graph_of(lab)
    heads, mlp, entrance, last = Site("head", 0), Site("mlp", 0), Site("residual", 1), Site("residual", 2)
    head, late_mlp = Site("head", 1, 3), Site("mlp", 1)
    before, after = (lab.one(Pass(prompt, reads=[heads, mlp, entrance])).reads for prompt in OTHER)
    of_head = (lab.anatomy.head_writes(0, before[heads]) - lab.anatomy.head_writes(0, after[heads]))[2]
    of_mlp = before[mlp] - after[mlp]

    def through(site, edit, prompt=execution):
        return put(site, lab.one(Pass(prompt, [edit], [site])).reads[site])

    edits = {
        ("L0H2", None): put(Site("head", 0, 2), before[heads][2]),
        ("L0H2", "logit"): add(last, of_head),
        ("L0H2", "L1H3"): through(head, add(entrance, of_head)),
        ("MLP0", "MLP1"): through(late_mlp, add(Site("attention", 1), of_mlp)),
        ("context", "L1H3"): through(head, put(entrance, after[entrance]), analysis),
    }
    expected = torch.tensor([lab.one(Pass(execution, [edit])).logit for edit in edits.values()])
    circuits = torch.stack([without(graph, ends) for ends in edits])
    with replaying(lab, graph, [(analysis, execution)], 0) as replay:
        close(replay.logits(circuits)[0], expected, within=1e-5)
        close(replay.logits(circuits[1:], start=2)[0], expected[1:], within=1e-5)
    assert (expected - replay.execution).abs().min() > 2e-5


@pytest.mark.parametrize(("kind", "opener"), [("llama", None), ("qwen3", "<fn"), ("granite", None), ("lfm2", None)])
def test_scores_agree_with_patching_each_edge_exactly(kind, opener):
    lab = lab_of(kind, opener)
    graph = graph_of(lab)
    with replaying(lab, graph, [OTHER], 0) as replay:
        exact = replay.execution - replay.logits(~torch.eye(graph.edges, dtype=torch.bool))[0]
        scores = edge_scores(replay, 0)
    assert (scores - exact).norm() < 0.25 * exact.norm()


def test_only_as_many_pairs_are_held_as_the_memory_allows():
    lab = lab_of("llama")
    a_pair = 2 * 21 * (2 * 2 * 2 * 8 * 4)
    with replaying(lab, graph_of(lab), [OTHER] * 5, int(3.5 * a_pair)) as replay:
        assert replay.pairs == 3


def test_a_graph_counts_and_names_its_edges():
    graph = Graph([2, 0])
    assert (graph.nodes, graph.edges) == (6, 2 + 2 + 4 + 4 + 5)
    assert [graph.ends(edge) for edge in (0, 3, 6, 7, 16)] == [
        ("context", "L0H0"),
        ("L0H1", "MLP0"),
        ("MLP0", "Mixer1"),
        ("context", "Mixer1"),
        ("MLP1", "logit"),
    ]


def test_controls_match_in_size_and_a_shuffled_one_stays_connected():
    graph, generator = Graph([4, 4, 4]), torch.Generator().manual_seed(0)
    path = ~without(graph, ("context", "L0H1"), ("L0H1", "L2H3"), ("L2H3", "MLP2"), ("MLP2", "logit"))
    dangling = ~without(graph, ("context", "L1H0"), ("MLP0", "logit"))
    assert torch.equal(graph.connected(path | dangling), path)
    assert graph.touched(path) == 4
    shuffled = [graph.shuffled(path, generator) for _ in range(5)]
    assert all(torch.equal(graph.connected(own), own) and own.sum() == 4 for own in shuffled)
    assert len({tuple(own.tolist()) for own in shuffled}) > 2
    assert graph.random(path, generator).sum() == 4
