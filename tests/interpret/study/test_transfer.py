import json

import pytest
import torch
from support.benches import LAYER, NORM, bench
from support.planted import planted_model

from callwright.core.messages import Message
from callwright.core.tools import Catalogue, Tool
from callwright.interpret.study.domains import load_domains
from callwright.interpret.study.report.figures import as_image
from callwright.interpret.study.report.sections import transfer as section
from callwright.interpret.study.stages import transfer
from callwright.measure.reports.text import as_text

TOOLS = Catalogue([Tool("keep", "Keep a note.")])


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    log = tmp_path_factory.mktemp("logs") / "talk.jsonl"
    said = ["Save this.", "Save this.", "Save that.", "Hello.", "Long. " * 400]
    entries = [{"messages": [{"role": "user", "content": text}], "tools": TOOLS.to_openai()} for text in said]
    log.write_text("\n".join(map(json.dumps, entries)))
    study = bench(context=2400, conversations=(log,))
    result = transfer.run(study)
    return study, result, {group["name"]: group for group in result["groups"]}


def plain(study, prompt, change=0):
    """The call's logit, and the state where the vector lives, as transformers computes them."""
    model = planted_model().requires_grad_(False)

    def edit(_, args):
        args[0][0, -1] += change

    model.model.layers[LAYER].register_forward_pre_hook(edit)
    output = model(torch.tensor([prompt.tokens]), output_hidden_states=True)
    return output.logits[0, -1, study.lab.prompter.opener[0]].item(), output.hidden_states[LAYER][0, -1]


def test_the_planted_direction_flips_turns_both_ways_and_random_ones_do_not(staged):
    _, _, groups = staged
    assert list(groups) == ["web", "sql", "email", "verb-free", "chains", "talk.jsonl"]
    log = groups["talk.jsonl"]
    assert (log["turns"], log["calling"]) == (3, 2)
    assert log["notes"] == ["Left out 1 turn too long for the model's context."]
    assert [(row["gain"], row["flipped"]["value"]) for row in log["removal"]] == [(1, 1), (1.5, 1)]
    for row in (log["addition"][0], groups["verb-free"]["addition"][0], groups["chains"]["addition"][0]):
        assert (row["flipped"]["value"], row["random"]["flipped"]["value"]) == (1, 0)


@pytest.mark.parametrize(("index", "gain"), [(0, 1), (1, 1.5)])
def test_a_shift_equals_that_of_a_hooked_plain_forward(staged, index, gain):
    study, _, groups = staged
    prompt = study.lab.prompter.prompt([Message("user", "Hello.")], TOOLS)
    expected = plain(study, prompt, gain * study.vector)[0] - plain(study, prompt)[0]
    assert groups["talk.jsonl"]["addition"][index]["shift"]["value"] == pytest.approx(expected, rel=1e-3)


def test_a_domains_norm_comes_from_other_subjects_than_those_scored(staged):
    study, _, groups = staged
    domain, group = load_domains()[1], groups["sql"]
    (fitting,), scored = transfer._subjects(study, domain)
    assert fitting not in scored
    assert group["verbs"][1] in ("Explain", "Describe")
    first, second = (plain(study, study.prompt(domain.request(v, fitting), domain.tools))[1] for v in group["verbs"])
    assert group["norm"] == pytest.approx((first - second).norm().item(), rel=1e-3)
    prompts = [
        study.prompt(domain.request(verb, subject), domain.tools) for verb in group["verbs"] for subject in scored
    ]
    shifts = [plain(study, p, study.vector * group["norm"] / NORM)[0] - plain(study, p)[0] for p in prompts]
    assert group["addition"][0]["shift"]["value"] == pytest.approx(sum(shifts) / 4, rel=1e-3)


def test_a_side_without_turns_has_no_rate(staged):
    _, result, groups = staged
    assert groups["verb-free"]["removal"][0]["flipped"] is None
    record = {"transfer": result}
    assert "conversations, removal stops 100.0% of 2 calls" in section.finding(record)
    assert "On verb-free requests, addition turns 100.0% of 6 other replies" in section.finding(record)
    assert "talk.jsonl: Left out 1 turn" in as_text(section.details(record))
    assert as_image(lambda figure: section.draw(record, figure)).startswith("data:image/svg")


def test_each_domain_has_distinct_requests():
    for domain in load_domains():
        assert (len(set(domain.subjects)), len(set(domain.verb_free))) == (36, 16)
        assert all(isinstance(text, str) for text in domain.subjects + domain.verb_free)
