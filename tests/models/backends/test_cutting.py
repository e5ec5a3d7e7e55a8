import pytest
from support.asking import ask, ask_each, refusal, request
from support.server import MockServer, Response, completion, ollama_chat

from callwright.core.errors import ModelError
from callwright.core.messages import Message
from callwright.core.model import Request
from callwright.core.tools import Catalogue, Tool

LONG = request("word " * 6000)
OLLAMA = {"system_fingerprint": "fp_ollama"}
LOADED = {
    "/api/ps": {"models": [{"name": "other", "context_length": 9}, {"name": "mock:latest", "context_length": 600}]}
}


def words(messages):
    return sum(len(message["content"].split()) for message in messages)


def counted(tokens, completion_tokens=1):
    return completion("hello", usage={"prompt_tokens": tokens, "completion_tokens": completion_tokens})


@pytest.mark.parametrize("limit", [2048, 2051, 4095, 4096])
def test_a_prompt_cut_to_a_usual_context_is_an_overflow(limit):
    with MockServer(lambda sent: counted(min(limit, words(sent.body["messages"])))) as server:
        error = refusal(server.spec(), LONG)
    assert error.cause == "context_overflow"
    assert f"{limit:,}" in error.message


@pytest.mark.parametrize("tokens", [0, 1, 10, 100, 1000, 1024, 1234, 5000])
def test_made_up_counts_cost_no_further_request(tokens):
    with MockServer([counted(tokens) | OLLAMA]) as server:
        assert ask(server.spec(), LONG).text == "hello"
    assert len(server.requests) == 1


def test_a_whole_prompt_of_a_suspicious_length_passes():
    with MockServer(lambda sent: counted(words(sent.body["messages"]))) as server:
        assert ask(server.spec(), request("word " * 4096)).usage.prompt_tokens == 4096
    assert [sent.body["max_tokens"] for sent in server.requests] == [512, 1]


def test_messages_that_ollama_drops_behind_v1_are_noticed():
    def answer(sent):
        messages = sent.body["messages"]
        return counted(words(messages) if words(messages) <= 600 else words(messages[1:])) | OLLAMA

    def conversation(length):
        return Request((Message("user", "word " * length), Message("assistant", "Yes?"), Message("user", "Go on")))

    with MockServer(answer, LOADED) as server:
        assert ask(server.spec(), conversation(400)).text == "hello"
        assert "ollama: in place of openai:" in refusal(server.spec(), conversation(700)).advice


def test_a_reply_that_shifts_ollamas_context_is_an_overflow():
    with MockServer([counted(300, 400) | OLLAMA], LOADED) as server:
        assert refusal(server.spec()).cause == "context_overflow"


def test_an_ollama_too_old_to_refuse_is_noticed():
    with MockServer(lambda sent: ollama_chat("hello", prompt_eval_count=sent.body["options"]["num_ctx"])) as server:
        assert refusal(server.spec("ollama"), LONG, context=700).cause == "context_overflow"


@pytest.mark.parametrize("tool_format", ["native", "json"])
def test_an_overflow_stops_the_run_only_where_the_catalogue_is_to_blame(tool_format):
    large = Catalogue(Tool(f"tool{number}", "word " * 100) for number in range(30))
    overflow = Response({"error": "the request exceeds the available context size"}, 400)
    with MockServer(lambda sent: "hello" if sent.prompt == "Hi" else overflow) as server:
        assert refusal(server.spec(), request(tools=large), tool_format=tool_format).fatal
        assert not refusal(server.spec(), request("word " * 6000, large), tool_format=tool_format).fatal
        with pytest.raises(ModelError) as caught:
            ask_each(server.spec(), [request("Hi", large), request(tools=large)], tool_format=tool_format)
        assert not caught.value.fatal
