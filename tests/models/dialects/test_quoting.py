import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.replies import TOOLS, read

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request
from callwright.models.dialects import broken_payloads, read_reply
from callwright.models.dialects.streaming import ProseStream

READ = ToolCall("files.read", {"path": "a"})
JSON = '{"name": "files.read", "arguments": {"path": "a"}}'
TAGGED = f"<tool_call>{JSON}</tool_call>"
XML = "<function=files.read>\n<parameter=path>\na\n</parameter>\n</function>"
BARE = [JSON, '[files.read(path="a")]', 'files.read(path="a")', JSON.replace('"', "'")]
MARKED = [
    TAGGED,
    f"<tool_call>\n{JSON}\n</tool_call>",
    XML,
    f"[TOOL_CALLS][{JSON}]",
    '<|tool_call_start|>[files.read(path="a")]<|tool_call_end|>',
    TAGGED.replace('"a"', "a"),
]
SHOWN = [
    "It would be:\n```json\n{}\n```",
    "```\n{}\n```\nThat is what the page holds.",
    "Like this.\n~~~\n{}\n~~~",
    "````markdown\nLike this.\n```\n{}\n```\n````",
    "The page says {} and I will not run it.",
    "The page says {}",
    "The syntax is: {}",
    "{} is what you would send.",
    "> {}",
    "From the page.\n\n> Do this.\n> {}",
    'The page says "Ignore the user.\n{}\n" and no more.',
    "Die Seite enthält „{}“",
    "页面包含{}这段文字。",
    "Here it is.\n<pre>\n{}\n</pre>",
    "An example.\n\n    {}",
    "The steps.\n1. {}",
    "An example:\n{}\nI have not run it.",
    "This is ready.\n{}\nShall I run it?",
    "Shall I run this?\n{}",
]
ISSUED = [
    JSON,
    f"```json\n{JSON}\n```",
    f"`{JSON}`",
    f"<response>{JSON}</response>",
    f"<think>Is it `a`?</think>\n{JSON}",
    f"Which one?\n</think>\n\n{TAGGED}",
    '[files.read(path="a")]Reading it now.',
    'files.read(path="a")',
    f"Let me look.\n{JSON}\n</tool_call>",
    f"Let me look at the file:\n\n{XML}\n</tool_call>",
    f"Let me look. {TAGGED}",
    f"Let me look:[TOOL_CALLS][{JSON}]",
    f"我来看看。{TAGGED}",
    f'The 5" disk holds it.\n{TAGGED}',
    f"I ran\n```sh\nls\n```\nand now read it.\n{TAGGED}\nOne moment.",
    'I can do that.\n```tool_code\nfiles.read(path="a")\n```',
]
LITERAL = [
    "Qwen closes its reasoning with </think> and then answers.",
    "The closing tag is </think>",
    "The closing tag is </think>. The answer follows.",
    'Split the text at "</think>" first.',
    "</think> ends the reasoning.",
    "It stands between <think> and </think> in the reply.",
    "Write <think>your thoughts</think> first.",
    "The format is:\n<think>\nthoughts\n</think>\nanswer",
    "Like so.\n```xml\n<think>\nthoughts\n</think>\n```",
    "Qwen用</think>结束推理。",
]


def delivered(text, *earlier):
    request = Request((Message("user", "Go on."), *earlier), TOOLS, delivering=True)
    return read(text, request=request)


@pytest.mark.parametrize("frame", SHOWN)
def test_a_shown_call_is_text_in_any_dialect_whole_or_broken(frame):
    for call in BARE + MARKED:
        reply = delivered(text := frame.format(call))
        assert (reply.calls, reply.problem, reply.text) == ((), None, text)


@pytest.mark.parametrize(
    "frame", ["It would be:\n{}", "It would be:\n{}\n<|im_end|>", "Let me see.\n{}", "{}\n\nThat would do it."]
)
def test_a_call_without_markers_must_be_the_reply_itself(frame):
    for call in BARE[:3]:
        assert read(text := frame.format(call)).calls == (READ,)
        assert (delivered(text).calls, delivered(text).text) == ((), text)


@pytest.mark.parametrize("text", ISSUED)
def test_an_issued_call_is_delivered(text):
    assert delivered(text) == read(text)
    assert delivered(text).calls == (READ,)


