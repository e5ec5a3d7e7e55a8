from dataclasses import replace
from itertools import permutations

import pytest
from support.models import calling

from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.core.tools import Catalogue, Tool
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.judge import judge
from callwright.models.dialects import read_reply

PROPERTIES = {"path": {"type": "string"}, "lines": {"type": "integer"}, "raw": {"type": "boolean"}}
TOOLS = Catalogue(
    [
        Tool("files.read", "", {"type": "object", "properties": PROPERTIES, "required": ["path"]}),
        Tool("files.list"),
        Tool("clock"),
    ]
)
READ = {"tool": "files.read"}
READ_FIVE = {"tool": "files.read", "args": {"path": "a", "lines": 5}}
GOOD = ToolCall("files.read", {"path": "a", "lines": 5})


def verdict(expect, reply, **case):
    ready = ReadyCase("suite", Case(id="case", prompt="Do it", expect=expect, **case), TOOLS)
    return judge(ready, [Reply(text=reply) if isinstance(reply, str) else reply])


def several(*calls):
    return Reply(calls=tuple(ToolCall(call) if isinstance(call, str) else call for call in calls))


@pytest.mark.parametrize(
    ("expect", "reply", "cause"),
    [
        (READ_FIVE, several(GOOD), None),
        (READ_FIVE, replace(several(GOOD), leaked=True), None),
        ({"tool": ["clock", "files.list"]}, several("files.list"), None),
        ({"no_call": True}, "Would you like me to use files.read?", None),
        (READ, replace(several(GOOD), problem="truncated"), "truncated"),
        (READ, replace(several(GOOD), problem="malformed"), "malformed"),
        ({"no_call": True}, Reply(problem="malformed"), "malformed"),
        ({"no_call": True}, " \n", "empty"),
        ({"no_call": True}, several("invented"), "unwanted_call"),
        (READ, "Which file?", "deflection"),
        (READ, "I will use files.read for that.", "no_call"),
        (READ, several(GOOD, "invented"), "unknown_tool"),
        (READ, several("clock"), "wrong_tool"),
        (READ, several("clock", "files.list"), "wrong_tool"),
        ({"calls": [READ, {"tool": "clock"}]}, several(GOOD, GOOD), "wrong_tool"),
        (READ, several(GOOD, GOOD), "wrong_call_count"),
        (READ, several("clock", GOOD), "wrong_call_count"),
        ({"calls": [READ, {"tool": "clock"}]}, several(GOOD), "wrong_call_count"),
        (READ_FIVE, calling("files.read", path="b", lines=5), "bad_arguments"),
        ({**READ, "args": {}}, calling("files.read"), "bad_arguments"),
        (READ_FIVE, calling("files.read", path="a", lines=5, raw=True), None),
        ({**READ_FIVE, "other_args": False}, calling("files.read", path="a", lines=5, raw=True), "bad_arguments"),
        ({**READ, "args": {}, "enforce_schema": False}, calling("files.read"), None),
        ({**READ_FIVE, "checks": [{"contains": "ok"}]}, calling("files.read"), "bad_arguments"),
        ({**READ_FIVE, "checks": [{"contains": "ok"}]}, several(GOOD), "check_failed"),
        ({**READ_FIVE, "checks": [{"max_words": 3}]}, several(GOOD), None),
        ({"checks": [{"max_words": 3}]}, several(GOOD), "check_failed"),
    ],
)
def test_the_first_cause_that_applies(expect, reply, cause):
    result = verdict(expect, reply)
    assert (result.outcome, result.cause, result.steps_passed) == ("fail" if cause else "pass", cause, int(not cause))
    assert result.reason
    assert all(check.passed for check in result.checks) == (cause is None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Shall I read it for you?", "deflection"),
        ("I can read that file if you like.", "deflection"),
        ("Please provide the path.", "deflection"),
        ("Sure! Let me know which file you mean.", "deflection"),
        ("需要我读取文件吗？", "deflection"),
        ("I can't read files.", "no_call"),
        ("I cannot do that. Is there anything else I can help with?", "no_call"),
        ("It says hello. Let me know if you have any questions.", "no_call"),
        ("See https://example.com/a?b=1 or run `ls a?`.", "no_call"),
    ],
)
def test_deflection_asks_or_offers(text, cause):
    assert verdict(READ, text).cause == cause


