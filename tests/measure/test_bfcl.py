import asyncio
import json

import pytest
from support.models import calling

from callwright.core.errors import InputError
from callwright.core.model import Reply
from callwright.measure.bfcl import is_bfcl, load_bfcl
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.judge import judge
from callwright.measure.loading import load_cases

BREW = {
    "name": "tea.brew",
    "description": "Brew tea.",
    "parameters": {
        "type": "dict",
        "properties": {
            "leaf": {"type": "string", "enum": ["Earl Grey"]},
            "cups": {"type": "integer"},
            "litres": {"type": "float"},
            "minutes": {"type": "tuple", "items": {"type": "float"}},
            "extras": {"type": "dict", "properties": {"type": {"type": "any"}}},
            "strain": {"type": "boolean"},
        },
        "required": ["leaf"],
    },
}
KEY = {
    "leaf": ["Earl Grey", "bergamot", ""],
    "cups": [2],
    "litres": ["", 1.0],
    "minutes": ["", "usual_range"],
    "extras": ["", {"type": ["oat milk"], "sugar": ["", 0]}],
}
QUESTION = {"id": "live_simple_0-0-0", "question": [[{"role": "user", "content": "Tea for two"}]], "function": [BREW]}
ANSWER = {"id": QUESTION["id"], "ground_truth": [{"tea.brew": KEY}]}


@pytest.fixture
def write(tmp_path):
    def write(questions=(QUESTION,), answers=(ANSWER,), name="BFCL_v4_live_simple.json"):
        for path, lines in ((tmp_path / name, questions), (tmp_path / "possible_answer" / name, answers)):
            if lines is not None:
                path.parent.mkdir(exist_ok=True)
                path.write_text("\n".join(map(json.dumps, lines)))
        return tmp_path / name

    return write


def stored(ready):
    return ReadyCase(ready.suite, Case.model_validate_json(ready.case.model_dump_json()), ready.tools)


@pytest.mark.parametrize(
    ("change", "outcome"),
    [
        ({}, "pass"),
        ({"leaf": "earl-grey."}, "pass"),
        ({"leaf": "bergamot"}, "pass"),
        ({"litres": 1}, "pass"),
        ({"minutes": "usual_range"}, "pass"),
        ({"extras": {"type": "Oat_Milk"}}, "pass"),
        ({"leaf": "green"}, "fail"),
        ({"cups": 2.0}, "fail"),
        ({"cups": "2"}, "fail"),
        ({"litres": None}, "fail"),
        ({"minutes": "Usual Range"}, "fail"),
        ({"extras": {"sugar": 0}}, "fail"),
        ({"extras": {"type": "oat milk", "lemon": 1}}, "fail"),
        ({"strain": True}, "fail"),
    ],
    ids=str,
)
def test_bfcls_rules_survive_storage(write, change, outcome):
    (ready,) = load_bfcl(write())
    assert judge(stored(ready), [calling("tea.brew", **{"leaf": "Earl Grey", "cups": 2, **change})]).outcome == outcome


def test_a_required_parameter_stays_required(write):
    (ready,) = load_bfcl(write())
    assert judge(ready, [calling("tea.brew", cups=2)]).reason.startswith("tea.brew: 'leaf' is missing")


def test_run_keeps_ids_and_offers_json_schema(write):
    (ready,) = asyncio.run(load_cases([str(write(name="renamed.json"))]))
    assert (ready.case.id, ready.case.category, ready.case.prompt) == (QUESTION["id"], "live_simple", "Tea for two")
    properties = ready.tools["tea.brew"].parameters["properties"]
    assert properties["minutes"] == {"type": "array", "items": {"type": "number"}}
    assert properties["extras"] == {"type": "object", "properties": {"type": {"type": "string"}}}


def test_irrelevance_needs_no_key_and_keeps_the_conversation(write):
    turn = [{"role": role, "content": role.upper()} for role in ("system", "user", "assistant", "user")]
    question = {"id": "live_irrelevance_1-0-0", "question": [turn], "function": []}
    (ready,) = load_bfcl(write([question], None, "BFCL_v4_live_irrelevance.json"))
    assert (ready.case.system, ready.case.history) == ("SYSTEM", turn[1:3])
    assert [judge(ready, [reply]).cause for reply in (Reply(text="No."), calling("x"))] == [None, "unwanted_call"]


@pytest.mark.parametrize("category", ["multi_turn_base", "simple_java", "live_relevance", "memory", "web_search"])
def test_other_categories_are_refused(write, category):
    path = write([{**QUESTION, "id": f"{category}_0"}], name=f"BFCL_v4_{category}.json")
    assert is_bfcl(path)
    with pytest.raises(InputError, match=f"category '{category}' is not supported"):
        load_bfcl(path)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"answers": None}, "answer key is missing.*possible_answer"),
        ({"answers": []}, "line 1: .* has no answer for 'live_simple_0-0-0'"),
        ({"answers": [{**ANSWER, "ground_truth": [{"tea.brow": {}}]}]}, "Did you mean 'tea.brew'"),
        ({"answers": [{**ANSWER, "ground_truth": ["brew()"]}]}, "possible_answer.*line 1: 'ground_truth.0'"),
        ({"questions": [QUESTION, QUESTION]}, "line 2: the id .* is repeated"),
        ({"questions": [{**QUESTION, "function": None}]}, "line 1: 'function'"),
        ({"questions": [{**QUESTION, "question": [[]]}]}, "end with a user's message"),
        ({"questions": [ANSWER]}, "this is an answer key"),
        ({"questions": [5]}, "one JSON object a line"),
        ({"questions": []}, "empty"),
    ],
)
def test_bad_files_are_refused_with_their_place(write, files, message):
    with pytest.raises(InputError, match=message):
        load_bfcl(write(**files))


def test_a_case_file_is_not_bfcl(write, tmp_path):
    case = {"id": "a", "prompt": "Ask", "expect": {"tool": "poll", "args": {"question": ["Why?"]}}}
    assert not is_bfcl(write([case], name="cases.jsonl"))
    assert not is_bfcl(tmp_path / "BFCL_v4_missing.json")


def test_the_published_files_load(shared):
    loaded = {path.stem: load_bfcl(path) for path in (shared / "data" / "bfcl").glob("BFCL_*.json")}
    assert sorted(map(len, loaded.values())) == [200, 200, 200, 240, 400]
    assert all(stored(ready) == ready for cases in loaded.values() for ready in cases)
    assert loaded["BFCL_v4_parallel"][7].case.id == "parallel_7"
