"""A run does not resume under other weights of the same name."""

import asyncio
import json
from pathlib import Path

import pytest
from support.project import serving, write_cases
from support.server import MockServer, Response, ollama_chat

from callwright.models.backends import ModelOptions, parse_spec, weights

pytestmark = pytest.mark.usefixtures("own_folder")


def identify(spec):
    return asyncio.run(weights.identify_weights(parse_spec(spec), ModelOptions()))


def folder(name, **files):
    Path(name).mkdir(exist_ok=True)
    for file, text in files.items():
        Path(name, file).write_text(text)
    return f"hf:{name}"


def ollama_pages(version):
    models = [{"name": "other:latest", "digest": "same"}, {"name": "mock:latest", "digest": version}]
    return {"/api/tags": {"models": models}, "/v1/models": {"data": [{"id": "mock:latest", "owned_by": "library"}]}}


def llama_pages(version, adapter=None):
    Path("model.gguf").write_text(version)
    adapters = [{"path": "extra.gguf", "scale": adapter}] if adapter else []
    return {
        "/v1/models": {"data": [{"id": "model.gguf", "owned_by": "llamacpp", "meta": {"size": 3}}]},
        "/props": {"model_path": str(Path("model.gguf").resolve())},
        "/lora-adapters": Response(adapters),
    }


SERVERS = [
    ("ollama", ollama_pages),
    ("openai", ollama_pages),
    ("llamacpp", llama_pages),
    ("openai", lambda version: llama_pages("same", adapter=version == "new" and 0.5)),
    ("vllm", lambda version: {"/v1/models": {"data": [{"id": "mock", "root": f"/models/{version}"}]}}),
]


@pytest.mark.parametrize(("kind", "pages"), SERVERS)
def test_a_server_with_other_weights_is_refused(cli, kind, pages):
    script = [ollama_chat(calls=[("read", {})])] if kind == "ollama" else serving()
    with MockServer(script, pages("old")) as server:
        command = ["run", write_cases(2), "--model", server.spec(kind), "--out", "out"]
        assert cli(*command).returncode == cli(*command).returncode == 0
        server.pages = pages("new")
        result = cli(*command)
        assert (result.returncode, len(server.requests)) == (2, 2)
        assert "other weights" in result.stderr and "Give another --out" in result.stderr
    assert cli(*command).returncode == 0, "A server that is down tells nothing, and the finished run still opens."


def test_the_default_folder_is_a_new_one_and_a_sweep_says_so(cli):
    with MockServer(serving(), ollama_pages("old")) as server:
        command = ["run", write_cases(2), "--model", server.spec()]
        Path("sweep.json").write_text(json.dumps({"models": [server.spec()], "suites": ["cases.json"]}))
        assert cli(*command).returncode == cli("sweep", "sweep.json", "--out", "swept").returncode == 0
        Path("runs/cases-mock/trials.jsonl").write_text(Path("runs/cases-mock/trials.jsonl").read_text().split("\n")[0])
        server.pages = ollama_pages("new")
        assert "into runs/cases-mock-2" in cli(*command).stderr
        result = cli("sweep", "sweep.json", "--out", "swept")
        assert (result.returncode, "other weights" in result.stderr) == (2, True)


@pytest.mark.parametrize("changed", ["base/model.safetensors", "base/chat_template.jinja", "lora/adapter.safetensors"])
def test_an_adapter_is_known_by_its_own_files_and_those_of_its_base(changed):
    folder("base", **{"model.safetensors": "old", "chat_template.jinja": "old"})
    spec = folder(
        "lora", **{"adapter.safetensors": "old", "adapter_config.json": '{"base_model_name_or_path": "base"}'}
    )
    before = identify(spec)
    Path("lora/README.md").write_text("Notes")
    Path(changed).write_text("old")
    assert identify(spec) == before
    Path(changed).write_text("new")
    assert identify(spec) != before


def test_a_large_file_is_sampled_from_end_to_end(monkeypatch):
    monkeypatch.setattr(weights, "_BLOCKS", 10)
    monkeypatch.setattr(weights, "_BLOCK_BYTES", 2)
    texts = ["a" * start + "b" * 10 + "a" * (90 - start) for start in range(0, 100, 10)]
    assert len({identify(folder("model", **{"model.safetensors": text}))["checksum"] for text in texts}) == 10


def test_a_local_model_that_was_trained_again_is_refused(cli):
    from support.tiny import save_tiny, tiny_model

    command = ["run", write_cases(1), "--model", save_tiny(Path("model")), "--max-tokens", 2, "--out", "out"]
    assert cli(*command).returncode == 0
    model = tiny_model()
    model.model.layers[0].mlp.up_proj.weight.data *= 1.01
    model.save_pretrained("model")
    assert "other weights under the name hf:model: checksum was" in cli(*command).stderr
