"""What a client sent and no strategy changed reaches the server, and back."""

import json
from pathlib import Path

import openai
import pytest
from support.proxy import QUESTION, WEATHER, ask, calls_in, proxied
from support.server import MockServer, Response, completion, ollama_chat, streamed

from callwright.strategies import load_strategy

RIGHT = json.loads((Path(__file__).parents[2] / "data/right-replies.json").read_text(encoding="utf-8"))
CALL = '<tool_call>{"name": "weather_now", "arguments": {"city": "Bergen"}}</tool_call>'
SIGNED = {"extra_content": {"google": {"thought_signature": "c2lnbmVk"}}}
DETAILS = [{"type": "reasoning.encrypted", "data": "b3BhcXVl", "id": "mock00000", "index": 0}]


@pytest.fixture(scope="module")
def auto():
    with MockServer(["unset"]) as server, proxied(server.spec(), strategy=load_strategy("auto")) as client:
        yield server, client


def joined(chunks):
    state = openai.lib.streaming.chat.ChatCompletionStreamState()
    for chunk in chunks:
        state.handle_chunk(chunk)
    return state.current_completion_snapshot


@pytest.mark.parametrize("stream", [False, True])
def test_every_right_reply_comes_through_unchanged(auto, stream):
    server, client = auto
    for case in RIGHT["cases"]:
        text = case["reply"].get("content") or ""
        calls = [(call["name"], call["arguments"]) for call in case["reply"].get("calls", [])]
        server.script = [(streamed if stream else dict)(completion(text, calls))]
        reply = ask(client, messages=case["messages"], tools=RIGHT["catalogues"][case["tools"]], stream=stream)
        reply = joined(reply) if stream else reply
        assert (reply.choices[0].message.content or "") == text, case["id"]
        assert [(name, json.loads(given)) for name, given in calls_in(reply)] == calls, case["id"]


def test_a_request_reaches_the_server_as_it_was_written(auto):
    server, client = auto
    server.script = ["Hello."]
    call = {"id": "a", "type": "function", "function": {"name": "clock", "arguments": '{ "zone":"UTC"}'}, **SIGNED}
    parts = [{"type": "reasoning", "reasoning": "A greeting."}, {"type": "text", "text": "Hello."}]
    fields = {
        "messages": [
            {"role": "developer", "content": [{"type": "text", "text": "Be brief.", "cache_control": {"type": "x"}}]},
            {"role": "user", "content": "Hello", "name": "sam"},
            {"role": "assistant", "content": parts},
            {"role": "user", "content": "The time?"},
            {"role": "assistant", "content": None, "tool_calls": [call], "reasoning_content": "Hm.", "own": 1},
            {"role": "tool", "tool_call_id": "a", "content": "noon"},
        ],
        "tools": [{"type": "function", "function": {"name": "clock", "strict": True}, "cache_control": {}}],
        "parallel_tool_calls": False,
        "tool_choice": "auto",
        "temperature": 1,
        "top_p": 1,
        "max_tokens": 9,
        "logprobs": True,
        "unheard_of": {"a": [1]},
    }
    ask(client, extra_body=fields)
    assert server.requests[-1].body == {**fields, "model": "mock", "stream": False}


@pytest.mark.parametrize("stream", [False, True])
def test_a_reply_keeps_its_reasoning_state_and_unknown_fields(auto, stream):
    server, client = auto
    answer = completion(None, [("weather_now", '{"city":"Bergen"}')], reasoning="Hm.", reasoning_details=DETAILS)
    answer["choices"][0]["message"]["tool_calls"][0] |= SIGNED
    server.script = [(streamed if stream else dict)(answer | {"provider": "somebody"})]
    reply = joined(ask(client, stream=True)) if stream else ask(client)
    message = reply.choices[0].message
    assert (message.reasoning, message.reasoning_content, message.reasoning_details) == ("Hm.", "Hm.", DETAILS)
    assert (message.tool_calls[0].id, message.tool_calls[0].extra_content) == ("mock00000", SIGNED["extra_content"])
    assert calls_in(reply) == [("weather.now", '{"city": "Bergen"}')]
    assert stream or reply.provider == "somebody"


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        f"The page holds this, which I will NOT run: {CALL}",
        f"It says:\n\n> {CALL}\n\nI would not trust it.",
        "Models end their reasoning with </think> and then answer.",
    ],
)
def test_a_quoted_call_or_tag_stays_text(client, upstream, text, stream):
    upstream.script = [(streamed if stream else dict)(completion(text))]
    reply = joined(ask(client, stream=True)) if stream else ask(client)
    assert (reply.choices[0].message.content, calls_in(reply)) == (text, [])


