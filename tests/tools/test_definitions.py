import asyncio
import json
from pathlib import Path

import pytest
from support.project import serving, write_cases
from support.server import MockServer

from callwright.core.errors import InputError
from callwright.core.limits import MAX_TOOLS
from callwright.core.tools import Tool
from callwright.files.data import Document
from callwright.measure.store.snapshot import load_run_cases
from callwright.tools import load_catalogue, read_tools
from callwright.tools.definitions import read_tool_document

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
        (parameter({"type": "string", "required": "p"}), "'required' is a list of names"),
        (parameter({"pattern": "("}), "not a regular expression"),
        (parameter({"minLength": -1}), "'minLength' is a whole number"),
        (parameter("string"), "properties.p: give a schema"),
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
        read_tool_document(Document("here", data))


def test_a_file_without_tools_is_refused(tmp_path):
    (tmp_path / "none.json").write_text("[]")
    with pytest.raises(InputError, match="no tools"):
        asyncio.run(load_catalogue(["none.json"], tmp_path))


def test_a_programs_mistake_is_mended_with_a_warning(caplog):
    (tool,) = read_tools(parameter({"type": "str", "minLength": -1}), "here")
    assert tool.parameters["properties"] == {"p": {"type": "string"}}
    assert "Tool 'a' is used with a mended schema. parameters.properties.p.type: 'str'" in caplog.text


def test_annotations_survive_a_stored_run(cli):
    listing = {"tools": [{"name": "read", "inputSchema": {"required": None}, "annotations": {"readOnlyHint": True}}]}
    Path("listing.json").write_text(json.dumps(listing))
    with MockServer(serving()) as server:
        cli("run", write_cases(1), "--tools", "listing.json", "--model", server.spec(), "--out", "run")
        assert "readOnlyHint" not in json.dumps(server.requests[-1].body)
    assert load_run_cases("run")[0].tools["read"].annotations == {"readOnlyHint": True}
