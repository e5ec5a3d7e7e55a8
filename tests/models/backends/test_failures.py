import gzip
import json
import socket
from pathlib import Path

import pytest
from support.asking import ask, refusal, request
from support.server import MockServer, Response, completion, ollama_chat

from callwright.core.limits import MAX_REPLY_BYTES
from callwright.models.backends import endpoint
from callwright.models.backends.failures import diagnose

LINES = (Path(__file__).parents[2] / "data/replies/http.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("kind", ["openai", "ollama"])
@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["id"])
def test_recorded_failures(case, kind):
    headers = {name: value for name, value in case["headers"].items() if name != "retry-after"}
    with MockServer([Response(case["body"], case["status"], headers)]) as server:
        error = refusal(server.spec(kind), retries=2)
    assert (error.cause, error.retry) == (case["expect"]["kind"], case["expect"]["retry"])
    assert len(server.requests) == (3 if error.retry else 1)
    assert error.advice or not error.fatal


@pytest.mark.parametrize(
    ("status", "words", "cause", "retry", "fatal"),
    [
        (500, "Failed to parse input at pos 12: the context length", "server_parse_failure", False, False),
        (500, "error parsing tool call: raw='rate limit, model not found'", "server_parse_failure", False, False),
        (400, "Failed to call a function. Please adjust your prompt.", "server_parse_failure", False, False),
        (400, "Failed to parse tool call arguments as JSON", "bad_request", False, False),
        (400, "invalid tool call arguments", "bad_request", False, False),
        (500, "Context size has been exceeded.", "context_overflow", False, False),
        (400, "the input length exceeds the context length", "context_overflow", False, False),
        (400, "This model's maximum context length is 4096 tokens.", "context_overflow", False, False),
        (400, "prompt is too long: 210000 tokens > 200000 maximum", "context_overflow", False, False),
        (400, "'max_tokens' is too large: 512. This model's maximum context is 600", "context_overflow", False, False),
        (500, "Unsupported param: tools", "tools_unsupported", False, True),
        (400, "Function calling is not enabled for models/x", "tools_unsupported", False, True),
        (400, "`tool calling` is not supported with this model", "tools_unsupported", False, True),
        (400, "Unsupported parameter: 'tools' is not supported with this model.", "tools_unsupported", False, True),
        (404, "No endpoints found that support the provided 'tool_choice' value.", "tools_unsupported", False, True),
        (404, "No endpoints found that can handle the requested parameters.", "bad_request", False, True),
        (400, "This model does not support parallel tool calls", "bad_request", False, False),
        (400, '"m" does not support thinking', "bad_request", False, True),
        (400, "tools.0.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,64}$'", "bad_request", False, True),
        (400, "JSON schema conversion failed: Pattern must start with '^'", "bad_request", False, False),
        (500, "Conversation roles must alternate user/assistant", "bad_request", False, False),
        (404, "The model `x` does not exist.", "model_not_found", False, True),
        (400, "x/y is not a valid model ID", "model_not_found", False, True),
        (404, "No endpoints found for x/y.", "model_not_found", False, True),
        (404, "File Not Found", "bad_request", False, True),
        (401, "The model was not found for this key", "auth", False, True),
        (403, "Forbidden", "auth", False, True),
        (403, "x requires moderation. Your input was flagged", "bad_request", False, False),
        (402, "Payment required", "rate_limited", False, True),
        (400, "Your credit balance is too low", "rate_limited", False, True),
        (429, "Too many tokens, please wait", "rate_limited", True, False),
        (408, "Timed out", "timeout", True, False),
        (503, "server busy, please try again. maximum pending requests exceeded", "server_error", True, False),
        (500, "llama runner process has terminated", "server_error", True, False),
    ],
)
def test_other_wordings_in_every_shape(status, words, cause, retry, fatal):
    shapes = [{"error": words}, {"error": {"message": words}}, {"message": words}, {"detail": words}]
    upstream = {"message": "Provider returned error", "code": status, "metadata": {"raw": json.dumps(shapes[1])}}
    bodies = [words, json.dumps([shapes[1]]), *map(json.dumps, shapes), json.dumps({"error": upstream})]
    for given, body in [*((status, body) for body in bodies), (200, bodies[-1])]:
        found, _ = diagnose(given, body)
        assert (found.cause, found.retry, found.fatal) == (cause, retry, fatal), body


