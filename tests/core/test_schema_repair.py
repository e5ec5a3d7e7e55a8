import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from callwright.core.schema_repair import mend_schema, standard_schema
from callwright.core.schemas import find_violations
from callwright.core.shapes import Shape
from callwright.core.tools import Tool
from callwright.tools import read_tools

TEXT, NUMBER, ODD = {"type": "string"}, {"type": "integer"}, {"pattern": r"\Qa.b\E"}
DRAFT_4 = "http://json-schema.org/draft-04/schema#"
BY_KIND = {"if": {"properties": {"kind": {"const": "csv"}}}, "then": {"properties": {"separator": TEXT}}}

# A parameter's schema, values that it allows, and values that it does not.
RULES = [
    (TEXT | {"nullable": True}, ["a", None], [1]),
    (TEXT | {"x-nullable": True, "enum": ["a"]}, ["a", None], ["b"]),
    ({"allOf": [{"$ref": "#/components/schemas/N"}], "nullable": True}, [1, None], ["a"]),
    ({"$ref": "#/components/schemas/OrNull"}, [1, None], ["a"]),
    ({"$ref": "#text"}, ["a"], [1]),
    ({"$ref": "#/definitions/Pair/items/1"}, [1], ["a"]),
    ({"$ref": "#/nowhere", "type": "integer"}, [1], ["a"]),
    ({"minimum": 0, "exclusiveMinimum": True, "maximum": 5, "exclusiveMaximum": False}, [1, 5], [0, 6]),
    ({"exclusiveMinimum": True}, [0, 1], []),
    ({"items": [TEXT, NUMBER], "additionalItems": False}, [["a", 1]], [[1, "a"], ["a", 1, 2]]),
    ({"dependencies": {"a": ["b"], "c": {"required": ["d"]}}}, [{"a": 1, "b": 2}], [{"a": 1}, {"c": 1}]),
    ({"properties": {"a": {"required": True}, "b": {"required": False}}}, [{"a": 1}], [{"b": 1}]),
    ({"type": "object", "required": None, "properties": None, "additionalProperties": None}, [{"a": 1}], [1]),
    ({"type": None, "enum": None, "description": None, "anyOf": [TEXT]}, ["a"], [1]),
    ({"type": "object", "properties": [], "required": ["a", "a"]}, [{"a": 1}], [{}]),
    ({"type": "STRING", "enum": []}, ["a"], [1]),
    ({"type": ["int", None]}, [1, None], ["a"]),
    ({"type": "any"}, [1, "a", None], []),
    ({"type": "uuid", "minLength": 2, "maxLength": "9"}, ["a" * 10], ["a"]),
    ({"type": "array", "enum": ["a", "b"]}, [["a"]], ["a"]),
    ({"multipleOf": 0.01}, [19.99, 0.07, 10**400], [0.005]),
    (BY_KIND, [{"kind": "csv", "separator": ";"}], [{"kind": "csv", "separator": 1}]),
    ({"not": ODD}, ["x"], []),
    ({"not": {"$ref": "#/definitions/Odd"}}, ["x"], []),
    ({"not": {"const": "x"}}, ["y"], ["x"]),
    ({"oneOf": [TEXT | ODD, TEXT | {"maxLength": 1}]}, ["x"], [1]),
    ({"oneOf": [TEXT | {"format": "date"}, TEXT | {"format": "time"}]}, ["2031-03-04"], [1]),
    ({"oneOf": [{"required": ["a"]}, {"required": ["b"]}]}, [{"a": 1}], [{"a": 1, "b": 2}]),
    ({"if": ODD, "then": {"const": "a.b"}, "else": {"maxLength": 1}}, ["a.b", "x"], ["xy"]),
    ({"patternProperties": {r"\Qa\E": TEXT}, "additionalProperties": False}, [{"a": "x"}], []),
    ({"pattern": r"^[\u{20}-\u{7e}]+$"}, ["Spare keys"], ["é"]),
    ({"pattern": r"^(?<quote>['x])[^]*\k<quote>\cI?$"}, ["xa\nx\t"], ["xa'"]),
    ({"pattern": r"^\uD83D\uDE00[\w-.]+[]?$"}, ["😀a-."], ["😀!"]),
    ({"pattern": r"^/users/{id}$"}, ["/users/{id}"], ["/people"]),
    ({"pattern": r"^[\W]\W$"}, ["éé", "!!"], ["aa"]),
    ({"pattern": r"^\w+\Z"}, ["é"], ["!"]),
    ({"pattern": "/^[a-z]+$/i"}, ["Abc"], ["1"]),
    ({"pattern": r"^[\p{L}--[a-z]]+$"}, ["AB"], ["1"]),
]


