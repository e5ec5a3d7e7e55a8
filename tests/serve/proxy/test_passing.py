import json

import openai
import pytest
from support.models import ScriptedModel
from support.proxy import QUESTION, WEATHER, ask, proxied
from support.server import MockServer, Response, completion, ollama_chat

from callwright.models.backends import ModelOptions

PICTURE = [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}]}]


def events(*words):
    chunks = ({"choices": [{"index": 0, "delta": {"content": word}}]} for word in words)
    return "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)


def streaming(body, **more):
    return Response(body, headers={"content-type": "text/event-stream"}, **more)


@pytest.mark.parametrize("fields", [{"messages": QUESTION}, {"messages": PICTURE, "tools": [WEATHER]}])
def test_a_request_and_its_reply_pass_through_untouched(client, upstream, fields):
    answer = completion('<tool_call>{"name": "x", "arguments": {}}</tool_call>') | {"timings": {"ms": 3}}
    upstream.script = [answer]
    reply = client.chat.completions.create(model="gpt", **fields, n=2, extra_body={"mirostat": 2})
    assert upstream.requests[0].body == {"model": "mock", **fields, "n": 2, "mirostat": 2}
    assert reply.to_dict() == answer


def test_words_arrive_while_the_server_is_still_writing():
    first = events("Hel")
    held_back = streaming(first + events("lo"), cut=len(first), stall=120)
    with MockServer([held_back]) as upstream, proxied(upstream.spec()) as client:
        stream = ask(client, tools=openai.omit, stream=True)
        assert next(stream).choices[0].delta.content == "Hel"
        upstream.closing.set()
        with pytest.raises(openai.APIError, match="broke off"):
            next(stream)


@pytest.mark.parametrize("answer", [streaming(events("Hel", "lo.") + "data: [DONE]\n\n"), "Hello."])
def test_a_stream_comes_whether_or_not_the_server_streams(client, upstream, answer):
    upstream.script = [answer]
    assert "".join(chunk.choices[0].delta.content or "" for chunk in ask(client, tools=[], stream=True)) == "Hello."


def test_neither_key_crosses_the_proxy(client, upstream, monkeypatch):
    monkeypatch.setenv("UPSTREAM_KEY", "the-servers-own-key")
    upstream.script = ["Hello.", "Hello.", "Hello.", streaming(events("I got the-servers-own-key"))]
    ask(client)
    ask(client, tools=[])
    with proxied(upstream.spec(), options=ModelOptions(api_key_env="UPSTREAM_KEY")) as keyed:
        ask(keyed)
        assert [chunk.choices[0].delta.content for chunk in ask(keyed, tools=[], stream=True)] == ["I got ***"]
    sent = [request.headers.get("authorization") for request in upstream.requests]
    assert sent == [None, None, "Bearer the-servers-own-key", "Bearer the-servers-own-key"]


def test_ollama_is_asked_through_its_own_api(upstream):
    upstream.script = [ollama_chat("Hello.")]
    with proxied(upstream.spec("ollama")) as client:
        assert ask(client, tools=openai.omit).choices[0].message.content == "Hello."
    assert upstream.requests[0].path == "/api/chat"


def test_a_picture_is_refused_where_it_cannot_pass():
    with proxied(ScriptedModel([])) as client, pytest.raises(openai.BadRequestError, match="only text"):
        ask(client, messages=PICTURE)
