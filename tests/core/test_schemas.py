import pytest
from support.server import MockServer

from callwright.core import validator
from callwright.core.coercion import coerce
from callwright.core.schemas import schema_violations
from callwright.core.shapes import Shape
from callwright.core.tools import Tool


def tool(**properties):
    return Tool("t", "", {"type": "object", "properties": properties})


def test_violations_name_their_place():
    nested = tool(rows={"type": "array", "items": {"type": "string", "pattern": r"^\p{Lu}"}})
    assert schema_violations(nested, {"rows": ["É", 1, "x"]}) == [
        "rows.1: 1 is not of type 'string'",
        r"rows.2: 'x' does not match '^\\p{Lu}'",
    ]


def test_patterns_for_keys_are_read_like_any_other():
    schema = {"patternProperties": {r"^\p{L}+$": {"type": "integer"}}, "additionalProperties": False, "required": ["q"]}
    assert schema_violations(Tool("t", "", schema), {"é": "x", "ü": 1, "7": 2}) == [
        "é: 'x' is not of type 'integer'",
        "Additional properties are not allowed ('7' was unexpected)",
        "'q' is a required property",
    ]
    schema["patternProperties"] = {"(": {"type": "integer"}}
    assert schema_violations(Tool("t", "", schema), {"é": "x"}) == ["'q' is a required property"]


def test_a_runaway_pattern_for_keys_ends(monkeypatch):
    monkeypatch.setattr(validator, "PATTERN_SECONDS", 0.01)
    closed = Tool("t", "", {"patternProperties": {"^(a|aa)+$": {}}, "additionalProperties": False})
    assert schema_violations(closed, {"a" * 80 + "!": 1}) == []


def test_a_runaway_pattern_ends(monkeypatch):
    monkeypatch.setattr(validator, "PATTERN_SECONDS", 0.01)
    slow = tool(first={"type": "string"}, a={"pattern": "^(a|aa)+$"})
    assert schema_violations(slow, {"first": 1, "a": "a" * 80 + "!"}) == ["first: 1 is not of type 'string'"]


@pytest.mark.parametrize(
    "broken", [{"type": "text"}, {"$ref": "#/properties/a"}, {"$ref": "#/nowhere"}, {"pattern": "("}, {"enum": 5}]
)
def test_a_broken_schema_is_not_the_models_fault(broken):
    assert schema_violations(tool(a=broken), {"a": "x"}) == []


def test_coercion_follows_references_and_unions():
    schema = {
        "$defs": {"row": {"properties": {"n": {"anyOf": [{"type": "integer"}, {"type": "null"}]}}}},
        "properties": {
            "rows": {"type": "array", "items": {"$ref": "#/$defs/row"}},
            "flag": {"type": "boolean"},
            "zip": {"type": "string"},
            "either": {"type": ["string", "number"]},
        },
    }
    sent = {"rows": '[{"n": "5"}, {"n": "5.5"}]', "flag": "True", "zip": 10115, "either": "5", "free": "5"}
    read = {"rows": [{"n": 5}, {"n": "5.5"}], "flag": True, "zip": "10115", "either": "5", "free": "5"}
    assert coerce(sent, Shape.of(schema)) == read


RUNAWAY, ALMOST = "^(a|aa)+$", "a" * 80 + "!"


def test_a_runaway_pattern_ends_in_a_subschema_that_names_its_draft(monkeypatch):
    monkeypatch.setattr(validator, "PATTERN_SECONDS", 0.01)
    inner = {"$schema": "http://json-schema.org/draft-07/schema#", "pattern": RUNAWAY}
    assert schema_violations(tool(a=inner), {"a": ALMOST}) == []


def test_a_runaway_pattern_ends_beside_unevaluated_properties(monkeypatch):
    monkeypatch.setattr(validator, "PATTERN_SECONDS", 0.05)
    schema = {"allOf": [{"patternProperties": {RUNAWAY: {"type": "integer"}}}], "unevaluatedProperties": False}
    assert schema_violations(Tool("t", "", schema), {"aa": 1}) == []
    assert schema_violations(Tool("t", "", schema), {"aa": "x"})[0] == "aa: 'x' is not of type 'integer'"
    assert schema_violations(Tool("t", "", schema), {"aa": 1, ALMOST: 1}) == []
    assert schema_violations(Tool("t", "", schema), {"b": 1}) == [
        "Unevaluated properties are not allowed ('b' was unexpected)"
    ]


DOUBLING = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(40)} | {"d40": {}}


@pytest.mark.parametrize("slow", [{"$ref": "#/$defs/d0"}, {"items": {"pattern": RUNAWAY}}])
def test_a_whole_check_has_a_time_limit(monkeypatch, slow):
    monkeypatch.setattr(validator, "PATTERN_SECONDS", 0.01)
    monkeypatch.setattr(validator, "SCHEMA_SECONDS", 0.05)
    schema = {"$defs": DOUBLING, "properties": {"a": slow}}
    assert schema_violations(Tool("t", "", schema), {"a": [ALMOST] * 100_000}) == []


@pytest.mark.parametrize(
    ("items", "unique"),
    [
        ([{"n": n} for n in range(50_000)], True),
        ([1, True, "1", [1], [True], {"a": 1}, None, [], {}], True),
        ([1, 1.0], False),
        ([{"a": 1, "b": [2]}, {"b": [2], "a": 1}], False),
    ],
)
def test_unique_items(items, unique):
    assert (schema_violations(tool(a={"uniqueItems": True}), {"a": items}) == []) == unique


@pytest.mark.parametrize("keyword", ["$ref", "$dynamicRef"])
def test_a_reference_reaches_neither_the_network_nor_the_disk(tmp_path, keyword):
    (tmp_path / "number.json").write_text('{"type": "integer"}')
    with MockServer(["unused"], pages={"/number.json": {"type": "integer"}}) as server:
        for folder in (server.root, tmp_path.as_uri()):
            whole = {keyword: f"{folder}/number.json"}
            relative = {"$id": f"{folder}/here.json", keyword: "number.json"}
            assert schema_violations(tool(a=whole), {"a": "x"}) == schema_violations(tool(a=relative), {"a": "x"}) == []
