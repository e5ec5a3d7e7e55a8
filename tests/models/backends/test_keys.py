import logging

import pytest
from support.asking import ask, refusal
from support.server import MockServer, Response

from callwright.core.errors import InputError
from callwright.models.backends import parse_spec
from callwright.models.backends.keys import Credentials

KEY = "sk-made/up-0123456789"


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai")
    monkeypatch.setenv("OPENROUTER_API_KEY", "for-openrouter")
    monkeypatch.setenv("MY_KEY", f"{KEY}\n")


@pytest.mark.parametrize(
    ("spec", "header"),
    [
        ("openai:m", "Bearer for-openai"),
        ("openrouter:m", "Bearer for-openrouter"),
        ("openai:m@https://openrouter.ai/api/v1", "Bearer for-openrouter"),
        ("openai:m@http://api.openai.com/v1", None),
        ("openai:m@https://api.openai.com.x.test/v1", None),
        ("openrouter:m@https://x.test/v1", None),
    ],
)
def test_a_key_belongs_to_its_service(spec, header):
    assert Credentials(parse_spec(spec), None).headers.get("authorization") == header


def test_another_server_gets_a_key_only_when_told():
    with MockServer(["hello"]) as server:
        ask(server.spec())
        ask(server.spec(), api_key_env="MY_KEY")
    assert [sent.headers.get("authorization") for sent in server.requests] == [None, f"Bearer {KEY}"]


@pytest.mark.parametrize(("variable", "words"), [("UNSET_KEY", "UNSET_KEY is not set"), (KEY, "not the key itself")])
def test_a_missing_key_is_bad_usage(variable, words):
    with pytest.raises(InputError, match=words) as caught:
        Credentials(parse_spec("vllm:m"), variable)
    assert KEY not in str(caught.value)


def test_a_key_that_cannot_be_a_header_is_refused(monkeypatch):
    monkeypatch.setenv("MY_KEY", "first\nsecond")
    with pytest.raises(InputError, match="line break"):
        Credentials(parse_spec("vllm:m"), "MY_KEY")


@pytest.mark.parametrize(
    "answer",
    [
        Response({"error": {"message": f"Bad key {KEY}"}}, 401),
        Response('{"error": "Bad key sk-made\\/up-0123456789"}', 401),
        Response("x" * 490 + KEY, 500),
        Response(f"<html>{KEY}</html>"),
    ],
)
def test_an_echoed_key_is_hidden(answer):
    with MockServer([answer]) as server:
        error = refusal(server.spec(), api_key_env="MY_KEY")
    assert "***" in str(error)
    assert "sk-made" not in str(error)


def test_a_key_in_a_reply_is_hidden():
    with MockServer([f"Your key is {KEY}"]) as server:
        assert ask(server.spec(), api_key_env="MY_KEY").raw["content"] == "Your key is ***"


def test_secrets_in_a_url_are_sent_but_never_shown(caplog):
    caplog.set_level(logging.DEBUG)
    with MockServer(lambda sent: Response(f"{sent.path} {sent.headers['authorization']} hunter2", 403)) as server:
        error = refusal(server.spec().replace("//", "//me:hunter2@") + "?key=open-sesame")
    assert server.requests[0].path == "/v1/chat/completions?key=open-sesame"
    assert server.requests[0].headers["authorization"] == "Basic bWU6aHVudGVyMg=="
    assert not [secret for secret in ("hunter2", "sesame", "bWU6") if secret in str(error) + caplog.text]


def test_a_redirect_is_not_followed():
    with MockServer(["hello"]) as other:
        moved = Response("", 307, {"location": f"{other.url}/chat/completions"})
        with MockServer([moved]) as server:
            error = refusal(server.spec(), api_key_env="MY_KEY")
    assert (error.cause, error.fatal, other.requests) == ("bad_request", True, [])