@pytest.mark.parametrize(
    "answer",
    [
        Response(completion("hello"), cut=20),
        Response('{"choices": [{"mess'),
        Response(""),
        Response("<html>Bad gateway</html>", 502),
        Response(b"\xff\xfe\x00"),
        Response("[" * 100_000),
        Response([1]),
        Response("not gzip", headers={"content-encoding": "gzip"}),
        {"choices": []},
        {"choices": [{"message": None}]},
        completion("half", finish_reason="error"),
        {"choices": [{"message": {"content": ""}, "error": {"code": 502, "message": "Provider disconnected"}}]},
    ],
)
def test_a_broken_reply_is_an_error_and_is_tried_again(answer):
    with MockServer([answer, answer, "mended"]) as server:
        assert refusal(server.spec(), retries=0).cause == "server_error"
        assert ask(server.spec(), retries=1).text == "mended"


@pytest.mark.parametrize("text", ["", "ha ha ha"])
def test_a_reply_that_ollama_gave_up_on_is_the_models_failure(text):
    answer = {"model": "", "message": {"role": "", "content": text}, "done": False}
    with MockServer([answer]) as server:
        assert (ask(server.spec("ollama")).problem, len(server.requests)) == ("truncated", 1)


def test_an_ollama_stream_that_ends_early_is_an_error():
    line = json.dumps(ollama_chat("hal", done=False)) + "\n"
    with MockServer([Response(line, headers={"content-type": "application/x-ndjson"})]) as server:
        assert refusal(server.spec("ollama"), request(listener=lambda *_: None)).cause == "server_error"


def test_a_filtered_reply_is_not_held_against_the_model():
    with MockServer([completion(finish_reason="content_filter")]) as server:
        assert refusal(server.spec()).cause == "bad_request"


@pytest.mark.parametrize("answer", [Response(completion(), delay=60), Response(completion(), cut=5, stall=60)])
def test_a_stall_is_a_timeout(answer):
    with MockServer([answer]) as server:
        error = refusal(server.spec(), timeout=0.2, retries=0)
    assert (error.cause, error.fatal) == ("timeout", False)


def test_a_server_that_stays_silent_is_named_at_once_and_given_up_in_the_end(monkeypatch, caplog):
    monkeypatch.setattr(endpoint, "LONGEST_SILENCE", 0.1)
    with MockServer([Response(delay=60)]) as server:
        error = refusal(server.spec(), timeout=0.02, retries=1000)
    assert (error.cause, error.fatal, "Restart it" in error.advice) == ("timeout", True, True)
    assert caplog.text.count("gave no whole reply in 0.02 s. Trying again.") == 1


def test_a_packed_reply_is_measured_unpacked():
    packed = gzip.compress(gzip.compress(b" " * (MAX_REPLY_BYTES + 1), 1))
    with MockServer([Response(packed, headers={"content-encoding": "gzip, gzip"})]) as server:
        assert "more than 16 MB" in refusal(server.spec()).message


def test_an_oversized_reply_is_dropped():
    with MockServer(["x" * MAX_REPLY_BYTES]) as server:
        error = refusal(server.spec())
    assert (error.cause, len(server.requests)) == ("server_error", 1)


def test_a_closed_port_stops_the_run():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        error = refusal(f"openai:m@http://127.0.0.1:{ours.getsockname()[1]}/v1")
    assert (error.cause, error.fatal) == ("unreachable", True)
    assert "running" in error.advice


def test_the_servers_words_are_short_and_printable():
    with MockServer([Response({"error": "\x1b[2Jbad\n" + "x" * 9000}, 400)]) as server:
        error = refusal(server.spec())
    assert error.message.isprintable()
    assert len(error.message) < 600
