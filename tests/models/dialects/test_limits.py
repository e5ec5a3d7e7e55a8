import pytest
from support.replies import TOOLS, read

from callwright.core.limits import MAX_REPLY_BYTES, MAX_REPLY_MARKERS
from callwright.models.dialects import read_reply, scan

CALL = '<tool_call>{"name": "files.read", "arguments": {"path": "a"}}</tool_call>'


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(scan, "MAX_REPLY_MARKERS", 100)
    monkeypatch.setattr(scan, "MAX_REPLY_VALUES", 200)


@pytest.mark.parametrize(
    ("head", "unit", "what"),
    [
        ("", '{"', "markers"),
        ("", "[g(", "markers"),
        ("[", "files.read(),", "markers"),
        ("[", "files.read(1),", "markers"),
        ('{"a": [', "1,", "values"),
    ],
)
def test_reading_ends_at_a_limit_and_keeps_the_calls_before_it(low_limits, head, unit, what):
    text = f"{CALL}\n{head}{unit * (MAX_REPLY_BYTES // 100)}"
    reply = read(text)
    assert (reply.problem, reply.calls[0].arguments) == ("malformed", {"path": "a"})
    assert "more than the limit" in reply.detail and reply.detail.endswith(what)
    assert read(text, "length").problem == "truncated"


def test_native_calls_meet_the_same_limits(low_limits):
    call = {"function": {"name": "files.read", "arguments": {"path": [[1]] * 200}}}
    assert read_reply({"tool_calls": [call]}, "stop", TOOLS).detail.endswith("limit of 200 values")
    assert "calls and markers" in read_reply({"tool_calls": [call] * (MAX_REPLY_MARKERS + 1)}, "stop", TOOLS).detail


def test_a_model_that_repeats_a_call_for_40000_tokens_is_within_the_limits():
    reply = read(CALL * 2000)
    assert (len(reply.calls), reply.problem) == (2000, None)
