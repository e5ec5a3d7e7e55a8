"""A real llama-server and a real Ollama on loopback, from what `.ci/servers` prepared."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import psutil
import pytest

FOLDER = Path(__file__).resolve().parents[2] / ".cache/servers"
MODEL = FOLDER / "model.gguf"
TOOL_TEMPLATE = Path(__file__).resolve().parents[1] / "data/granite-tools.gotmpl"
# On a busy machine, threads that wait for each other are slower than one alone.
THREADS = max(1, min(4, (os.cpu_count() or 1) // 2))


@contextmanager
def llama_server(folder, context, *more_flags, model=MODEL):
    """Gives the server's URL."""
    port = _free_port()
    flags = f"--jinja -fa on -np 1 -c {context} -t {THREADS} --host 127.0.0.1 --port {port}".split()
    command = [_program("llama-server"), "-m", model, *flags, *more_flags]
    with _running(command, folder, f"http://127.0.0.1:{port}/health"):
        yield f"http://127.0.0.1:{port}"


@contextmanager
def ollama(folder, context, modelfiles=None):
    """Gives the URL of a server with the models `plain` and `tools`: without and with a template that lists tools."""
    program, url = _program("ollama"), f"http://127.0.0.1:{_free_port()}"
    environment = {
        **os.environ,
        "HOME": str(folder),
        "OLLAMA_HOST": url,
        "OLLAMA_MODELS": str(folder / "models"),
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_CONTEXT_LENGTH": str(context),
    }
    modelfiles = modelfiles or {
        "plain": f"FROM {MODEL}\nPARAMETER num_thread {THREADS}",
        "tools": f'FROM plain\nTEMPLATE """{TOOL_TEMPLATE.read_text(encoding="utf-8").rstrip()}"""',
    }
    with _running([program, "serve"], folder, url, environment):
        for name, text in modelfiles.items():
            (folder / "Modelfile").write_text(text, encoding="utf-8")
            created = subprocess.run([program, "create", name], cwd=folder, env=environment, capture_output=True)
            assert created.returncode == 0, created.stderr[-300:]
        yield url


def exported_modelfile(trained):
    """A trained folder's Modelfile, for use from another folder."""
    text = (trained / "Modelfile").read_text(encoding="utf-8").replace("FROM ./", f"FROM {trained}/")
    return f"{text}PARAMETER num_thread {THREADS}"


def _program(name):
    program = FOLDER / name / "bin" / name
    if not (program.exists() and MODEL.exists()):
        pytest.skip(f"needs {name} and a model: run .ci/servers")
    return program


def _free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


@contextmanager
def _running(command, folder, health_url, environment=None):
    log = folder / "server.log"
    with log.open("wb") as output:
        server = psutil.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        while not _healthy(health_url):
            assert server.poll() is None, log.read_text(errors="replace")
            time.sleep(0.3)
        yield
    finally:
        # Ollama runs each model in a process of its own.
        for process in [*server.children(recursive=True), server] if server.poll() is None else []:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        server.wait()


def _healthy(url):
    try:
        return httpx2.get(url, trust_env=False).is_success
    except httpx2.TransportError:
        return False
