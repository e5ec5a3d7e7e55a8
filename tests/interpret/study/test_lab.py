from dataclasses import replace

import pytest
import torch
from support.tiny import END, PACKABLE, TEMPLATE, UNPACKABLE, tiny_model, tiny_tokenizer

from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.interpret.study.context import WRITE_FILE
from callwright.interpret.study.lab import Edit, Lab, Pass, Prompt, Site, add, put
from callwright.interpret.study.lab.kv_cache import DiskKVCache
from callwright.models.engine.loading import Loaded

KINDS = [*PACKABLE, *UNPACKABLE]
FIRST, SECOND = (Prompt("", tuple((step * n + 5) % 250 for n in range(40)), stem=20) for step in (7, 11))


def lab_of(kind="llama", template=TEMPLATE, **options):
    return Lab(Loaded(tiny_model(kind), tiny_tokenizer(template), 0, 4096, frozenset([END])), **options)


@pytest.fixture(scope="module", params=KINDS)
def both(request):
    """A lab, and the same model as transformers runs it."""
    return lab_of(request.param), tiny_model(request.param).requires_grad_(False)


def close(first, second):
    torch.testing.assert_close(torch.as_tensor(first), torch.as_tensor(second), atol=2e-4, rtol=1e-3)


def hooks(lab):
    return sum(len(module._forward_hooks) + len(module._forward_pre_hooks) for module in lab.model.modules())


def test_the_cached_path_equals_a_plain_forward(both):
    lab, plain = both
    sites = [Site("residual", layer) for layer in range(lab.anatomy.depth)]
    for prompt, outcome in zip((FIRST, SECOND), lab.run(Pass(p, reads=sites) for p in (FIRST, SECOND)), strict=True):
        output = plain(torch.tensor([prompt.tokens]), output_hidden_states=True)
        logits, call = output.logits[0, -1], lab.prompter.opener[0]
        close(outcome.logit, logits[call])
        close(outcome.probability, logits.softmax(0)[call])
        close(outcome.margin, logits[call] - torch.cat((logits[:call], logits[call + 1 :])).max())
        for site in sites:
            close(outcome.reads[site], output.hidden_states[site.layer][0, -1])


def test_the_parts_sum_to_the_residual_and_their_attributions_to_the_logit(both):
    lab, _ = both
    anatomy = lab.anatomy
    assert lab.has_parts
    writes = [Site(kind, layer) for layer in range(anatomy.depth) for kind in ("attention", "mlp")]
    heads = [Site("head", layer) for layer in range(anatomy.depth) if anatomy.heads(layer)]
    first, last = Site("residual", 0), Site("residual", anatomy.depth)
    outcome = lab.one(Pass(FIRST, reads=[first, last, *writes, *heads]))
    parts = torch.stack([outcome.reads[site] for site in (first, *writes)])
    close(parts.sum(0), outcome.reads[last])
    for site in heads:
        total = anatomy.head_writes(site.layer, outcome.reads[site]).sum(0)
        close(total, outcome.reads[Site("attention", site.layer)])
    logit = anatomy.attribute(parts, outcome.reads[last], anatomy.unembedding(lab.prompter.opener[0])).sum()
    cap = getattr(lab.model.config, "final_logit_softcapping", None)
    close((logit / cap).tanh() * cap if cap else logit, outcome.logit)


def test_patching_a_run_with_itself_changes_nothing(both):
    lab, _ = both
    sites = [Site(kind, 1, position=at) for kind in ("residual", "attention", "mlp") for at in (-1, 9, None)]
    sites += [Site("head", 1, head=2), Site("mlp_input", 0)]
    own = lab.one(Pass(FIRST, reads=sites))
    for outcome in lab.run(Pass(FIRST, [put(site, own.reads[site])]) for site in sites):
        close(outcome.logit, own.logit)


@pytest.mark.parametrize("position", [-1, 30])
def test_an_edit_equals_a_hook_on_a_plain_forward_and_spares_its_neighbours(both, position):
    lab, plain = both
    vector = torch.linspace(-2, 2, lab.anatomy.width)

    def hook(_, args):
        states = args[0].clone()
        states[0, position] += vector
        return states, *args[1:]

    edit = add(Site("residual", 1, position=position), vector)
    before, edited, after = lab.run([Pass(FIRST), Pass(FIRST, [edit]), Pass(FIRST)])
    with plain.model.layers[1].register_forward_pre_hook(hook):
        close(edited.logit, plain(torch.tensor([FIRST.tokens])).logits[0, -1, lab.prompter.opener[0]])
    close(before.logit, after.logit)