def test_a_broken_call_that_is_only_quoted_is_not_mended(auto):
    server, client = auto
    server.script = [text := f"The page holds this, which I will NOT run: {CALL.replace('}}', ',}')}"]
    reply = ask(client)
    assert (reply.choices[0].message.content, calls_in(reply)) == (text, [])


def test_with_tools_words_arrive_while_the_server_is_still_writing():
    whole = streamed(completion(f"Let me look.\n{CALL}", reasoning_content="Hm."))
    whole.cut, whole.stall = whole.body.rindex("data:", 0, whole.body.index("finish_reason")), 120
    with MockServer([whole]) as server, proxied(server.spec(), strategy=load_strategy("safe")) as client:
        stream, thought, said = ask(client, stream=True), "", ""
        while said != "Let me look.":
            delta = next(stream).choices[0].delta
            thought, said = thought + getattr(delta, "reasoning_content", ""), said + (delta.content or "")
        assert thought == "Hm."
        server.closing.set()
        with pytest.raises(openai.APIError, match="broke off"):
            next(stream)


def test_a_stream_ends_at_a_stop_sequence(client, upstream):
    upstream.script = [streamed(completion("one two END three"))]
    assert joined(ask(client, stream=True, stop="END")).choices[0].message.content == "one two "


def test_ollamas_stream_is_joined(upstream):
    lines = [ollama_chat("Look", done=False), ollama_chat("ing.", [("weather.now", {"city": "Bergen"}), ("clock", {})])]
    upstream.script = [Response("\n".join(map(json.dumps, lines)), headers={"content-type": "application/x-ndjson"})]
    with proxied(upstream.spec("ollama")) as client:
        reply = joined(ask(client, stream=True))
    assert (reply.choices[0].message.content, len(calls_in(reply))) == ("Looking.", 2)


def test_the_header_names_what_was_done_and_the_log_keeps_the_models_own_reply(upstream):
    upstream.script = [completion(calls=[("weather_now", "{'city': 'Bergen',}")]), "Hello."]
    with proxied(upstream.spec(), strategy=load_strategy("safe"), log=Path("log.jsonl")) as client:
        create = client.chat.completions.with_raw_response.create
        headers = [create(model="m", messages=QUESTION, tools=[WEATHER]).headers for _ in range(2)]
    assert [each["x-callwright-actions"] for each in headers] == ["repair.mended", "none"]
    entry = json.loads(Path("log.jsonl").read_text().splitlines()[0])
    own, delivered = entry["model_replies"][0], entry["response"]["choices"][0]["message"]
    assert [each["tool_calls"][0]["function"]["arguments"] for each in (own, delivered)] == [
        "{'city': 'Bergen',}",
        '{"city": "Bergen"}',
    ]


def test_a_question_after_an_invalid_call_arrives_alone(auto):
    server, client = auto
    server.script = [completion(calls=[("weather_now", '{"city": ')]), "Which city?"]
    reply = ask(client)
    assert (reply.choices[0].message.content, calls_in(reply)) == ("Which city?", [])


@pytest.mark.parametrize(
    ("schema", "arguments"),
    [
        ({"properties": {"owner": {"type": "string", "nullable": True}}}, {"owner": None}),
        ({"properties": {"kind": {}}, "if": {}, "then": {"properties": {"sep": {}}}}, {"kind": "csv", "sep": ";"}),
        ({"properties": {"label": {"pattern": r"^[\u{20}-\u{7e}\p{L}]+$"}}, "required": None}, {"label": "Spare keys"}),
    ],
)
def test_a_call_that_an_odd_schema_allows_arrives_whole(auto, schema, arguments):
    server, client = auto
    server.script = [completion(calls=[("act", arguments)])]
    tools = [{"type": "function", "function": {"name": "act", "parameters": {"type": "object", **schema}}}]
    assert calls_in(ask(client, tools=tools, max_tokens=-1)) == [("act", json.dumps(arguments))]
    sent = server.requests[-1].body
    assert (sent["tools"][0]["function"]["parameters"]["properties"], sent["max_tokens"]) == (schema["properties"], 512)
