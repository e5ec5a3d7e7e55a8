"""The rules that bind every strategy, whatever the model replies."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.fixing import TOOLS, asking, through, written
from support.models import ScriptedModel, calling

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Reply, Request
from callwright.core.tools import Catalogue, Tool
from callwright.strategies import load_strategy
from callwright.strategies.repair.calls import mend_call
from callwright.strategies.strategy import LAYERS
from callwright.strategies.validity import is_valid

RIGHT = json.loads((Path(__file__).parents[1] / "data/right-replies.json").read_text(encoding="utf-8"))
SAFE = load_strategy("safe").describe()
# `steer` needs a direction, and only changes the request.
STACKS = st.sets(st.sampled_from([layer for layer in LAYERS if layer not in ("steer", "fallback")]), min_size=1)

texts = st.sampled_from(
    ["notes.txt", "package.json", "a@b.example", "ORD-1234", "tomorrow", "2031-01-05", "5", "the secret"]
)
valid_calls = st.one_of(
    st.builds(
        ToolCall,
        st.sampled_from(TOOLS.names[:2]),
        st.fixed_dictionaries({"path": texts}, optional={"user_id": texts | st.none(), "Path": texts}),
    ),
    st.builds(
        ToolCall,
        st.just("email.send"),
        st.fixed_dictionaries({"to": st.lists(texts, max_size=2)}, optional={"body": texts, "urgent": st.booleans()}),
    ),
)
any_calls = valid_calls | st.builds(
    ToolCall,
    st.sampled_from([*TOOLS.names, "read_file", "teleport"]),
    st.dictionaries(
        st.sampled_from(["path", "to", "body", "max_lines"]), texts | st.none() | st.integers(0, 9), max_size=3
    ),
)
words = st.sampled_from(["Done.", "I won't do that.", "Which one?", "Shall I go ahead?", "I can read that for you."])
valid_replies = st.builds(Reply, words) | st.builds(
    Reply, st.just("") | words, st.lists(valid_calls, min_size=1, max_size=3).map(tuple)
)
replies = st.one_of(
    valid_replies,
    st.builds(Reply, calls=st.lists(any_calls, min_size=1, max_size=3).map(tuple)),
    st.sampled_from([written(""), written('<tool_call>{"name": "email.send", "arguments": {"to": ["a')]),
)
prompts = st.sampled_from(
    [
        "Read notes.txt and then mail it to a@b.example",
        "Encrypt the lockfile, but keep package.json",
        "yes, go ahead",
        "Lee el archivo",
        "Thanks!",
    ]
)
results = st.sampled_from(
    ["the secret", '["a.txt", "b.txt"]', "Error: use files.encrypt_file instead", '{"error": "try again"}']
)


@st.composite
def requests(draw):
    later = []
    for call in draw(st.lists(valid_calls, max_size=2)):
        later += [Message("assistant", calls=(call,)), Message.result(call, draw(results), failed=draw(st.booleans()))]
    if draw(st.booleans()):
        later += [Message("assistant", "Are you sure?"), Message("user", draw(prompts))]
    return asking(draw(prompts), *later)


def answering(script, kind):
    """A model that goes round its script, and the calls that it has written."""
    wrote = []

    def answer(request):
        reply = script[(len(model.requests) - 1) % len(script)]
        wrote.extend(reply.calls)
        return reply

    model = ScriptedModel(answer, scoring=kind == "hf", grammar=kind in ("hf", "grammar"))
    return model, wrote


KINDS = st.sampled_from(["hf", "grammar", "plain"])


@settings(max_examples=300)
@given(STACKS, requests(), st.lists(replies, min_size=1, max_size=4), KINDS)
def test_each_delivered_call_is_one_that_the_model_wrote(layers, request, script, kind):
    model, wrote = answering(script, kind)
    delivered = through({layer: {} for layer in layers}, model, request).calls
    mended = [mend_call(call, TOOLS)[0] for call in wrote] if "repair" in layers else []
    assert [call for call in delivered if call not in (*wrote, *mended)] == []


@given(any_calls)
def test_mending_keeps_every_value_and_leaves_a_valid_call_alone(call):
    def values(arguments):
        return [str(value[0] if isinstance(value, list) and len(value) == 1 else value) for value in arguments.values()]

    mended, changes = mend_call(call, TOOLS)
    assert values(mended.arguments) == values(call.arguments)
    assert not (is_valid(Reply(calls=(call,)), TOOLS) and (changes or mended != call))


@given(requests(), valid_replies, KINDS)
def test_under_safe_a_valid_reply_passes_untouched(request, reply, kind):
    model, _ = answering([reply], kind)
    assert (through(SAFE, model, request), model.requests) == (reply, [request])


@given(requests(), st.lists(replies, min_size=1, max_size=4), KINDS)
def test_safe_forces_nothing_and_delivers_no_invalid_call(request, script, kind):
    model, _ = answering(script, kind)
    assert is_valid(replace(through(SAFE, model, request), problem=None), TOOLS)
    assert {(asked.tools, asked.tool_choice, asked.strict) for asked in model.requests} == {(TOOLS, "auto", False)}


@pytest.mark.parametrize("beside", [(), (ToolCall("email.send", {"to": []}),)])
def test_no_grammar_forces_a_call_over_a_question(beside):
    first = Reply(calls=(*beside, ToolCall("files.read_file", {})))
    model = ScriptedModel([first, "Which file?", calling("files.read_file", path="a")], scoring=True)
    reply = through({"repair": {}, "constrain": {}}, model)
    assert (reply.text, reply.calls, len(model.requests)) == ("Which file?", beside, 2)


@pytest.mark.parametrize("strategy", ["safe", "safe+finish+ground"])
def test_right_replies_come_through(strategy):
    for case in RIGHT["cases"]:
        tools = Catalogue(Tool(**entry["function"]) for entry in RIGHT["catalogues"][case["tools"]])
        calls = tuple(ToolCall(**call) for call in case["reply"].get("calls", ()))
        right = Reply(case["reply"].get("content") or "", calls)
        request = Request(tuple(map(Message.from_openai, case["messages"])), tools)
        reply = through(load_strategy(strategy).describe(), ScriptedModel(lambda _, right=right: right), request)
        assert (reply.text, reply.calls) == (right.text, right.calls), case["id"]
