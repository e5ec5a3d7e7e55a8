import json
import re

import openai
import pytest
from support.models import ScriptedModel, calling
from support.proxy import CLOCK, QUESTION, WEATHER, ask, calls_in, proxied
from support.server import Response, completion

from callwright.core.model import Reply, Sampling
from callwright.models.backends import ModelOptions
from callwright.strategies import load_strategy

BERGEN = ("weather.now", '{"city": "Bergen"}')
BOTH = completion("Looking.", [("weather_now", {"city": "Bergen"}), ("clock", {})])
LEAKED = '<tool_call>{"name": "weather_now", "arguments": {"city": "Bergen"}}</tool_call>'
BROKEN = '<tool_call>{"name": "weather_now", "arguments": {"city": Bergen"}</tool_call>'


def test_parallel_calls_arrive_under_their_own_names_with_usage(client, upstream):
    upstream.script = [BOTH]
    reply = ask(client)
    assert calls_in(reply) == [BERGEN, ("clock", "{}")]
    assert (reply.choices[0].message.content, reply.choices[0].finish_reason) == ("Looking.", "tool_calls")
    assert (reply.model, reply.usage.prompt_tokens, reply.usage.total_tokens) == ("mock", 10, 15)
    assert calls_in(ask(client, parallel_tool_calls=False)) == [BERGEN]


def test_call_ids_never_repeat_although_the_servers_do(client, upstream):
    upstream.script = [BOTH]
    ids = {call.id for _ in range(3) for call in ask(client).choices[0].message.tool_calls}
    assert len(ids) == 6
    assert all(re.fullmatch(r"[A-Za-z0-9]{9}", id) for id in ids)


@pytest.mark.parametrize("answer", [BOTH, completion("Grüße \U0001f327", reasoning_content="Hm."), completion(LEAKED)])
def test_a_stream_adds_up_to_the_whole_reply(client, upstream, answer):
    upstream.script = [answer]
    whole = ask(client)
    chunks = list(ask(client, stream=True, stream_options={"include_usage": True}))
    state = openai.lib.streaming.chat.ChatCompletionStreamState()
    for chunk in chunks:
        state.handle_chunk(chunk)
    streamed = state.get_final_completion()
    assert calls_in(streamed) == calls_in(whole)
    assert streamed.choices[0].message.content == whole.choices[0].message.content
    assert (streamed.choices[0].finish_reason, streamed.usage) == (whole.choices[0].finish_reason, whole.usage)
    assert (chunks[-1].choices, len({chunk.id for chunk in chunks})) == ([], 1)
    assert all(chunk.choices for chunk in ask(client, stream=True))


def test_a_leaked_call_is_delivered_as_a_real_one(client, upstream):
    upstream.script = [LEAKED]
    reply = ask(client)
    assert calls_in(reply) == [BERGEN]
    assert (reply.choices[0].message.content, reply.choices[0].finish_reason) == (None, "tool_calls")


def test_broken_calls_stay_as_they_came(client, upstream):
    upstream.script = [BROKEN, completion(calls=[("weather_now", '{"city": ')])]
    written = ask(client)
    assert (written.choices[0].message.content, calls_in(written)) == (BROKEN, [])
    assert calls_in(ask(client)) == [("weather.now", '{"city": ')]


def test_a_strategy_acts_on_what_is_served(upstream):
    upstream.script = [completion(calls=[("weather_now", "{'city': 'Bergen',}")])]
    with proxied(upstream.spec(), strategy=load_strategy("repair")) as client:
        assert calls_in(ask(client)) == [BERGEN]


def test_a_call_that_a_strategy_held_back_does_not_return_as_text():
    with proxied(ScriptedModel([Reply(raw={"role": "assistant", "content": LEAKED})])) as client:
        message = ask(client).choices[0].message
    assert (message.content, message.tool_calls) == ("", None)


def test_constrain_delivers_no_invalid_call_and_says_why(upstream):
    upstream.script = [completion(calls=[("weather_now", {})]), completion(calls=[("weather_now", '{"city": ')])]
    with proxied(upstream.spec(), strategy=load_strategy("constrain")) as client:
        invalid, broken = ask(client), ask(client)
    assert calls_in(invalid) == calls_in(broken) == []
    assert "held back: The arguments of weather.now are invalid: 'city'" in invalid.choices[0].message.content


def named(name):
    return {"type": "function", "function": {"name": name}}


@pytest.mark.parametrize(
    ("choice", "sent", "names"),
    [
        ("auto", "auto", ["weather_now", "clock"]),
        ("required", "required", ["weather_now", "clock"]),
        ("none", "none", ["weather_now", "clock"]),
        (named("weather.now"), "required", ["weather_now"]),
        ({"type": "allowed_tools", "allowed_tools": {"mode": "auto", "tools": [named("clock")]}}, "auto", ["clock"]),
    ],
)
def test_tool_choice_reaches_the_model(client, upstream, choice, sent, names):
    ask(client, tool_choice=choice)
    assert (upstream.requests[0].body.get("tool_choice"), upstream.requests[0].tool_names) == (sent, names)


def test_tool_choice_none_never_gives_a_call(client, upstream):
    upstream.script = [LEAKED, BOTH]
    for text in (LEAKED, "Looking."):
        choice = ask(client, tool_choice="none").choices[0]
        assert (choice.message.tool_calls, choice.message.content, choice.finish_reason) == (None, text, "stop")


