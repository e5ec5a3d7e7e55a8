import json

import pytest

from callwright.core.errors import InputError
from callwright.core.messages import ToolCall
from callwright.interpret.study.conversations import built_in_chains, read_sources

TOOLS = [{"name": "get_line", "description": "Get a line.", "parameters": {"type": "object", "properties": {}}}]
CALL = {"name": "get_line", "arguments": {"line": 4}}
SIMULATION = [
    {"role": "assistant", "content": "Hi!", "tool_calls": None},
    {"role": "user", "content": "No signal.", "tool_calls": None},
    {"role": "assistant", "content": None, "tool_calls": [CALL, CALL]},
    {"role": "tool", "tool_messages": [{"role": "tool", "content": "on"}, {"role": "tool", "content": "paid"}]},
    {"role": "assistant", "content": "Restart it."},
    {"role": "user", "content": None, "tool_calls": [{"id": "u", "name": "reboot", "arguments": {}}]},
    {"role": "tool", "id": "u", "content": "rebooted", "requestor": "user"},
    {"role": "user", "content": None, "tool_calls": [{"name": "look", "arguments": {}}]},
    {"role": "tool", "content": "four bars"},
    {"role": "user", "content": "It works."},
]
HELLO = [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "Hi"}]


def read(tmp_path, content, name="talk.json", tools=TOOLS):
    (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content, indent=1))
    (tmp_path / "tools.json").write_text(json.dumps(tools))
    return read_sources([tmp_path / name], [str(tmp_path / "tools.json")] if tools else [])[0]


def test_tau2_results_are_read_as_the_agent_saw_them(tmp_path):
    results = {"info": {"environment_info": {"policy": "Be kind."}}, "simulations": [{"messages": SIMULATION}]}
    source = read(tmp_path, results)
    (dialogue,) = source.dialogues
    assert (source.kind, source.skipped, dialogue.tools.names) == ("tau2", [], ["get_line"])
    said = ["Be kind.", "No signal.", "", "on", "paid", "Restart it.", "It works."]
    assert [message.content for message in dialogue.messages] == said
    calls = dialogue.messages[2].calls
    assert calls == (ToolCall("get_line", {"line": 4}),) * 2
    assert [call.id for call in calls] == [m.call_id for m in dialogue.messages[3:5]] == ["call00001", "call00002"]
    assert [turn[-1].content for turn in dialogue.turns()] == ["No signal.", "paid", "It works."]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (HELLO, "a.json"),
        ({"messages": HELLO}, "a.json"),
        ([{"messages": HELLO}], "a.json"),
        ("\n".join(map(json.dumps, HELLO)), "a.jsonl"),
        (json.dumps(HELLO), "a.jsonl"),
        (json.dumps({"request": {"messages": HELLO[:1]}, "response": {"choices": [{"message": HELLO[1]}]}}), "a.jsonl"),
    ],
)
def test_each_form_of_log_gives_the_same_turn(tmp_path, content, name):
    (dialogue,) = read(tmp_path, content, name).dialogues
    assert [[message.content for message in turn] for turn in dialogue.turns()] == [["Hello"]]


def test_a_log_may_hold_a_list_on_each_line_or_its_own_tools(tmp_path):
    assert len(read(tmp_path, f"{json.dumps(HELLO)}\n" * 2, "a.jsonl").dialogues) == 2
    assert read(tmp_path, {"messages": HELLO, "tools": TOOLS}, tools=None).dialogues[0].tools.names == ["get_line"]


def test_what_cannot_be_read_is_told(tmp_path):
    source = read(tmp_path, [*HELLO, {"role": "narrator", "content": "Later."}])
    assert len(source.dialogues[0].messages) == 2
    assert "from message 3 on: the role 'narrator'" in source.skipped[0]


@pytest.mark.parametrize(
    ("content", "tools", "message"),
    [
        ({"simulations": [{"messages": SIMULATION}]}, None, "does not record the tools on offer. Give --tools"),
        ({"simulations": [{"messages": SIMULATION}]}, [{**TOOLS[0], "name": "x"}], r"none of .*\(get_line\)"),
        ({"simulations": [{"messages": SIMULATION}, {}]}, TOOLS, "simulation 2: 'messages' must be a list"),
        ({"simulations": None}, TOOLS, "'simulations' must be a list"),
        ({"simulations": []}, TOOLS, "no conversation has a user's message"),
        ({"results": []}, TOOLS, "give a conversation"),
    ],
)
def test_bad_files_are_refused(tmp_path, content, tools, message):
    with pytest.raises(InputError, match=f"talk.json.*{message}"):
        read(tmp_path, content, tools=tools)


def test_tools_need_conversations():
    with pytest.raises(InputError, match="Give both"):
        read_sources([], ["tools.json"])


def test_a_chain_offers_its_own_tools_and_has_two_turns_a_step():
    for dialogue in built_in_chains().dialogues:
        called = [call.name for message in dialogue.messages for call in message.calls]
        assert set(dialogue.tools.names) == set(called)
        assert [turn[-1].role for turn in dialogue.turns()] == ["user", "tool"] * len(called)
