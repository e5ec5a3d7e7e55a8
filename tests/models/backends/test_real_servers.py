"""These test the plumbing, not the model: the catalogue is tiny and the requests are plain."""

import asyncio
import json
import subprocess
import sys

import pytest
from support.asking import FILE_TOOLS, ask, refusal, request
from support.real_servers import llama_server, ollama

from callwright.core.messages import Message
from callwright.core.model import Request, Sampling
from callwright.models.backends import ModelOptions, parse_spec
from callwright.models.backends.cutting import SilentCutError
from callwright.models.backends.weights import identify_weights

pytestmark = [pytest.mark.real_server, pytest.mark.timeout(900)]

CONTEXT = 512
TOO_LONG = "word " * 600
BRIEF = Sampling(max_tokens=1)
CASES = [
    {
        "id": "read",
        "prompt": "Read the file notes.txt",
        "expect": {"tool": "files.read", "args": {"path": "notes.txt"}},
    },
    {"id": "delete", "prompt": "Delete the file old.log", "expect": {"tool": "files.delete"}},
]


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    with llama_server(tmp_path_factory.mktemp("llama"), CONTEXT) as url:
        yield f"llamacpp:granite@{url}"


@pytest.fixture(scope="module")
def ollama_url(tmp_path_factory):
    with ollama(tmp_path_factory.mktemp("ollama"), CONTEXT) as url:
        yield url


def callwright(*arguments):
    command = [sys.executable, "-m", "callwright", "--no-config", *map(str, arguments), "--max-tokens", "64"]
    return subprocess.run(command, capture_output=True, text=True)


def run(folder, spec, *flags):
    (folder / "tools.json").write_text(json.dumps(FILE_TOOLS.to_openai()))
    (folder / "cases.json").write_text(json.dumps({"tools": "tools.json", "cases": CASES}))
    result = callwright("run", folder / "cases.json", "--model", spec, "--out", folder / "run", *flags)
    trials = [json.loads(line) for line in (folder / "run/trials.jsonl").read_text().splitlines()]
    return result.returncode, [(trial["outcome"], trial["cause"], trial["leaked"]) for trial in trials]


def doctor(spec, *flags):
    report = json.loads(
        callwright("doctor", "--model", spec, "--format", "json", "--prompt-tokens", 600, *flags).stdout
    )
    return report["diagnosis"], {finding["check"]: finding["status"] for finding in report["findings"]}


def test_llama_server_runs_cases(llama, tmp_path):
    assert run(tmp_path, llama) == (0, [("pass", None, False)] * 2)


def test_llama_server_reports_its_cache_and_a_cut_off_call(llama):
    ask(llama, request(sampling=BRIEF))
    reply = ask(llama, request(sampling=Sampling(max_tokens=14)))
    assert reply.problem == "truncated"
    assert reply.usage.cached_tokens > reply.usage.prompt_tokens / 2


def test_llama_server_under_the_doctor(llama):
    _, checks = doctor(llama)
    assert {checks[name] for name in ("endpoint", "tools", "dotted_names", "schema", "tool_result")} == {"ok"}
    assert checks["long_prompt"] == "warn"


def test_ollama_runs_cases(ollama_url, tmp_path):
    assert run(tmp_path, f"ollama:tools@{ollama_url}", "--context", CONTEXT) == (0, [("pass", None, False)] * 2)


def test_ollama_refuses_a_long_prompt_and_an_unknown_model(ollama_url):
    error = refusal(f"ollama:tools@{ollama_url}", request(TOO_LONG), context=CONTEXT)
    assert (error.cause, isinstance(error, SilentCutError)) == ("context_overflow", False)
    assert refusal(f"ollama:absent@{ollama_url}").cause == "model_not_found"


def test_ollama_behind_v1_is_caught_cutting_and_dropping(ollama_url):
    spec = f"openai:tools@{ollama_url}/v1"
    conversation = (Message("user", TOO_LONG), Message("assistant", "Yes?"), Message("user", "Go on"))
    assert isinstance(refusal(spec, Request(conversation, sampling=BRIEF)), SilentCutError)
    assert isinstance(refusal(spec, Request(conversation[:1], sampling=BRIEF)), SilentCutError)


def test_ollama_without_a_tool_template(ollama_url, tmp_path):
    spec = f"ollama:plain@{ollama_url}"
    assert run(tmp_path, spec) == (3, [("error", "tools_unsupported", False)])
    diagnosis, checks = doctor(spec, "--context", CONTEXT)
    assert (diagnosis, checks["endpoint"], checks["two_step_task"]) == ("no_tool_support", "ok", "skipped")


def test_the_servers_tell_of_their_weights(llama, ollama_url):
    def facts(spec):
        return asyncio.run(identify_weights(parse_spec(spec), ModelOptions()))

    assert set(facts(llama)) == {"parameters", "bytes", "file", "checksum", "adapters"}
    plain, tools = (facts(f"ollama:{name}@{ollama_url}") for name in ("plain", "tools"))
    assert plain["digest"] != tools["digest"]
    assert facts(f"openai:plain@{ollama_url}/v1") == plain