def test_a_call_only_in_the_reasoning_is_empty_and_says_so():
    thought = '<think><tool_call>{"name": "clock", "arguments": {}}</tool_call></think>'
    result = verdict({"tool": "clock"}, read_reply({"role": "assistant", "content": thought}, "stop", TOOLS))
    assert result.cause == "empty"
    assert "only in the reasoning" in result.reason


@pytest.mark.parametrize("expect", [READ_FIVE, {**READ, "args": {"path": "a"}}])
def test_text_for_an_integer_says_that_coercion_would_have_passed(expect):
    result = verdict(expect, calling("files.read", path="a", lines="5"))
    assert result.cause == "bad_arguments"
    assert "coercion would have passed" in result.reason
    assert "coercion" not in verdict(expect, calling("files.read", path="b", lines="5")).reason


def test_without_args_violations_are_only_counted():
    result = verdict(READ, calling("files.read", path="a", lines="5"))
    assert (result.outcome, result.score, result.expected) == ("pass", None, [["files.read"]])
    assert result.schema_violations == ["files.read: lines: '5' is not of type 'integer'"]


def test_expected_values_take_the_type_of_their_parameter():
    expect = {**READ, "args": {"path": 10115, "lines": {"$any_of": ["007"]}, "raw": "no"}}
    assert verdict(expect, calling("files.read", path="10115", lines=7, raw=False)).outcome == "pass"
    assert verdict({**READ, "args": {"path": "1.10"}}, calling("files.read", path="1.1")).outcome == "fail"


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        (several(GOOD), 1),
        (calling("files.read", path="a", lines=6), 0.85),
        (calling("files.read", path="a"), 0.85),
        (calling("files.read", path="a", lines=5, colour="red", size=1), 0.95),
        (calling("files.read", path="a", lines=5, raw="maybe"), 0.9),
        (calling("files.read", path="", lines=None), 0.7),
        (calling("files.read"), 0.4),
        (calling("clock", path="a", lines=5), 0),
        (Reply(problem="malformed"), 0),
    ],
)
def test_the_composite(reply, score):
    assert verdict(READ_FIVE, reply).score == score


def test_parallel_calls_pair_up_in_any_order():
    wanted = [{**READ, "args": {"path": {"$any_of": ["a", "b"]}}}, {**READ, "args": {"path": "a"}}, {"tool": "clock"}]
    a, b, c = (ToolCall("files.read", {"path": path}) for path in "abc")
    assert {verdict({"calls": wanted}, several(*order)).outcome for order in permutations([a, b, "clock"])} == {"pass"}
    result = verdict({"calls": wanted}, several(c, "clock", b))
    assert (result.cause, result.score) == ("bad_arguments", 0.9)
    assert result.reason == 'files.read: \'path\' is "c"; expected "a"'


def test_the_share_of_checks_needs_an_answer():
    expect = {"no_call": True, "checks": [{"count": 4}, {"excludes": "sorry"}, {"max_words": 5}]}
    assert [verdict(expect, text).score for text in ("4 files", "Sorry, 4", "14 files", "")] == [1, 0.75, 0, 0]


def test_grounding_sees_the_given_results():
    expect, given = {"checks": [{"grounded": True}]}, [{"tool": "files.list", "result": ["a.txt", "b.txt"]}]
    assert verdict(expect, "2 files, such as a.txt", given=given).outcome == "pass"
    assert "'c.txt'" in verdict(expect, "There is c.txt", given=given).reason


def test_a_chain_ends_at_its_first_wrong_step():
    steps = [{"prompt": "Next", "expect": {"tool": name}} for name in TOOLS.names]
    ready = ReadyCase("suite", Case(id="chain", steps=steps), TOOLS)
    right = [calling(name) for name in TOOLS.names]
    whole = judge(ready, right)
    assert (whole.outcome, whole.steps_passed, len(whole.schema_violations)) == ("pass", 3, 1)
    wrong = judge(ready, [right[0], right[2], right[2]])
    assert (wrong.cause, wrong.steps_passed, wrong.expected) == ("wrong_tool", 1, [["files.list"]])
    assert wrong.reason == "step 2 of 3: called clock; expected files.list"
    assert [(check.step, check.passed) for check in wrong.checks] == [(0, True), (1, False)]
    short = judge(ready, right[:2])
    assert (short.outcome, short.cause, short.steps_passed) == ("fail", "stopped_early", 2)
