"""The default model, exported and served for real, replies as it does in process."""

from pathlib import Path

import pytest
from huggingface_hub import snapshot_download
from support.asking import FILE_TOOLS, ask
from support.real_servers import llama_server, ollama

from callwright.core.messages import Message, ToolCall
from callwright.core.model import DEFAULT_MODEL, Request, Sampling
from callwright.improve.training.export import export

pytestmark = [pytest.mark.real_model, pytest.mark.real_server, pytest.mark.timeout(900)]

CALL = ToolCall("files.read", {"path": "a.txt"}, "call00001")
CONVERSATIONS = [
    (Message("system", "Be brief."), Message("user", "Read the file Überblick 2031.txt")),
    (Message("user", "What does a.txt say?"), Message("assistant", calls=(CALL,)), Message.result(CALL, "Buy milk")),
]


def replies(spec, **options):
    found = [ask(spec, Request(messages, FILE_TOOLS, Sampling(max_tokens=48)), **options) for messages in CONVERSATIONS]
    return [([(call.name, call.arguments) for call in reply.calls], "milk" in reply.text) for reply in found]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    files = snapshot_download(DEFAULT_MODEL.removeprefix("hf:"), allow_patterns=["*.json", "*.jinja", "*.safetensors"])
    for file in Path(files).iterdir():
        (folder / file.name).symlink_to(file)
    export(folder, ["gguf"], print)
    return folder


@pytest.fixture(scope="module")
def in_process():
    called, answered = found = replies(DEFAULT_MODEL)
    assert (called[0][0][0], answered) == ("files.read", ([], True))
    return found


def test_in_llama_server(exported, in_process, tmp_path):
    with llama_server(tmp_path, 1024, model=exported / "model.gguf") as url:
        assert replies(f"llamacpp:mine@{url}") == in_process


def test_in_ollama(exported, in_process, tmp_path):
    modelfile = (exported / "Modelfile").read_text(encoding="utf-8").replace("FROM ./", f"FROM {exported}/")
    with ollama(tmp_path, 1024, {"mine": f"{modelfile}PARAMETER num_thread 1"}) as url:
        assert replies(f"ollama:mine@{url}", context=1024) == in_process
