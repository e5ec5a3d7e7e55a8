"""An existing agent changes only its base URL."""

import re

import httpx2
import openai
import pytest
from support import clients
from support.proxy import QUESTION, ask, proxied
from support.server import Response, completion, streamed

from callwright.core.model import DEFAULT_MODEL
from callwright.strategies import load_strategy

SIGNED = {"extra_content": {"google": {"thought_signature": "c2lnbmVk"}}}
ROUTES = {
    "/v1/responses": {"input": "Hello"},
    "/v1/messages": {"messages": QUESTION, "max_tokens": 9},
    "/api/chat": {"messages": QUESTION},
}


def two_steps(request):
    results = [message["content"] for message in request.body["messages"] if message["role"] == "tool"]
    if not results:
        answer = completion("Looking.", [("get_weather", {"city": "Bergen"})], reasoning_content="It needs the tool.")
        answer["choices"][0]["message"]["tool_calls"][0] |= SIGNED
    elif "Forecast" in request.tool_names:
        answer = completion(calls=[("Forecast", {"city": "Bergen", "conditions": results[0]})])
    else:
        answer = completion(f"{results[0]}.")
    return streamed(answer) if request.body["stream"] else answer


def post(client, path, body):
    return httpx2.post(client.base_url.copy_with(path=path), json=body, trust_env=False)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("loop", clients.CLIENTS)
def test_a_two_step_loop(client, upstream, loop, stream):
    upstream.script = two_steps
    assert "Heavy rain in Bergen" in loop(str(client.base_url), stream)
    *_, said, result = upstream.requests[1].body["messages"]
    assert (len(upstream.requests), said["content"].endswith("Looking.")) == (2, True)
    assert result["tool_call_id"] == said["tool_calls"][0]["id"]
    if loop in (clients.openai_agents, clients.anthropic):
        assert (said["reasoning_content"], said["tool_calls"][0]["extra_content"]) == (
            "It needs the tool.",
            SIGNED["extra_content"],
        )


@pytest.mark.real_model
def test_every_client_finishes_on_the_default_model():
    with proxied(DEFAULT_MODEL, strategy=load_strategy("auto").for_model(DEFAULT_MODEL)) as client:
        for number, loop in enumerate(clients.CLIENTS):
            clients.asked.clear()
            assert re.search("[Rr]ain|7", loop(str(client.base_url), bool(number % 2))), loop
            assert clients.asked == ["Bergen"], loop


def test_a_response_goes_on_from_an_earlier_one(client, upstream):
    first = client.responses.create(model="m", input="One", instructions="Be brief.")
    client.responses.create(model="m", input="Two", previous_response_id=first.id)
    assert [message["content"] for message in upstream.requests[1].body["messages"]] == ["One", "Hello.", "Two"]
    assert (first.output_text, first.usage.total_tokens) == ("Hello.", 15)
    unstored = client.responses.create(model="m", input="One", store=False)
    with pytest.raises(openai.BadRequestError, match="whole conversation"):
        client.responses.create(model="m", input="Two", previous_response_id=unstored.id)


def test_each_protocol_tells_of_a_cut_reply(client, upstream):
    upstream.script = [completion("One, tw", finish_reason="length")]
    response, message, chat = (post(client, path, body | {"stream": False}).json() for path, body in ROUTES.items())
    assert (response["status"], message["stop_reason"], chat["done_reason"]) == ("incomplete", "max_tokens", "length")


def test_each_protocol_has_its_own_errors(client, upstream):
    upstream.script = [Response({"error": "slow down"}, 429)]
    replies = [post(client, path, body) for path, body in ROUTES.items()]
    response, message, chat = (reply.json() for reply in replies)
    assert [reply.status_code for reply in replies] == [429] * 3
    assert (response["error"]["code"], message["error"]["type"]) == ("rate_limit_exceeded", "rate_limit_error")
    assert "slow down" in chat["error"]


@pytest.mark.parametrize("path", ROUTES)
@pytest.mark.parametrize(
    "odd",
    [
        {"input": 3, "messages": 3},
        {"tools": [{"type": "web_search"}]},
        {"input": [{"type": "function_call"}], "messages": [{"role": "assistant", "content": [{"type": "tool_use"}]}]},
    ],
)
def test_a_bad_request_gets_400_in_every_protocol(client, upstream, path, odd):
    assert (post(client, path, ROUTES[path] | odd).status_code, upstream.requests) == (400, [])


def test_health_needs_no_key_and_metrics_count(upstream):
    with proxied(upstream.spec(), api_key="sesame") as client:
        ask(client)

        def get(path, **headers):
            return httpx2.get(client.base_url.copy_with(path=path), headers=headers, trust_env=False)

        assert [get(path).status_code for path in ("/health", "/metrics", "/api/tags")] == [200, 401, 401]
        text = get("/metrics", **{"x-api-key": "sesame"}).text
    assert 'callwright_requests_total{route="/v1/chat/completions",status="200"} 1.0' in text
    assert 'callwright_tokens_total{kind="prompt"} 10.0' in text
