import json

import pytest

from callwright.core.errors import InputError
from callwright.core.model import DEFAULT_MODEL
from callwright.strategies import load_strategy
from callwright.strategies.prompt import DEFAULT_RULES

SAFE = ["constrain", "repair"]
SMALL = [*SAFE, "retrieve", "gate", "choose", "adapter"]


@pytest.fixture
def load(tmp_path):
    def write_and_load(text, cases=None):
        (tmp_path / "strategy.yaml").write_text(text)
        if cases is not None:
            (tmp_path / "cases.yaml").write_text(cases)
        return load_strategy(tmp_path)

    return write_and_load


@pytest.mark.parametrize(
    ("name", "layers"),
    [
        ("none", []),
        ("safe", SAFE),
        ("small", SMALL),
        ("gate, retrieve", ["retrieve", "gate"]),
        ("safe+prompt", ["prompt", *SAFE]),
    ],
)
def test_names_and_their_descriptions_load_alike(load, name, layers):
    strategy = load_strategy(name)
    assert list(strategy.layers) == layers
    assert load(json.dumps(strategy.describe())).describe() == strategy.describe()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gate+retreive", r"'retreive'.*retrieve"),
        ("", "no strategy ''"),
        ("auto+", "no strategy ''"),
        ("missing.yaml", r"missing\.yaml"),
        ("~no-such-user", "no strategy"),
        pytest.param("a" * 5000, "no strategy", id="overlong"),
    ],
)
def test_wrong_names(name, message):
    with pytest.raises(InputError, match=message):
        load_strategy(name)


def test_a_file_switches_layers_on_and_off(load):
    strategy = load("gate:\nchoose: true\nrepair: false\nretrieve: {top_k: 3}")
    assert (list(strategy.layers), strategy.retrieve.top_k) == (["retrieve", "gate", "choose"], 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- gate", "is a mapping"),
        ("format: 99", "Upgrade"),
        ("gait:", "gait"),
        ("retrieve: 1", "retrieve"),
        ("retrieve: {top_k: 0}", "top_k"),
        ("gate: {threshold: 2}", "threshold"),
        ("choose: {retrieval_weight: -1}", "retrieval_weight"),
    ],
)
def test_wrong_files(load, text, message):
    with pytest.raises(InputError, match=rf"strategy\.yaml.*{message}"):
        load(text)


def test_examples_come_from_a_case_file_beside_the_strategy(load):
    cases = [
        {"prompt": "One", "expect": {"tool": "a"}},
        {"prompt": "Two", "expect": {"tool": ["a", "b"]}},
        {"prompt": "Hello", "expect": {"no_call": True}},
        {"messages": [{"role": "user", "content": "Three"}], "expect": {"tool": "c"}},
    ]
    strategy = load("retrieve: {examples: cases.yaml}", json.dumps({"cases": cases}))
    assert strategy.retrieve.examples == {"a": ["One", "Two"], "b": ["Two"]}
    assert load(json.dumps(strategy.describe()), "") == strategy


@pytest.mark.parametrize("cases", [None, "", "cases: [", "cases: 3", "[1, {expect: 2}]", "[{expect: {tool: a}}]"])
def test_a_wrong_case_file_is_named(load, cases):
    with pytest.raises(InputError, match=r"cases\.yaml"):
        load("retrieve: {examples: cases.yaml}", cases)


@pytest.mark.parametrize(
    ("model", "layers", "preset"),
    [
        (DEFAULT_MODEL, SMALL, "small"),
        ("openai:gpt-4o", SAFE, "safe"),
        ("hf:ibm-granite/granite-4.0-h-350m", SAFE, "safe"),
    ],
)
def test_auto_narrows_only_for_a_model_that_it_was_measured_to_help(model, layers, preset):
    auto = load_strategy("auto+prompt")
    assert (list(auto.for_model(model).layers), auto.for_model(model).name) == (["prompt", *layers], "auto+prompt")
    assert f"auto means {preset}" in auto.announce(model)
    assert list(load_strategy("safe").for_model(model).layers) == SAFE


@pytest.mark.parametrize("head", ["format: 1", ""])
def test_a_file_of_the_first_format_opens_without_the_settings_that_have_gone(load, head, caplog):
    rule = "When a tool can do what the user asks, call it at once. Do not ask for permission or describe the call."
    strategy = load(
        f"{head}\nfinish: {{retries: 2, look_first: true}}\nground: {{}}\nprompt: {{rules: ['{rule}', Mine]}}"
    )
    assert (strategy.describe()["finish"], strategy.prompt.rules) == ({}, [DEFAULT_RULES[0], "Mine"])
    assert ("look_first" in caplog.text, "retries" in caplog.text) == (True, False)
    with pytest.raises(InputError, match="look_first"):
        load("format: 2\nfinish: {look_first: true}")


@pytest.mark.parametrize("number", [2, 3])
def test_a_file_of_an_earlier_format_opens_with_its_settings(tmp_path, number):
    (file := tmp_path / "old.yaml").write_text(f"format: {number}\ngate: {{threshold: 0.3}}")
    strategy = load_strategy(str(file))
    assert (strategy.format, strategy.gate.threshold) == (4, 0.3)
