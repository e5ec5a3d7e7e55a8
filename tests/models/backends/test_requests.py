import asyncio
import threading

import pytest
from support.asking import FILE_TOOLS, PATH, ask, ask_each, request
from support.server import MockServer, completion, ollama_chat

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request, Sampling, Usage
from callwright.models.backends import ModelOptions, open_model, parse_spec, reread
from callwright.models.backends.openai import HostedOpenAIModel

READ = ToolCall("files.read", {"path": "notes.txt"}, "call00001")
HISTORY = Request((Message("user", "Go"), Message("assistant", calls=(READ,)), Message.result(READ, "hi")), FILE_TOOLS)
SAMPLING = Sampling(temperature=0.7, top_p=0.9, top_k=20, repetition_penalty=1.1, seed=0, max_tokens=99, thinking=False)
COMMON = {"temperature": 0.7, "top_p": 0.9, "top_k": 20, "seed": 0}
NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}


def sent(kind, asked=None, **options):
    with MockServer([ollama_chat("hello") if kind == "ollama" else "hello"]) as server:
        ask(server.spec(kind), asked, **options)
    (only,) = server.requests
    return only


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("openai", {"repetition_penalty": 1.1, "repeat_penalty": 1.1, **NO_THINKING}),
        ("llamacpp", {"repeat_penalty": 1.1, "min_p": 0, **NO_THINKING}),
        ("vllm", {"repetition_penalty": 1.1, "min_p": 0, **NO_THINKING}),
        ("openrouter", {"repetition_penalty": 1.1, "reasoning": {"enabled": False}, "transforms": []}),
    ],
)
def test_sampling_in_each_servers_words(kind, settings):
    assert sent(kind, request(sampling=SAMPLING)).body.items() >= {**COMMON, "max_tokens": 99, **settings}.items()


def test_an_unknown_server_gets_only_the_protocol_and_is_greedy():
    body = sent("openai").body
    assert set(body) == {"model", "messages", "tools", "temperature", "max_tokens", "stream"}
    assert body["temperature"] == 0


def test_openai_itself_gets_only_what_it_takes(caplog):
    body = HostedOpenAIModel(parse_spec("openai:m"), ModelOptions(), endpoint=None).settings(SAMPLING)
    assert body == {"max_completion_tokens": 99, "top_p": 0.9, "reasoning_effort": "none"}
    assert "--top-k" in caplog.text


def test_a_warning_comes_once(caplog):
    with MockServer(["hello"]) as server:
        ask_each(server.spec(), [request(sampling=SAMPLING)] * 3)
    assert caplog.text.count("may ignore") == 1


def test_ollama_settings():
    received = sent("ollama", request(sampling=SAMPLING, schema=PATH), context=3000)
    assert received.path == "/api/chat"
    assert received.body["options"] == {**COMMON, "num_ctx": 3000, "num_predict": 99, "min_p": 0, "repeat_penalty": 1.1}
    assert [received.body[key] for key in ("truncate", "shift", "stream", "think")] == [False] * 4
    assert received.body["format"] == PATH


def test_ollama_gets_room_for_the_prompt_and_keeps_it():
    with MockServer([ollama_chat("hello")]) as server:
        ask_each(server.spec("ollama"), [request(), request("word " * 6000), request()])
    assert [each.body["options"]["num_ctx"] for each in server.requests] == [8192, 16384, 16384]


def test_ollama_history_and_reply():
    _, call, result = sent("ollama", HISTORY).body["messages"]
    assert call["tool_calls"][0]["function"] == {"name": "files.read", "arguments": {"path": "notes.txt"}}
    assert result["tool_name"] == "files.read"
    answer = ollama_chat(calls=[(READ.name, READ.arguments)])
    answer["message"]["thinking"] = "Hm."
    with MockServer([answer]) as server:
        reply = ask(server.spec("ollama"))
    assert (reply.calls, reply.reasoning, reply.usage, reply.leaked) == ((READ,), "Hm.", Usage(10, 5), False)


def test_tool_choice(caplog):
    assert sent("vllm", request(tool_choice="required")).body["tool_choice"] == "required"
    assert sent("ollama", request(tool_choice="none")).tool_names == []
    sent("ollama", request(tool_choice="required"))
    assert "Ollama ignores tool_choice" in caplog.text


def test_schema():
    assert sent("llamacpp", request(schema=PATH)).body["response_format"]["json_schema"]["schema"] == PATH


@pytest.mark.parametrize(
    ("kind", "names", "spelling"),
    [
        ("openai", "auto", "files_read"),
        ("openrouter", "auto", "files_read"),
        ("vllm", "auto", "files.read"),
        ("openai", "own", "files.read"),
        ("ollama", "safe", "files_read"),
    ],
)
def test_names_in_tools_and_history(kind, names, spelling):
    received = sent(kind, HISTORY, tool_names=names)
    assert received.tool_names[0] == received.body["messages"][1]["tool_calls"][0]["function"]["name"] == spelling


@pytest.mark.parametrize("name", ["files_read", "files.read"])
def test_a_reply_may_use_either_spelling_and_reads_the_same_later(name):
    with MockServer([completion(calls=[(name, READ.arguments)])]) as server:
        reply = ask(server.spec())
    assert reply.calls == (READ,)
    assert reread(reply, FILE_TOOLS, server.spec(), ModelOptions()) == reply


@pytest.mark.parametrize(("tool_format", "leaked"), [("native", True), ("bracket", False), ("json", False)])
def test_a_call_in_the_text_is_a_leak_only_where_tools_went_natively(tool_format, leaked):
    with MockServer(['[files.read(path="notes.txt")]']) as server:
        reply = ask(server.spec(), tool_format=tool_format)
    body = server.requests[0].body
    assert (reply.calls, reply.leaked, reply.usage) == ((READ,), leaked, Usage(10, 5))
    assert ("tools" in body, "files.delete" in body["messages"][0]["content"]) == (leaked, not leaked)
    assert reread(reply, FILE_TOOLS, server.spec(), ModelOptions(tool_format=tool_format)) == reply


def test_a_call_cut_at_the_limit_is_truncated_whatever_the_server_says():
    with MockServer([completion(calls=[("files.read", '{"path": "no')], usage={"completion_tokens": 512})]) as server:
        assert ask(server.spec("vllm")).problem == "truncated"


@pytest.mark.parametrize(
    ("figures", "usage"),
    [
        ({"usage": {"prompt_tokens": 9, "prompt_tokens_details": {"cached_tokens": 7}, "cost": 2}}, Usage(9, 0, 7, 2)),
        ({"usage": {"prompt_tokens": 9}, "timings": {"cache_n": 8}}, Usage(9, 0, 8)),
        ({"usage": {"prompt_tokens": "many", "completion_tokens": -1, "cost": float("nan")}}, Usage()),
        ({"usage": None}, Usage()),
    ],
)
def test_usage(figures, usage):
    with MockServer([completion("hello") | figures]) as server:
        assert ask(server.spec()).usage == usage


def test_requests_are_in_flight_together():
    everyone = threading.Barrier(12, timeout=60)

    def answer(received):
        everyone.wait()
        return received.prompt

    async def at_once(spec):
        async with open_model(spec, ModelOptions(retries=0)) as model:
            return await asyncio.gather(*(model.complete(request(f"case {n}")) for n in range(12)))

    with MockServer(answer) as server:
        assert [reply.text for reply in asyncio.run(at_once(server.spec()))] == [f"case {n}" for n in range(12)]
