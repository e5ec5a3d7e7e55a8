import json

import pytest
import torch
from support.benches import bench
from support.planted import planted_model
from support.tiny import TEMPLATE

from callwright.interpret.study.context import WRITE_FILE, request_for
from callwright.interpret.study.regions import find_regions
from callwright.interpret.study.report.figures import as_image
from callwright.interpret.study.report.sections import scaffold as section
from callwright.interpret.study.stages import scaffold
from callwright.measure.reports.text import as_text

TOOL = json.dumps(WRITE_FILE.to_openai()[0])
TURNS = TEMPLATE.partition("{% endif %}")[2]
EACH = "{% for tool in tools %}{{ tool | tojson }}\n{% endfor %}"
FORMAT = 'To call one, write:\n<tool_call>{"name": ..., "arguments": ...}</tool_call>'
SHAPE = 'Answer with {"name": ..., "parameters": ...}. Use no variables.'


def system(text):
    return "{% if tools %}<|role|>system\n" + text + "<|end|>{% endif %}" + TURNS


TAGGED = system(f"You help.\n\nSee <tools></tools>:\n<tools>\n{EACH}</tools>\n\n{FORMAT}")
TEMPLATES = {
    "tagged": (TAGGED, ["You help.\n\nSee <tools></tools>:"], [f"<tools>\n{TOOL}\n</tools>"], [FORMAT]),
    "schemas alone": (TEMPLATE, [], [TOOL], []),
    "one line": (
        system("You help.[TOOLS]{{ tools | tojson }}[/TOOLS]"),
        ["You help."],
        [f"[TOOLS][{TOOL}][/TOOLS]"],
        [],
    ),
    "format first": (
        system("You help. " + SHAPE + "\n\nBe brief.\n\n{{ tools | tojson(indent=2) }}"),
        ["You help.", "Be brief."],
        [json.dumps(WRITE_FILE.to_openai(), indent=2)],
        [SHAPE],
    ),
    "elements": (
        system("Use:\n<all>{% for tool in tools %}<f><n>{{ tool.function.name }}</n></f>{% endfor %}</all>"),
        ["Use:"],
        ["<all><f><n>write_file</n></f></all>"],
        [],
    ),
}


@pytest.mark.parametrize("name", TEMPLATES)
def test_regions_follow_the_template(name):
    template, *expected = TEMPLATES[name]
    study = bench(template)
    regions = find_regions(study, "Save <tool_call>\nuser: this.")
    assert [regions.texts(region) for region in ("R", "T", "F", "request")] == [
        *expected,
        ["Save <tool_call>\nuser: this."],
    ]
    assert regions.missing == [region for region, texts in zip("RTF", expected, strict=True) if not texts]
    for region, spans in regions.tokens.items():
        decoded = [study.lab.tokenizer.decode(regions.prompt.tokens[start:end]).strip() for start, end in spans]
        assert decoded == regions.texts(region)


def test_a_template_without_tools_has_the_regions_of_the_system_prompt_that_offers_them():
    regions = find_regions(bench(TURNS, system="Be kind."), "Save it.")
    assert regions.texts("R") == ["Be kind.\n\nYou can use these tools:"]
    assert regions.texts("T") == [json.dumps(WRITE_FILE.to_openai()[0]["function"])]
    assert regions.texts("F")[0].startswith("To call a tool")


def test_removing_regions_leaves_the_turns_and_no_stray_blanks():
    regions = find_regions(bench(TAGGED), "Save it.")
    frame = "<|role|>system\n{}<|end|><|role|>user:Save it.<|end|><|role|>assistant:"
    role = "You help.\n\nSee <tools></tools>:"
    assert regions.edited({"R": "", "T": "", "F": ""}) == frame.format("")
    assert regions.edited({"R": "", "T": ""}) == frame.format(FORMAT)
    assert regions.edited({"T": "", "F": ""}) == frame.format(role)
    assert regions.edited({"T": "Filler"}) == frame.format(f"{role}\nFiller\n\n{FORMAT}")


@pytest.fixture(scope="module")
def staged():
    study = bench(TAGGED)
    return study, scaffold.run(study)


def test_the_grid_has_each_ablation_and_a_filler_of_the_same_length(staged):
    _, result = staged
    removed = {row["scaffold"]: row["tokens_removed"] for row in result["ablations"]}
    assert list(removed) == ["RTF", "RT", "RF", "R", "T", "F", "none", "filler"]
    assert removed["RTF"] == removed["filler"] == 0 < removed["RT"] < removed["RF"] < removed["none"]
    assert result["verbs"]["analysis"] == ["explain"]


def test_the_planted_verbs_decide_whatever_the_tool(staged):
    _, result = staged
    rates = {row["request"]: row["call_rate"]["value"] for row in result["requests"]}
    assert list(rates) == ["execution", "neutral", "analysis", "body only", "empty", "unrelated"]
    assert (rates["execution"], rates["analysis"]) == (1, 0)
    assert [(row["verb"], row["tool"], row["matched"], row["call_rate"]["value"]) for row in result["affordance"]] == [
        ("write", "write_file", True, 1),
        ("review", "write_file", False, 0),
        ("write", "submit_review", False, 1),
        ("review", "submit_review", True, 0),
    ]


def test_an_ablation_equals_a_plain_forward_on_the_shortened_prompt(staged):
    study, result = staged
    model, tokenizer, probabilities = planted_model(), study.lab.tokenizer, []
    for task in study.tasks:
        text = f"<|role|>system\n{FORMAT}<|end|><|role|>user:{request_for(task, 'save')}<|end|><|role|>assistant:"
        logits = model(torch.tensor([tokenizer.encode(text)])).logits[0, -1]
        probabilities.append(logits.softmax(0)[study.lab.prompter.opener[0]].item())
    row = next(row for row in result["ablations"] if (row["scaffold"], row["request"]) == ("F", "execution"))
    assert row["call_probability"]["value"] == pytest.approx(sum(probabilities) / 2, rel=1e-3)


def test_missing_regions_are_said_and_not_ablated():
    record = {"scaffold": scaffold.run(bench())}
    assert {row["scaffold"] for row in record["scaffold"]["ablations"]} == {"T", "none", "filler"}
    assert "no role instructions (R) and no call format (F)" in as_text(section.details(record))
    assert "without the tool schemas." in section.finding(record)
    assert as_image(lambda figure: section.draw(record, figure)).startswith("data:image/svg")