@pytest.mark.parametrize(("arguments", "shown"), [({"city": "Bergen"}, '{"city": "Bergen"}'), ('{"city": ', "{}")])
def test_tool_results_go_back_to_the_model(client, upstream, arguments, shown):
    upstream.script = [completion(calls=[("weather_now", arguments)]), "It is."]
    first = ask(client).choices[0].message
    id = first.tool_calls[0].id
    result = {"role": "tool", "tool_call_id": id, "content": [{"type": "text", "text": "rain"}]}
    assert ask(client, messages=[*QUESTION, first, result]).choices[0].message.content == "It is."
    _, call, sent = upstream.requests[1].body["messages"]
    assert call["tool_calls"][0]["function"] == {"name": "weather_now", "arguments": shown}
    assert sent == result


def test_sampling_and_further_fields_reach_the_server(client, upstream):
    fields = {"temperature": 0.5, "top_p": 0.9, "seed": 7, "stop": ["END"], "frequency_penalty": 0.3}
    ask(client, **fields, max_completion_tokens=40, presence_penalty=None, extra_body={"min_p": 0.1})
    body = upstream.requests[0].body
    del body["messages"], body["tools"]
    assert body == {
        **fields,
        "max_tokens": 40,
        "max_completion_tokens": 40,
        "min_p": 0.1,
        "model": "mock",
        "stream": False,
    }


def test_the_flags_fill_in_what_a_request_leaves_out():
    model = ScriptedModel(["One.", "Two."])
    with proxied(model, sampling=Sampling(temperature=0.3, max_tokens=99)) as client:
        ask(client, max_tokens=None, tools=openai.omit)
        ask(client, temperature=0, extra_body={"top_k": -1, "chat_template_kwargs": {"enable_thinking": False}})
    assert [request.sampling for request in model.requests] == [
        Sampling(temperature=0.3, max_tokens=99),
        Sampling(max_tokens=99, thinking=False),
    ]


def test_stop_and_length(client, upstream):
    upstream.script = [completion("one, two; three", finish_reason="length")]
    endings = [ask(client, stop=stop).choices[0] for stop in (None, [";", ","], "three")]
    assert [(choice.message.content, choice.finish_reason) for choice in endings] == [
        ("one, two; three", "length"),
        ("one", "stop"),
        ("one, two; ", "stop"),
    ]


def test_a_response_format_binds_the_answer_and_leaves_calls_free():
    schema = {"type": "object", "properties": {"wet": {"type": "boolean"}}}
    wanted = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
    model = ScriptedModel([calling("weather.now", city="Bergen"), "It rains.", '{"wet": true}', "{}"])
    with proxied(model) as client:
        assert calls_in(ask(client, response_format=wanted)) == [BERGEN]
        assert json.loads(ask(client, response_format=wanted).choices[0].message.content) == {"wet": True}
        ask(client, response_format={"type": "json_object"}, tools=openai.omit)
    seen = [(len(request.tools), request.schema) for request in model.requests]
    assert seen == [(2, None), (2, None), (0, schema), (0, {"type": "object"})]


def test_tools_in_the_prompt_come_back_as_real_calls(upstream):
    upstream.script = ['[weather.now(city="Bergen")]']
    with proxied(upstream.spec(), options=ModelOptions(tool_format="bracket")) as client:
        assert calls_in(ask(client)) == [BERGEN]
    assert "tools" not in upstream.requests[0].body


def test_models(client):
    assert [model.id for model in client.models.list()] == ["mock"]
    assert client.models.retrieve("mock").owned_by == "callwright"
    with pytest.raises(openai.NotFoundError, match="one model, 'mock'"):
        client.models.retrieve("other")


@pytest.mark.parametrize(
    ("fields", "param"),
    [
        ({"messages": []}, "messages"),
        ({"messages": [{"role": "robot", "content": "x"}]}, "messages.0"),
        ({"messages": [{"role": "assistant", "tool_calls": [3]}]}, "messages.0"),
        ({"tools": [CLOCK, CLOCK]}, "tools"),
        ({"tools": "clock"}, "tools"),
        ({"tools": [WEATHER, {"type": "web_search"}]}, "tools.1"),
        ({"tool_choice": named("clocks")}, "tool_choice"),
        ({"tool_choice": "always"}, "tool_choice"),
        ({"tool_choice": "required", "tools": []}, "tool_choice"),
        ({"temperature": "hot"}, "temperature"),
        ({"max_tokens": 0}, "max_tokens"),
        ({"n": 2}, "n"),
        ({"stop": 5}, "stop"),
        ({"response_format": {"type": "xml"}}, "response_format"),
    ],
)
def test_a_bad_request_names_its_field(client, upstream, fields, param):
    with pytest.raises(openai.BadRequestError) as refusal:
        ask(client, extra_body=fields)
    assert (refusal.value.param, refusal.value.type, upstream.requests) == (param, "invalid_request_error", [])


@pytest.mark.parametrize("fields", [{}, {"stream": True}, {"tools": []}, {"tools": [], "stream": True}])
@pytest.mark.parametrize(
    ("answer", "status", "code"),
    [
        (Response({"error": "exceeds the context size"}, 500), 400, "context_length_exceeded"),
        (Response({"error": "slow down"}, 429), 429, "rate_limit_exceeded"),
        (Response({"error": "who are you"}, 401), 502, "upstream_authentication_error"),
        (Response("<html>Welcome</html>"), 502, "upstream_error"),
    ],
)
def test_a_servers_failure_gets_a_fitting_status(client, upstream, fields, answer, status, code):
    upstream.script = [answer]
    with pytest.raises(openai.APIStatusError) as failure:
        ask(client, **fields)
    assert (failure.value.status_code, failure.value.code) == (status, code)
