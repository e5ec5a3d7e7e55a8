import json

import pytest

from callwright.core.tools import Catalogue, Tool
from callwright.diagnose.linting import likely_confusions, lint, token_cost
from callwright.models.backends import parse_spec

PATH = {"type": "object", "properties": {"path": {"type": "string", "description": "Where"}}}
TOOLS = Catalogue(
    [
        Tool("read_file", "Read the text of a file.", PATH),
        Tool("send_email", "Send a message to someone."),
        Tool("readTextFile", "Read a text file from disk.", PATH),
    ]
)


def test_a_sound_catalogue_has_no_lints():
    assert lint(TOOLS) == []


def test_each_lint():
    properties = {
        "loose": {"description": "Anything"},
        "union": {"anyOf": [{"type": "string"}, {"type": "null"}]},
        "linked": {"$ref": "#/$defs/Row"},
        "lost": {"$ref": "#/$defs/Gone", "description": "Lost"},
    }
    row = {"type": "object", "description": "A row", "properties": {"cell": {}}}
    schema = {"properties": properties, "required": ["lose"], "$defs": {"Row": row}}
    tools = Catalogue([Tool("a.b", " ", schema), Tool("list_files", "Lists the files"), Tool("c", "lists the  files")])
    assert [(found.tool, found.rule, found.message.split(";")[-1]) for found in lint(tools)] == [
        ("a.b", "missing description", "The tool has no description. Say what it does, and when to use it."),
        ("a.b", "broken reference", "'#/$defs/Gone' is not within this schema, so that value goes unchecked."),
        ("a.b", "untyped parameter", "No type for loose, Row.cell."),
        ("a.b", "undescribed parameter", "No description for union."),
        ("a.b", "unknown required", "'lose' is required, but is not a parameter. Did you mean 'loose'?"),
        ("a.b", "rejected name", " it is sent to them as a_b."),
        ("list_files", "repeated description", "The description only repeats the name. Say when to use the tool."),
        ("c", "repeated description", "The description is the same as that of list_files. Say how they differ."),
    ]


def test_only_tools_that_read_alike_are_paired():
    (pair,) = likely_confusions(TOOLS)
    assert (pair.first, pair.second, pair.shared[:2]) == ("read_file", "readTextFile", ("file", "read"))


def test_an_estimate_says_that_it_is_one():
    cost = token_cost(TOOLS, parse_spec("ollama:llama3.2:3b"))
    assert (cost.counted, cost.context, list(cost.tokens)) == (False, None, TOOLS.names)
    assert 3 < len(json.dumps(TOOLS.to_openai())) / cost.total < 4.5


def test_a_local_tokenizer_counts(tmp_path):
    tokenizers = pytest.importorskip("tokenizers")
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    (tmp_path / "config.json").write_text('{"max_position_embeddings": 512}')
    cost = token_cost(TOOLS, parse_spec(f"hf:{tmp_path}"))
    assert (cost.counted, cost.context, cost.total) == (True, 512, len(json.dumps(TOOLS.to_openai()).split()))


def test_deprecated_and_destructive_tools_are_flagged():
    tools = [
        Tool("old", "Reads a file. DEPRECATED: use another."),
        Tool("audit", "Lists deprecated packages."),
        Tool("erase", "Removes a note for good.", annotations={"destructiveHint": True}),
    ]
    assert [(found.tool, found.rule) for found in lint(Catalogue(tools))] == [
        ("old", "deprecated"),
        ("erase", "destructive"),
    ]
