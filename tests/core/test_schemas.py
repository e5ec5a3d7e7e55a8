import pytest

from callwright.core import schemas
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
    monkeypatch.setattr(schemas, "PATTERN_SECONDS", 0.01)
    closed = Tool("t", "", {"patternProperties": {"^(a|aa)+$": {}}, "additionalProperties": False})
    (violation,) = schema_violations(closed, {"a" * 80 + "!": 1})
    assert "was unexpected" in violation


def test_a_runaway_pattern_ends(monkeypatch):
    monkeypatch.setattr(schemas, "PATTERN_SECONDS", 0.01)
    (violation,) = schema_violations(tool(a={"pattern": "^(a|aa)+$"}), {"a": "a" * 80 + "!"})
    assert "within 0.01 s" in violation


@pytest.mark.parametrize("broken", [{"type": "dict"}, {"$ref": "#/nowhere"}, {"pattern": "("}, {"enum": 5}])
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