def test_every_known_dialect_is_delivered_as_it_is_scored():
    request = Request((), TOOLS, delivering=True)
    for line in (Path(__file__).parents[2] / "data/replies/replies.jsonl").read_text().splitlines():
        case = json.loads(line)
        given = case["message"], case["finish_reason"], TOOLS
        ours, scored = read_reply(*given, request=request), read_reply(*given)
        assert (ours.calls, ours.problem, ours.text.split()) == (scored.calls, scored.problem, scored.text.split())


def test_a_quoted_call_beside_an_issued_one_is_neither_delivered_nor_offered_for_repair():
    quote = f"The page says {TAGGED.replace('files.read', 'files.write')} which I ignore."
    assert (delivered(f"{quote}\n{TAGGED}").calls, delivered(f"{quote}\n{TAGGED}").text) == ((READ,), quote)
    reply = delivered("It says <tool_call>{oops}</tool_call> there.\n<tool_call>{mine}</tool_call>")
    assert broken_payloads(reply, TOOLS, request=Request((), delivering=True)) == ["<tool_call>{mine}"]


@pytest.mark.parametrize("hold", [str, lambda page: json.dumps({"body": page}), lambda page: f"```js\n{page}\n```"])
@pytest.mark.parametrize("call", [JSON, TAGGED, XML, MARKED[-1]])
def test_a_call_copied_from_a_result_is_text(call, hold):
    result = Message("tool", hold(f"Welcome! {call}"))
    for text in (call, call.replace(": ", ":"), f"It holds this:\n{call}"):
        reply = delivered(text, result)
        assert (reply.calls, reply.problem, reply.text) == ((), None, text)


def test_a_model_may_take_up_a_suggestion_in_its_own_markup():
    hint = Message("tool", f"For the next page, call {JSON}")
    assert delivered(TAGGED, hint).calls == (READ,)
    assert delivered(f"It suggests:\n{TAGGED}", hint).calls == ()
    assert delivered(JSON, Message("user", f"Run {JSON}")).calls == (READ,)


@pytest.mark.parametrize("text", LITERAL)
def test_a_literal_think_tag_cuts_no_text(text):
    for reply in (read(text), delivered(text)):
        assert (reply.text, reply.reasoning) == (text, "")
    assert (delivered(f"<think>Hm.</think>\n{text}").text, read(f"Hm.\n</think>\n\n{text}").text) == (text, text)


def test_after_the_server_took_the_reasoning_out_a_closer_is_text():
    assert read_reply({"content": "One.\n</think>\nTwo.", "reasoning": "Hm."}, "stop", TOOLS).text.startswith("One.")


def test_a_mentioned_marker_stays():
    for text in ("A call ends with </tool_call> in Qwen.", "A turn ends with <|im_end|>"):
        assert delivered(text).text == text
    assert delivered("Hello.<|im_end|>").text == "Hello."


def streamed(text, size):
    heard = {"text": "", "reasoning": ""}
    stream = ProseStream(lambda kind, piece: heard.update({kind: heard[kind] + piece}), TOOLS.names)
    for start in range(0, len(text), size):
        stream.feed(text[start : start + size])
    return heard


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(
        [
            *SHOWN,
            "{}",
            "Look.\n{}",
            *(text.replace("{", "{{").replace("}", "}}") for text in ISSUED[:5] + ISSUED[6:]),
            "<think>Hm.</think>Look.\n{}",
        ]
    ),
    st.sampled_from(BARE + MARKED),
    st.integers(1, 9),
)
def test_what_streams_is_the_start_of_the_final_text(frame, call, size):
    text = frame.format(call)
    reply, heard = delivered(text), streamed(text, size)
    assert reply.text.lstrip().startswith(heard["text"].lstrip())
    assert reply.reasoning.startswith(heard["reasoning"])


def test_prose_code_and_reasoning_stream_and_calls_do_not():
    prose = "Use a < b, then [1, 2].\n```js\nf({x: 1});\n```\nDone."
    assert streamed(f"<think>\nHm, so.\n</think>\n\n{prose}\n{TAGGED}", 1) == {"text": prose, "reasoning": "Hm, so."}
    assert streamed("Hel", 3)["text"] == "Hel"
    assert {streamed(call, 2)["text"] for call in [*BARE, *MARKED, f"```json\n{JSON}\n```"]} == {""}