def test_editing_a_write_moves_the_next_residual_by_as_much(both):
    lab, _ = both
    vector, after = torch.linspace(-1, 1, lab.anatomy.width), Site("residual", 1)
    plain, edited = lab.run([Pass(FIRST, reads=[after]), Pass(FIRST, [add(Site("mlp", 0), vector)], [after])])
    close(edited.reads[after] - plain.reads[after], vector)


def test_attention_patterns_are_the_models_own(both):
    lab, plain = both
    sites = [Site("pattern", layer) for layer in range(lab.anatomy.depth) if lab.anatomy.heads(layer)]
    reads = lab.one(Pass(FIRST, reads=sites)).reads
    for site, weights in zip(
        sites, plain(torch.tensor([FIRST.tokens]), output_attentions=True).attentions, strict=True
    ):
        # Attention sinks take a share that belongs to no token.
        close(reads[site], weights[0, :, -1] / weights[0, :, -1].sum(-1, keepdim=True))


def test_hooks_are_gone_after_an_error(both):
    lab, _ = both
    before, count = lab.one(Pass(FIRST)), hooks(lab)
    with pytest.raises(ZeroDivisionError):
        lab.one(Pass(FIRST, [Edit(Site("mlp", 1), lambda _: 1 / 0)], [Site("residual", 0), Site("pattern", 1)]))
    assert hooks(lab) == count
    assert lab.one(Pass(FIRST)) == before


@pytest.mark.parametrize("kind", ["llama", "lfm2"])
def test_an_opener_of_several_tokens_is_scored_whole(kind):
    lab, plain = lab_of(kind, opener="CALL"), tiny_model(kind).requires_grad_(False)
    opener = lab.prompter.opener
    logits = plain(torch.tensor([[*FIRST.tokens, *opener[:-1]]])).logits[0, -4:]
    logprobs = logits.log_softmax(-1)[range(4), opener]
    outcome = lab.one(Pass(FIRST))
    assert lab.prompter.opener_text == "CALL"
    close(outcome.logit, logits[0, opener[0]] + logprobs[1:].sum())
    assert outcome.probability == pytest.approx(float(logprobs.sum().exp()), rel=1e-3)
    assert not outcome.calls


def test_a_template_that_ignores_tools_gets_them_in_a_system_prompt():
    prompter = lab_of(template=TEMPLATE.replace("{% if tools %}", "{% if false %}")).prompter
    assert (prompter.native, prompter.opener_text) == (False, "<tool_call>")
    assert "write_file" in prompter.prompt([Message("user", "Go.")], WRITE_FILE).text
    assert "tool" not in prompter.prompt([Message("user", "Go.")], Catalogue()).text


def test_keys_and_values_come_back_from_the_disk_and_a_damaged_file_is_computed_again(tmp_path):
    expected = lab_of(disk_cache=DiskKVCache(tmp_path, 10**9)).one(Pass(FIRST))
    later = lab_of(disk_cache=DiskKVCache(tmp_path, 10**9))
    assert (later.cost([FIRST]), later.cost([SECOND])) == (0, 39)
    close(later.one(Pass(FIRST)).logit, expected.logit)
    [stored] = tmp_path.iterdir()
    stored.write_bytes(b"half")
    close(lab_of(disk_cache=DiskKVCache(tmp_path, 10**9)).one(Pass(FIRST)).logit, expected.logit)


def test_results_do_not_depend_on_the_budgets(tmp_path):
    prompts = [replace(FIRST, tokens=(*FIRST.tokens[:25], *range(n, n + 30))) for n in range(6)] * 2
    tight = lab_of(memory=1, disk_cache=DiskKVCache(tmp_path, 0))
    close([o.logit for o in tight.run(map(Pass, prompts))], [o.logit for o in lab_of().run(map(Pass, prompts))])
    assert not list(tmp_path.iterdir())


def test_gradients_flow_through_the_plain_model_and_passes_work_afterwards():
    lab = lab_of()
    before = lab.one(Pass(FIRST))
    with lab.plain() as model:
        embedded = model.get_input_embeddings()(torch.tensor([FIRST.tokens])).requires_grad_()
        model(inputs_embeds=embedded).logits[0, -1, 0].backward()
    assert embedded.grad.any()
    close(lab.one(Pass(FIRST)).logit, before.logit)


def test_a_read_from_a_position_onward_is_the_end_of_a_read_of_all(both):
    lab, _ = both
    whole, end = Site("mlp", 1, position=None), Site("mlp", 1, position=20, onward=True)
    trial = Pass(FIRST, reads=[end])
    assert trial.start == 20
    close(lab.one(trial).reads[end], lab.one(Pass(FIRST, reads=[whole])).reads[whole][20:])
