import pytest

from callwright.core.errors import InputError
from callwright.models.backends import parse_spec


@pytest.fixture(autouse=True)
def no_ollama_host(monkeypatch):
    monkeypatch.delenv("OLLAMA_HOST", raising=False)


@pytest.mark.parametrize(
    ("spec", "name", "chat_url"),
    [
        ("openai:m@http://127.0.0.1:8000/v1", "m", "http://127.0.0.1:8000/v1/chat/completions"),
        ("openai:m@http://127.0.0.1:8000/v1/", "m", "http://127.0.0.1:8000/v1/chat/completions"),
        ("llamacpp:m@http://[::1]:8080", "m", "http://[::1]:8080/v1/chat/completions"),
        ("vllm:a/b@https://x.test/chat/completions", "a/b", "https://x.test/chat/completions"),
        ("openai:qwen@q4_k_m@http://x.test/v1", "qwen@q4_k_m", "http://x.test/v1/chat/completions"),
        ("openai:@cf/meta/m@https://u:p@x.test/v1?a=1", "@cf/meta/m", "https://x.test/v1/chat/completions?a=1"),
        ("openai:gpt-x", "gpt-x", "https://api.openai.com/v1/chat/completions"),
        ("openrouter:v/m:free", "v/m:free", "https://openrouter.ai/api/v1/chat/completions"),
        ("ollama:llama3.2:3b", "llama3.2:3b", "http://127.0.0.1:11434/api/chat"),
        ("ollama:m@http://x.test:1/v1", "m", "http://x.test:1/api/chat"),
    ],
)
def test_name_and_route(spec, name, chat_url):
    assert (parse_spec(spec).name, parse_spec(spec).chat_url) == (name, chat_url)


def test_a_folder_is_taken_as_it_is():
    assert parse_spec("hf:C:\\models\\a@b").name == "C:\\models\\a@b"
    assert parse_spec("hf:/models/me@work/v1").name == "/models/me@work/v1"


@pytest.mark.parametrize(
    ("host", "url"),
    [("box", "http://box:11434"), ("box:1", "http://box:1"), (":9", "http://127.0.0.1:9"), ("https://b", "https://b")],
)
def test_ollama_host(monkeypatch, host, url):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert parse_spec("ollama:m").url == url


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("olama:m", "Did you mean 'ollama'?"),
        ("llama3", "KIND:NAME"),
        ("openai:", "name is missing"),
        ("openai:@http://x.test/v1", "name is missing"),
        ("openai:http://x.test/v1", "name is missing"),
        ("openai:m@localhost:8000/v1", "http://"),
        ("openai:m@box:8000", "http://"),
        ("openai:m@api.x.test", "http://"),
        ("openai:m@", "http://"),
        ("openai:m@ftp://x.test", "http://"),
        ("openai:m@http://user:hunter2@x.test:port/", "one port"),
        ("hf:m@http://x.test", "takes no URL"),
    ],
)
def test_refusals(spec, words):
    with pytest.raises(InputError) as caught:
        parse_spec(spec)
    assert words in str(caught.value)
    assert "hunter2" not in str(caught.value)


def test_shown_and_repr_hold_no_secret():
    spec = parse_spec("openai:m@https://me:hunter2@x.test/sk-hunter2hunter2/v1?key=hunter2&api-version=7#hunter2")
    assert spec.shown == "openai:m@https://x.test/***/v1?key=***&api-version=7"
    assert "hunter2" not in repr(spec)
