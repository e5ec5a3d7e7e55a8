import json

import pytest

from callwright.core.errors import InputError
from callwright.strategies import load_strategy

AUTO = ["repair", "finish", "ground", "retrieve", "gate", "choose", "constrain"]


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
    [("none", []), ("auto", AUTO), ("gate, retrieve", ["retrieve", "gate"]), ("auto+prompt", ["prompt", *AUTO])],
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
        ("format: 2", "Upgrade"),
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
