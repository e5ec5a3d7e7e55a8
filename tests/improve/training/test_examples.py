import random

import pytest
import torch
import transformers
from support.tiny import END, SIZES, tiny_model, tiny_tokenizer

from callwright.core.messages import Message, ToolCall
from callwright.core.tools import Catalogue, Tool
from callwright.improve.training import network
from callwright.improve.training.examples import Example, added_no_calls, examples_of
from callwright.improve.training.network import AdaptedModel
from callwright.improve.training.packing import Pack, Packer
from callwright.improve.training.tree_attention import TREE_ATTENTION
from callwright.improve.training.variation import Variation
from callwright.measure.cases import Case, ReadyCase
from callwright.models.engine.precision import has_fbgemm
from callwright.models.engine.quantized import is_rounding
from callwright.models.engine.template import Template

SCHEMA = {"properties": {"name": {"type": "string"}, "domain": {"type": "string"}}, "required": ["name"]}
TOOLS = Catalogue([Tool("on", "Switch on.", SCHEMA), Tool("time", "The time.")])
TEMPLATE = Template(tiny_tokenizer(), frozenset([END]))


def example(expect, prompt="Go"):
    (found,) = examples_of(ReadyCase("cases", Case(id="a", prompt=prompt, expect=expect), TOOLS))
    return found


def packs(*examples, shares=True):
    return Packer(TEMPLATE, lambda each: each.tools.names, shares=shares, context=None).packs(
        examples, random.Random(0)
    )


@pytest.mark.parametrize(
    ("expect", "taught"),
    [
        ({"tool": "on"}, '<tool_call>{"name": "on",'),
        ({"tool": "on", "args": {"domain": "light"}}, '<tool_call>{"name": "on",'),
        ({"tool": "on", "args": {"name": {"$contains": "hall"}}}, '<tool_call>{"name": "on",'),
        (
            {"tool": "on", "args": {"name": {"$text": "hall"}, "domain": {"$absent": True}}},
            '<tool_call>{"name": "on", "arguments": {"name": "hall"}}</tool_call><|end|>',
        ),
        ({"tool": "time"}, '<tool_call>{"name": "time", "arguments": {}}</tool_call><|end|>'),
    ],
)
def test_only_what_a_case_states_is_taught(expect, taught):
    (pack,) = packs(example(expect))
    assert tiny_tokenizer().decode([token for _, token in pack.targets[0]]) == taught


def test_a_no_call_case_only_bars_the_opener():
    (pack,) = packs(example({"no_call": True}))
    assert [~token for _, token in pack.targets[0]] == TEMPLATE.encode("<tool_call>")


def test_no_call_examples_are_added_only_where_they_lack():
    calls, quiet = [example({"tool": "on"})] * 40, [example({"no_call": True})] * 10
    assert [bool(each.text) for each in added_no_calls(calls, 0)] == [True] * 6
    assert added_no_calls(calls + quiet, 0) == []


def test_a_value_is_swapped_in_the_request_and_the_call_alike():
    things = {"hall lamp": "light", "desk lamp": "light", "garage door": "cover"}
    examples = [
        example({"tool": "on", "args": {"name": name, "domain": kind}}, f"The {name}, please")
        for name, kind in things.items()
    ]
    varied = [Variation(examples).varied(examples[0], random.Random(seed)) for seed in range(20)]
    assert {(each.messages[0].content, each.calls[0].arguments["name"]) for each in varied} == {
        (f"The {name}, please", name) for name in ("hall lamp", "desk lamp")
    }


def test_a_swapped_value_keeps_the_case_that_each_side_wrote_it_in():
    examples = [example({"tool": "on", "args": {"name": name.title()}}, f"the {name}") for name in ("hall", "attic")]
    varied = [Variation(examples).varied(examples[0], random.Random(seed)) for seed in range(20)]
    pairs = {(each.messages[0].content, each.calls[0].arguments["name"]) for each in varied}
    assert pairs == {("the hall", "Hall"), ("the attic", "Attic")}


