from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.fixing import TOOLS, actions, asking, roles, through, written
from support.models import ScriptedModel, calling
from support.server import MockServer, Response, completion

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Reply, Usage
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.repair.calls import mend_call
from callwright.strategies.repair.names import meant_name
from callwright.strategies.repair.syntax import mend_syntax

REPAIR = {"repair": {}}
READ = ToolCall("files.read_file", {"path": "notes.txt"})
READING = calling(READ.name, **READ.arguments)
HEAD = '<tool_call>{"name": "files.read_file", "arguments": '
SENT = ToolCall("email.send", {"to": ["a@b.example"]})


@pytest.mark.parametrize(
    "text",
    [
        HEAD + '{"path": "notes.txt"}</tool_call>',
        HEAD + '{"path": "notes.txt"}}}</tool_call>',
        HEAD + '{path: "notes.txt"}}</tool_call>',
        '<tool_call>{"name": "files.read_file" "arguments": {"path": "notes.txt"}}</tool_call>',
        '[TOOL_CALLS]files.read_file[ARGS]{"path": "notes.txt"',
        '<|tool_call_start|>[files.read_file(path="notes.txt"]<|tool_call_end|>',
    ],
)
def test_syntax_is_mended_without_a_request(text):
    assert written(text).problem == "malformed"
    reply = through(REPAIR, ScriptedModel([written(text)]))
    assert (reply.calls, reply.problem, actions(reply)) == ((READ,), None, ["mended"])
    assert reply.raw["content"] == text


@pytest.mark.parametrize("rest", ['{"path": "notes.t', '{"path": }}</tool_call>', '{"path": "a", ', '{"path": ...}}'])
def test_what_is_missing_is_not_made_up(rest):
    assert mend_syntax(written(HEAD + rest), asking()) is None


@given(st.integers(0, 60), st.text("{}[]\",:\\'x ", max_size=3), st.integers(0, 3))
def test_a_damaged_call_keeps_its_letters_or_stays_broken(place, added, dropped):
    whole = '{"path": "notes", "max_lines": 12}}</tool_call>'
    text = HEAD + whole[:place] + added + whole[place + dropped :]
    if written(text).problem == "malformed" and (mended := mend_syntax(written(text), asking())):
        letters = iter(text)
        assert all(letter in letters for letter in filter(str.isalnum, str(mended.calls[0].arguments)))


def test_a_cut_off_call_is_left_alone():
    cut = written(HEAD + '{"path": "notes.txt"', "length")
    assert through(REPAIR, ScriptedModel([cut])) == cut


def test_mended_calls_keep_their_order():
    text = (
        HEAD + '{"path": "notes.txt"}</tool_call><tool_call>{"name": "email.send", "arguments": {"to": "a@b.example"}}'
    )
    assert through(REPAIR, ScriptedModel([written(text)])).calls == (READ, SENT)


def test_native_arguments_are_mended_under_safe_names():
    with MockServer([completion(calls=[("files_read_file", "{path: 'notes.txt',")]), "Sorry."]) as server:
        assert through(REPAIR, server.spec()).problem == "malformed"
    with MockServer([completion(calls=[("files_read_file", "{path: 'notes.txt'")])]) as server:
        assert (through(REPAIR, server.spec()).calls, len(server.requests)) == ((READ,), 1)


@pytest.mark.parametrize(
    ("given", "mended"),
    [
        ({"urgent": "true"}, {"urgent": True}),
        ({"body": 5}, {"body": "5"}),
        ({"body": 5, "mood": "calm", "Urgent": "no"}, {"body": "5", "mood": "calm", "Urgent": "no"}),
        ({"priority": "Very High"}, {"priority": "very_high"}),
        ({"to": '["c"]'}, {"to": ["c"]}),
        ({"to": "c"}, {"to": ["c"]}),
    ],
)
def test_arguments_are_mended(given, mended):
    reply = through(REPAIR, ScriptedModel([calling(SENT.name, **SENT.arguments | given)]))
    assert (reply.calls[0].arguments, actions(reply)) == (SENT.arguments | mended, ["mended"])


