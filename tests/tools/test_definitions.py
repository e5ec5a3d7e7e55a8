import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from callwright.core.errors import InputError
from callwright.core.limits import MAX_TOOLS
from callwright.core.tools import Tool
from callwright.tools import load_catalogue, read_tools, schemas

SCHEMA = {
    "type": "object",
    "properties": {
        "tree": {"$ref": "#/$defs/Node"},
        "size": {"oneOf": [{"type": ["integer", "null"]}, {"enum": ["big", "1"]}]},
        "type": {"type": "string", "pattern": r"^\p{L}+$"},
    },
    "$defs": {"Node": {"type": "object", "properties": {"below": {"items": {"$ref": "#/$defs/Node"}}}}},
}
NAMED = {"name": "a.b", "description": "Does it"}


@pytest.mark.parametrize(
    "data",
    [
        [{"type": "function", "function": NAMED | {"parameters": SCHEMA, "strict": True}}],
        [NAMED | {"type": "function", "parameters": SCHEMA}],
        {"tools": [NAMED | {"input_schema": SCHEMA, "cache_control": {}}]},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [NAMED | {"inputSchema": SCHEMA, "outputSchema": {}}]}},
        NAMED | {"parameters": SCHEMA},
    ],
)
@pytest.mark.parametrize("name", ["tools.json", "tools.yaml"])
def test_every_shape_gives_the_same_tool(tmp_path, data, name):
    (tmp_path / name).write_text(json.dumps(data))
    assert list(asyncio.run(load_catalogue([name], tmp_path))) == [Tool("a.b", "Does it", SCHEMA)]


def test_yaml_values_follow_their_place(tmp_path):
    (tmp_path / "tools.yaml").write_text("""
- name: 404
  parameters:
    additionalProperties: no
    required: [on, 1]
    properties:
      on: {type: [string, null], enum: [no, 1.10, 2, null], description: 1.10}
      1: {type: number, default: 1.50, maximum: 1e3}
      list: {type: array, items: {type: string}, default: [007, 8]}
""")
    assert asyncio.run(load_catalogue(["tools.yaml"], tmp_path))["404"].parameters == {
        "additionalProperties": False,
        "required": ["on", "1"],
        "properties": {
            "on": {"type": ["string", "null"], "enum": ["no", "1.10", "2", None], "description": "1.10"},
            "1": {"type": "number", "default": 1.5, "maximum": 1000},
            "list": {"type": "array", "items": {"type": "string"}, "default": ["007", "8"]},
        },
    }


def parameter(schema):
    return [{"name": "a", "parameters": {"type": "object", "properties": {"p": schema}}}]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (parameter({"type": "str"}), "tool 'a', parameters.properties.p.type: .* Did you mean 'string'"),
        (parameter({"type": "string", "required": True}), "'required' is a list of names"),
        (parameter({"pattern": "("}), "not a regular expression"),
        (parameter({"minLength": -1}), "minLength: -1 is less than"),
        (parameter("string"), "properties.p: 'string' is not of type"),
        ([{"name": "a", "parameters": {"type": "array"}}], "must be 'object'"),
        ([{"name": "a", "parameters": {"path": {"type": "string"}}}], "under 'properties'"),
        ([{"name": "a", "paramters": {}}], "Did you mean 'parameters'"),
        ([{"name": "a", "args": {}}], "Did you mean 'parameters'"),
        ([{"name": "a"}, {"name": "a"}], "repeated"),
        ([{"name": "a"}, {"description": "b"}], "tool 2: the tool needs a 'name'"),
        (["a"], "a tool is a mapping"),
        ({"tool": []}, "Did you mean 'tools'"),
        ([{}] * (MAX_TOOLS + 1), "more than the limit"),
    ],
)
def test_bad_definitions_are_refused(data, message):
    with pytest.raises(InputError, match=f"^here.*{message}"):
        read_tools(data, "here")


def test_a_file_without_tools_is_refused(tmp_path):
    (tmp_path / "none.json").write_text("[]")
    with pytest.raises(InputError, match="no tools"):
        asyncio.run(load_catalogue(["none.json"], tmp_path))


@given(
    st.recursive(
        st.sampled_from([True, None, -1, 2, 0.5, "string", "x", [], ["a", "a"], ["a"]]),
        lambda inner: (
            st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(list(schemas._PLAIN)), inner, max_size=2)
        ),
    )
)
def test_the_quick_check_passes_only_valid_schemas(schema):
    metaschema = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    assert not schemas._is_plainly_valid(schema) or metaschema.is_valid(schema)
