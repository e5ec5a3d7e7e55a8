import asyncio
import json
from collections import Counter

import pytest
from jsonschema import validate
from support.models import ScriptedModel
from support.replies import TOOLS

from callwright.core.errors import ModelError
from callwright.core.tools import Tool
from callwright.diagnose.drafting.prompts import EXAMPLE_TEXTS, request_schema
from callwright.diagnose.drafting.requests import ROUNDS, write_requests
from callwright.diagnose.drafting.vetting import echoes_description, repeats_name, stated
from callwright.diagnose.drafting.writer import DraftedRequest, Writer, examples_in

READ = TOOLS["files.read"]


async def example_requests(model, tool, count):
    writer = Writer(model)
    examples = await write_requests(writer, tool, count, Counter(), lambda *_: True)
    writer.raise_if_never_answered()
    return [example.prompt for example in examples]


def answer(request, **arguments):
    return json.dumps({"arguments": arguments, "request": request})


def test_keeps_the_fair_requests_and_counts_the_rest():
    model = ScriptedModel(
        [
            answer("Show me that document", path="unsaid.txt"),
            answer("What does a.txt say?", path="a.txt", max_lines=40),
            answer("what does A.txt say", path="A.txt"),
            answer("Run files.read on b.txt", path="b.txt"),
            answer("Open c.txt at line 5", path="c.txt", start_line="5"),
            answer("Open d.txt quickly", path="d.txt", speed="quickly"),
            answer(EXAMPLE_TEXTS[0], path="tomatoes"),
            answer("I need the first 5 lines of e.txt", path="e.txt", max_lines=5),
            answer("Burn f.txt", path="f.txt"),
        ]
    )
    dropped = Counter()
    assert asyncio.run(write_requests(Writer(model), READ, 4, dropped, lambda prompt, _: "Burn" not in prompt)) == [
        DraftedRequest("Show me that document", {}, {"path": "unsaid.txt"}),
        DraftedRequest("What does a.txt say?", {"path": "a.txt"}),
        DraftedRequest("I need the first 5 lines of e.txt", {"path": "e.txt", "max_lines": 5}),
    ]
    assert dropped == {
        "duplicate": 1,
        "repeated the tool's name": 1,
        "broke the schema": 2,
        "unusable": 1,
        "fit another tool": 1,
    }


def test_rubbish_gives_no_requests_after_a_bounded_number_of_tries():
    model = ScriptedModel(lambda request: '{"request": "unfinished')
    assert asyncio.run(example_requests(model, READ, 2)) == []
    assert len({request.sampling.seed for request in model.requests}) == len(model.requests) == 2 * ROUNDS
    assert all(request.schema is None and not request.tools for request in model.requests)


def test_a_schema_that_the_server_refuses_is_left_out():
    refusal = ModelError("bad_request", "No such grammar.")
    model = ScriptedModel(lambda request: refusal if request.schema else "What is in a.txt?", grammar=True)
    assert asyncio.run(example_requests(model, READ, 1)) == ["What is in a.txt?"]
    assert [bool(request.schema) for request in model.requests] == [True, False]


def test_one_failed_request_is_survived_but_not_all():
    slow = ModelError("timeout", "Too slow.")
    assert asyncio.run(example_requests(ScriptedModel([slow, "What is in a.txt?"]), READ, 1)) == ["What is in a.txt?"]
    with pytest.raises(ModelError, match="Too slow"):
        asyncio.run(example_requests(ScriptedModel(lambda request: slow), READ, 1))


@pytest.mark.parametrize(
    "text",
    [
        'Sure!\n```json\n{"request": "Open it"}\n```',
        'Here: {"prompt": "Open it", "arguments": 3}. Enjoy.',
        '{"cases": [{"prompt": "Open it"}]}',
        '["Open it"]',
        'Some requests:\n1. "Open it"',
    ],
)
def test_answers_are_read_in_the_shapes_that_models_give(text):
    assert examples_in(text) == [DraftedRequest("Open it")]


@pytest.mark.parametrize(
    ("prompt", "name", "repeats"),
    [
        ("Use git_status on /repo", "git_status", True),
        ("Please run the git status tool", "git_status", True),
        ("Create event", "createEvent", True),
        ("What is the git status of /repo?", "git_status", False),
        ("Search for otters", "search", False),
    ],
)
def test_a_request_must_say_more_than_the_name(prompt, name, repeats):
    assert repeats_name(prompt, Tool(name)) == repeats


def test_only_stated_values_are_expected():
    arguments = {"room": "den", "celsius": 20.0, "limit": 2, "eco": True, "tags": ["den", "x"], "part": "de", "e": ""}
    assert stated(arguments, "Make the den 20 degrees") == {"room": "den", "celsius": 20.0}


def test_references_still_resolve_in_the_answers_schema():
    parameters = {"properties": {"at": {"$ref": "#/$defs/place"}}, "$defs": {"place": {"enum": ["home"]}}}
    schema = request_schema(Tool("go", "", parameters))
    validate({"arguments": {"at": "home"}, "request": "Go home"}, schema)
    assert "$defs" in parameters


def test_a_request_that_copies_the_description_is_dropped():
    tool = Tool("tree", "Get a recursive tree view of files and directories.")
    assert [
        echoes_description(prompt, tool) for prompt in ("Give me a recursive tree view of src", "Show src as a tree")
    ] == [True, False]
