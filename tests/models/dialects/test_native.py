import pytest
from support.server import completion

from callwright.core.tools import Catalogue, Tool
from callwright.models.dialects import read_reply

TOOLS = Catalogue([Tool("purge", "Deletes rows."), Tool("write", "Writes.", {"required": ["path", "text"]})])
WHOLE = ("write", {"path": "a", "text": "b"})


def read(calls, finish_reason):
    return read_reply(completion(calls=calls)["choices"][0]["message"], finish_reason, TOOLS)


@pytest.mark.parametrize("last", [("purge", {}), ("purge", ""), ("purge", "null"), ("write", {"path": "a"})])
def test_a_call_that_the_server_closed_at_the_token_limit_is_no_call(last):
    reply = read([WHOLE, last], "length")
    assert ([call.name for call in reply.calls], reply.problem) == (["write"], "truncated")
    assert "inside a call" in reply.detail
    assert read([last], "length").calls == ()


def test_a_call_without_arguments_stands_where_the_limit_did_not_fall_in_it():
    assert len(read([("purge", {}), WHOLE], "length").calls) == 2
    assert len(read([("purge", {})], "tool_calls").calls) == 1