@pytest.mark.parametrize(("schema", "allowed", "refused"), RULES, ids=[str(rule[0])[:50] for rule in RULES])
def test_each_dialect_means_what_its_writer_meant(schema, allowed, refused):
    root = {
        "properties": {"p": schema},
        "components": {"schemas": {"N": NUMBER, "OrNull": NUMBER | {"nullable": True}}},
        "definitions": {"Text": TEXT | {"$anchor": "text"}},
    }
    for name, definition in {"Pair": {"items": [TEXT, NUMBER]}, "Odd": ODD}.items():
        root["definitions"] |= {name: definition} if name in str(schema) else {}
    for tool in (Tool("t", "", root), *read_tools([{"name": "t", "parameters": root}], "here")):
        assert [value for value in allowed + refused if not find_violations(tool, {"p": value})] == allowed


def test_a_declared_draft_is_followed_and_shown_as_written():
    properties = {"a": {"minimum": 0, "exclusiveMinimum": True}, "b": {"$ref": "#/properties/a", "type": "string"}}
    schema = {"$schema": DRAFT_4, "properties": properties}
    assert mend_schema(schema) == (schema, [])
    assert [violation.path for violation in find_violations(Tool("t", "", schema), {"a": 0, "b": 1})] == [("a",)]


def test_a_valid_schema_is_left_alone():
    odd = {"nullable": True, "default": None, "pattern": r"\u{20}", "x-own": None, "examples": [{"type": "dict"}]}
    schema = {"type": "object", "properties": {"a": TEXT | odd, "type": {"$ref": "#/nowhere"}}, "allOf": [BY_KIND]}
    assert mend_schema(schema) == (schema, [])


def test_shapes_know_nullable_and_conditional_arguments():
    shape = Shape.of(
        {
            "properties": {"owner": TEXT | {"nullable": True}},
            "allOf": [BY_KIND],
            "dependentSchemas": {"owner": {"properties": {"team": TEXT}}},
        }
    )
    assert set(shape.keys) == {"owner", "separator", "team"}
    assert shape.at("owner").types == {"string", "null"}


KEYWORDS = """type properties required items additionalItems prefixItems enum const anyOf oneOf allOf not if then else
minimum exclusiveMinimum multipleOf minLength pattern patternProperties additionalProperties dependencies nullable $ref
$defs description contains maxContains unevaluatedProperties dependentRequired a"""
ATOMS = st.sampled_from([True, False, None, -1, 2, 0.5, "string", "a", "(", "#", "#/properties/a", [], ["a", "a"]])
SCHEMAS = st.dictionaries(
    st.sampled_from(KEYWORDS.split()),
    st.recursive(
        ATOMS,
        lambda inner: (
            st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYWORDS.split()), inner, max_size=3)
        ),
        max_leaves=6,
    ),
    max_size=4,
)


@settings(max_examples=100)
@given(SCHEMAS)
def test_any_schema_becomes_a_valid_one(schema):
    mended, _ = mend_schema(schema)
    Draft202012Validator.check_schema(mended)
    Draft202012Validator.check_schema(standard_schema(schema))
    assert mend_schema(mended) == (mended, [])