def test_what_a_schema_allows_stays():
    properties = {"note": {"type": ["string", "null"]}, "extra": {"type": "object"}}
    tools = Catalogue([Tool("t", "", {"properties": properties, "additionalProperties": True})])
    call = ToolCall("t", {"note": None, "extra": {"a": "1"}, "more": 1})
    assert mend_call(call, tools) == (call, [])


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("files_read_file", "files.read_file"),
        ("readFile", "files.read_file"),
        ("functions.files.read_file", "files.read_file"),
        ("backup.read_file", None),
        ("files.read_files", "files.read_file"),
        ("files.encrpyt_file", "files.encrypt_file"),
        ("files.encrpt_file", "files.encrypt_file"),
        ("files.decrypt_file", None),
        ("sms.send", None),
        ("set_time", None),
        ("search", None),
        ("", None),
    ],
)
def test_only_unambiguous_names_are_mended(name, meant):
    assert meant_name(name, [*TOOLS.names, "get_time", "web.search", "mail.search"]) == meant


def test_a_retry_shows_the_error_and_keeps_good_calls():
    first = Reply(calls=(ToolCall("files.read_file", {}), SENT), usage=Usage(10, 5))
    model = ScriptedModel([first, replace(READING, usage=Usage(20, 5))])
    reply = through(REPAIR, model)
    assert (reply.calls, reply.usage, actions(reply)) == ((READ, SENT), Usage(30, 10), ["retried"])
    _, call, result = model.requests[1].messages
    assert (call.calls[0].id, len(call.calls)) == (result.call_id, 1)
    assert "'path' is a required property" in result.content


def test_retries_are_bounded_and_the_first_reply_stands():
    model = ScriptedModel(lambda request: calling("teleport", turn=len(request.messages)))
    reply = through({"repair": {"retries": 3}}, model)
    assert (len(model.requests), reply.calls[0].arguments, actions(reply)[-1]) == (4, {"turn": 1}, "gave_up")


def test_a_broken_call_does_not_become_an_abstention():
    model = ScriptedModel([written(HEAD + '{"path": "no'), "Sorry about that."])
    reply = through(REPAIR, model)
    assert (reply.problem, reply.text, reply.withheld) == ("malformed", "Sorry about that.", True)
    assert roles(model.requests[1]) == ["user", "assistant", "user"]


def test_only_a_refused_follow_up_is_forgiven():
    with MockServer([completion(calls=[("teleport", {})]), Response({"error": "roles must alternate"}, 400)]) as server:
        assert actions(through(REPAIR, server.spec())) == ["retried", "was_refused", "gave_up"]
    with pytest.raises(ModelError):
        through(REPAIR, ScriptedModel([calling("teleport"), ModelError("timeout", "Too slow.")]))


def test_mending_comes_before_holding_back():
    reply = through({**REPAIR, "constrain": {}}, ScriptedModel([calling("read_file", path="notes.txt")]))
    assert (reply.calls, reply.problem) == ((READ,), None)
    reply = through({**REPAIR, "constrain": {}}, ScriptedModel(lambda _: calling("teleport")))
    assert (reply.calls, reply.problem) == ((), "malformed")


def test_an_empty_reply_is_nudged_once_with_alternating_roles():
    after_result = asking("Read it", Message("assistant", calls=(READ,)), Message.result(READ, "x"))
    model = ScriptedModel([written(""), "It says x."])
    assert through(REPAIR, model, after_result).text == "It says x."
    assert roles(model.requests[1])[-3:] == ["tool", "assistant", "user"]
    model = ScriptedModel(lambda _: written(""))
    assert (through(REPAIR, model).problem, [roles(r) for r in model.requests]) == ("empty", [["user"], ["user"]])


CLOSED = {"properties": {"version": {"type": "string"}, "user_id": {"type": "string"}}, "additionalProperties": False}


@pytest.mark.parametrize("arguments", [{"owner": "bo"}, {"user_id": None}, {"version": 1.10}])
def test_what_would_lose_a_value_is_left_to_the_model(arguments):
    call = ToolCall("t", arguments)
    assert mend_call(call, Catalogue([Tool("t", "", CLOSED)])) == (call, [])


def test_a_refused_or_missing_key_is_respelt():
    assert mend_call(ToolCall("t", {"userId": "7"}), Catalogue([Tool("t", "", CLOSED)]))[0].arguments == {
        "user_id": "7"
    }
    assert mend_call(ToolCall(READ.name, {"Path": "notes.txt"}), TOOLS)[0] == READ


def test_a_retry_cannot_repeat_a_good_call_in_other_words():
    first = Reply(calls=(SENT, ToolCall(READ.name, {})))
    again = Reply(calls=(replace(SENT, arguments=SENT.arguments | {"body": "Hi"}), READ))
    assert through({**REPAIR, "constrain": {}}, ScriptedModel([first, again])).calls == (SENT,)
