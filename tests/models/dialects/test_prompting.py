import pytest
from support.replies import TOOLS, read

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request
from callwright.models.dialects.prompting import in_prompt

CALLS = (ToolCall("files.read", {"path": 'é "a"'}, "1"), ToolCall("clock_now", {}, "2"))


@pytest.mark.parametrize("format", ["bracket", "json"])
def test_a_conversation_becomes_alternating_plain_text(format):
    messages = (
        Message("system", "Be brief."),
        Message("user", "Go"),
        Message("assistant", "Looking.", CALLS),
        Message.result(CALLS[0], "milk"),
        Message("tool", "09:00", call_id="2"),
        Message("user", "Thanks"),
    )
    request = in_prompt(Request(messages, TOOLS, tool_choice="required"), format)
    system, _, assistant, results = request.messages
    assert (len(request.tools), request.tool_choice, assistant.calls) == (0, "auto", ())
    assert system.content.startswith("Be brief.\n\n") and system.content.endswith("You must call a tool.")
    assert all(tool.name in system.content and tool.description in system.content for tool in TOOLS)
    assert read(assistant.content).calls == CALLS
    assert results == Message("user", "Result of files.read:\nmilk\n\nResult of clock_now:\n09:00\n\nThanks")


def test_tools_are_listed_only_where_they_may_be_called():
    messages = (Message("user", "Go"),)
    assert [m.role for m in in_prompt(Request(messages, TOOLS), "json").messages] == ["system", "user"]
    assert in_prompt(Request(messages, TOOLS, tool_choice="none"), "json") == Request(messages)
    assert in_prompt(Request(messages), "bracket") == Request(messages)
