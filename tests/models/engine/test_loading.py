"""Loading from a stand-in for the hub on loopback, and from folders that hold more than data."""

import hashlib
import json
import os
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import torch
from huggingface_hub import constants
from huggingface_hub.utils import _http
from support.tiny import save_tiny, tiny_model

from callwright.core.errors import ModelError
from callwright.models.engine.loading import _not_loaded, load

NAME = "someone/tiny"
WEIGHTS = "model.safetensors"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    save_tiny(folder)
    return folder


@pytest.fixture
def folder(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "model")


@pytest.fixture
def hub(folder, tmp_path, monkeypatch):
    state = SimpleNamespace(requests=[], cut=False)

    def connect(address, *args, real=socket.create_connection, **options):
        assert address == server.server_address, "only the stand-in may be reached"
        return real(address, *args, **options)

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            state.requests.append(f"{self.path} {self.headers['user-agent']}")
            file = folder / self.path.partition("/resolve/")[2].partition("/")[2]
            content = file.read_bytes() if file.is_file() else b""
            self.send_response(200 if content else 404)
            self.send_header("x-repo-commit", "a" * 40)
            self.send_header("content-length", str(len(content)))
            self.send_header(
                *(("etag", hashlib.sha256(content).hexdigest()) if content else ("x-error-code", "EntryNotFound"))
            )
            self.end_headers()
            if self.command == "GET" and not (state.cut and file.name == WEIGHTS):
                self.wfile.write(content)

        def do_GET(self):
            self.do_HEAD()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        root = f"http://127.0.0.1:{server.server_port}"
        url = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, root)
        settings = {"ENDPOINT": root, "HUGGINGFACE_CO_URL_TEMPLATE": url, "HF_HUB_CACHE": str(tmp_path / "cache")}
        settings |= {"HF_HUB_OFFLINE": False, "HF_HUB_DISABLE_TELEMETRY": False, "HF_HUB_DISABLE_IMPLICIT_TOKEN": True}
        for name, value in settings.items():
            monkeypatch.setattr(constants, name, value)
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", root)
        monkeypatch.setattr("transformers.utils.hub._hf_api", None, raising=False)
        monkeypatch.setattr(socket, "create_connection", connect)
        monkeypatch.delenv("HF_HUB_DISABLE_TELEMETRY", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(_http.time, "sleep", lambda _: None)
        _http.close_session()
        yield state
        server.shutdown()
    _http.close_session()


def refusal(name):
    with pytest.raises(ModelError) as caught:
        load(str(name))
    assert (caught.value.cause, caught.value.fatal) == ("model_not_found", True)
    return str(caught.value)


def configure(folder, **fields):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def test_a_broken_download_is_explained_and_made_again_and_then_needs_no_network(hub):
    hub.cut = True
    assert "Check the name, the network and the free disk" in refusal(NAME)
    hub.cut = False
    assert load(NAME).context == 4096
    assert [request for request in hub.requests if NAME not in request] == []
    assert any(request.endswith("telemetry/off") for request in hub.requests)
    hub.requests.clear()
    assert (load(NAME).context, hub.requests) == (4096, [])


@pytest.mark.parametrize("name", ["pytorch_model.bin", "adapter_model.bin"])
def test_pickled_weights_are_never_opened(folder, name):
    (folder / WEIGHTS).unlink()
    torch.save(tiny_model().state_dict(), folder / name)
    configure(folder, transformers_weights=name)
    assert "Only safetensors weights are read" in refusal(folder)
    assert os.environ["DISABLE_SAFETENSORS_CONVERSION"] == "1"


def test_a_models_own_code_is_never_run(folder):
    (folder / "own.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")
    configure(folder, model_type="own", auto_map={"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"})
    assert "needs code of its own, which is never run" in refusal(folder)
    assert not (folder / "ran").exists()


def test_a_kernel_that_the_config_names_is_not_fetched(folder, hub):
    configure(folder, attn_implementation="someone/kernel")
    assert (load(str(folder)).model.config._attn_implementation, hub.requests) == ("sdpa", [])


def test_a_failed_downloads_url_is_shown_without_its_secrets():
    error = OSError("403 for url 'https://me:hunter2@mirror.test/file?Signature=abc&Key=def' (why?)")
    assert "for url 'https://mirror.test/file' (why?)" in str(_not_loaded(NAME, error))