def test_a_drill_lists_no_tool_and_teaches_only_known_arguments():
    whole = example({"tool": "on", "args": {"name": "hall"}})
    others = [example({"tool": "on"}), example({"tool": "time"}), example({"no_call": True})]
    packer = Packer(TEMPLATE, lambda each: each.tools.names, shares=True, context=None)
    (pack,) = packer.drills([*others, whole, Example(whole.messages, TOOLS, whole.calls * 2)])
    (taught,) = pack.targets
    assert TEMPLATE.decode([token for _, token in taught]) == ' "arguments": {"name": "hall"}}</tool_call>'
    assert "Switch on" not in TEMPLATE.decode(pack.tokens)


@pytest.mark.parametrize(("kind", "shares"), [("llama", True), ("granite", True), ("lfm2", False)])
@torch.no_grad()
def test_examples_in_one_pack_lose_what_they_lose_alone(kind, shares):
    model = AdaptedModel(tiny_model(kind), "base")
    examples = [
        Example((Message("user", words),), TOOLS, (ToolCall("on", {"name": words}),)) for words in ("hall", "hat", "x")
    ]
    together, apart = packs(*examples, shares=model.shares), packs(*examples, shares=False)
    assert (model.shares, len(together), type(together[0])) == (shares, 1 if shares else 3, Pack)
    losses = [sorted(loss for pack in side for loss in model.losses(pack)[0].tolist()) for side in (together, apart)]
    assert losses[0] == pytest.approx(losses[1], rel=1e-4)


@pytest.mark.parametrize("least", [1, 4, 100])
def test_branches_hold_every_node_once_with_all_that_leads_to_it(least):
    pack = Pack()
    for tokens in ([1, 2, 3, 4, 5, 0], [1, 2, 3, 0], [1, 2, 9, 9, 0], [1, 2, 3, 4, 5, 6, 7, 0], [8, 0]):
        pack.add(tokens, 1)
    seen_by = [set(seen) for size, seen in pack.branches(least) for _ in range(size)]
    assert len(seen_by) == len(pack.tokens)
    assert all(set(path[: at + 1]) <= seen_by[node] for path in pack.paths for at, node in enumerate(path))


def test_the_fast_kernels_give_nearly_the_plain_gradient(monkeypatch):
    def gradient(attention):
        torch.manual_seed(0)
        sizes = SIZES | {
            "hidden_size": 256,
            "intermediate_size": 256,
            "num_hidden_layers": 3,
            "initializer_range": 0.05,
        }
        config = transformers.AutoConfig.for_model("llama", **sizes)
        inner = transformers.AutoModelForCausalLM.from_config(config, attn_implementation=attention)
        model = AdaptedModel(inner, "base")
        words = ("the hall", "the hat stand", "x" * 150)
        (pack,) = packs(*(Example((Message("user", w),), TOOLS, (ToolCall("on", {"name": w}),)) for w in words))
        model.losses(pack)[0].mean().backward()
        return torch.cat([weight.grad.flatten() for weight in model.weights.values()]), inner

    fast, inner = gradient("sdpa")
    assert (inner.config._attn_implementation, is_rounding(inner)) == (TREE_ATTENTION, has_fbgemm())
    monkeypatch.setattr(network, "round_frozen_layers", lambda *_: {})
    assert torch.cosine_similarity(fast, gradient("eager")[0], 0) > 0.99


@pytest.mark.parametrize("kind", ["llama", "lfm2"])
def test_a_large_pack_keeps_fewer_activations_and_gives_the_same_gradient(kind, monkeypatch):
    model = AdaptedModel(tiny_model(kind), "base")
    (pack,) = packs(Example((Message("user", "the hall"),), TOOLS, (ToolCall("on", {"name": "hall"}),)))

    def step(kept_tokens):
        monkeypatch.setattr(network, "_KEPT_TOKENS", kept_tokens)
        kept = []
        with torch.autograd.graph.saved_tensors_hooks(lambda tensor: kept.append(tensor) or tensor, lambda same: same):
            loss = model.losses(pack)[0].mean()
        return len(kept), torch.cat([each.flatten() for each in torch.autograd.grad(loss, [*model.weights.values()])])

    (few, recomputed), (many, plain) = step(1), step(100_000)
    assert few < many / 2 and torch.allclose(recomputed, plain)
