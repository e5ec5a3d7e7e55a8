import json
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from support.project import first_word, serving, stored_lines, write_cases
from support.server import MockServer, Response
from support.sweeps import Counting, write_sweep

from callwright.core.errors import ModelError
from callwright.core.model import Capabilities
from callwright.measure.store import load_run
from callwright.measure.sweep import bench


@pytest.fixture
def server():
    """The model `weak` is wrong about case 1, and when it samples also about case 2."""

    def answer(request):
        wrong = [1, 2] if request.body["temperature"] else [1]
        return serving(wrong if request.body["model"] == "weak" else ())(request)

    with MockServer(answer) as mock:
        yield mock


def test_one_command_gives_ordinary_runs_and_one_leaderboard(cli, server):
    models = [server.spec(name="weak"), {"model": server.spec(name="strong"), "active_billions": 2}]
    file = write_sweep(*models, sampling=["greedy", "near-greedy"], strategies=["none", "repair"])
    result = cli("sweep", file)
    assert result.returncode == 0
    text = re.sub(" +", " ", result.stdout)
    assert "#1 strong_none_greedy 100.0% 4/4" in text
    assert "#7 weak_none_near-greedy 50.0% 2/4 15.0-85.0% 100.0% 50.0% 0.0%" in text
    sampling, strategies = text.split("Sampling: greedy (A) against near-greedy (B)")[1].split("Strategy: none (A)")
    assert "weak_none_near-greedy cases 4 75.0% 50.0% -25.0" in sampling
    assert "weak_repair_near-greedy cases 4 50.0% 50.0% +0.0" in strategies
    assert "greedy (A) against near-greedy (B)" in Path("out/report.html").read_text(encoding="utf-8")
    assert "| weak_none_near-greedy | cases | 4 | 75.0% |" in Path("out/leaderboard.md").read_text(encoding="utf-8")
    assert "c1" in cli("show", "out/weak_none_greedy").stdout
    compared = cli("compare", "out/weak_none_greedy", "out/strong_none_greedy", "--format", "json")
    assert json.loads(compared.stdout)["overall"]["fixed"] == 1
    again = cli("run", "cases.json", "--model", models[0], "--out", "out/weak_none_greedy")
    assert (again.returncode, cli("sweep", file).stdout, len(server.requests)) == (0, result.stdout, 32)


def test_it_carries_on_past_failing_models_and_resumes_once_they_are_mended(cli, server):
    keyless = {"model": server.spec(name="keyless"), "api_key_env": "CALLWRIGHT_UNSET_KEY"}
    with MockServer([Response({"error": {"message": "Invalid API key"}}, 401)]) as refusing:
        result = cli("sweep", write_sweep(refusing.spec(name="moved"), keyless, server.spec(name="good")))
    assert (result.returncode, "2 of 3 runs did not finish" in result.stderr) == (3, True)
    assert "moved_none_greedy has no score. The run stopped (auth)" in result.stdout
    assert "CALLWRIGHT_UNSET_KEY is not set" in Path("out/report.html").read_text(encoding="utf-8")
    assert [line["cause"] for line in stored_lines("out/moved_none_greedy")] == ["auth"]
    mended = write_sweep(*(server.spec(name=name) for name in ("moved", "keyless", "good")))
    assert (cli("sweep", mended).returncode, len(server.requests)) == (0, 12)
    assert cli("sweep", write_sweep(keyless, out="other")).returncode == 2


def test_another_configuration_is_refused_before_any_request(cli, server):
    cli("sweep", write_sweep(server.spec(name="a")))
    result = cli("sweep", write_sweep(server.spec(name="new"), server.spec(name="a")), "--limit", "2")
    assert (result.returncode, "limit was not set and is now 2" in result.stderr, len(server.requests)) == (2, True, 4)
    assert "holds other files" in cli("sweep", "sweep.yaml", "--out", "out/a_none_greedy").stderr


def test_an_endpoint_s_limit_holds_across_its_models(cli):
    write_cases(12)
    with MockServer(counting := Counting()) as server:
        models = [server.spec("vllm", "a"), {"model": server.spec("vllm", "b"), "concurrency": 3}]
        assert cli("sweep", write_sweep(*models), "--parallel").returncode == 0
    assert counting.most == 3


def test_flags_win_over_the_file_and_the_file_over_the_project_s_settings(cli, server):
    Path("callwright.toml").write_text('model = "ollama:unused"\nstrategy = "repair"\nlimit = 3')
    file = write_sweep(server.spec(name="filed"), limit=2)

    def ran(*flags):
        report = json.loads(cli("sweep", file, "--format", "json", *flags).stdout)
        return [(run["run"]["name"], run["planned"]) for run in report["runs"]]

    assert ran() == [("filed_repair_greedy", 2)]
    assert ran("--model", server.spec(), "--strategy", "none", "--limit", "1") == [("mock_none_greedy", 1)]


def test_a_local_model_is_loaded_once_and_reports_only_its_own_memory(cli, monkeypatch):
    events = []

    class Local:
        capabilities = Capabilities(memory_bytes=10**9)

        async def complete(self, request):
            return first_word(request)

    @asynccontextmanager
    async def open_model(spec, _options):
        events.append(spec)
        if spec == "hf:absent":
            raise ModelError("model_not_found", "No such model.", fatal=True)
        if spec == "hf:crashing":
            raise RuntimeError("out of memory")
        yield Local()
        events.append("closed")

    monkeypatch.setattr(bench, "open_model", open_model)
    monkeypatch.setattr(bench._OwnMemory, "earlier_peak", 0)
    result = cli("sweep", write_sweep("hf:a", "hf:absent", "hf:b", strategies=["none", "repair"]))
    assert (result.returncode, events) == (3, ["hf:a", "closed", "hf:absent", "hf:b", "closed"])
    assert [load_run(f"out/{name}_repair_greedy").info.memory_bytes for name in "ab"] == [10**9, None]
    crashed = cli("sweep", write_sweep("hf:crashing", "hf:c"))
    assert "RuntimeError: out of memory" in crashed.stderr
    assert (crashed.returncode, load_run("out/c_none_greedy").passed) == (3, 4)


def test_a_scheduler_needs_the_extra(cli, server, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = cli("sweep", write_sweep(server.spec()), "--scheduler", server.root)
    assert (result.returncode, "callwright[cluster]" in result.stderr, Path("out").exists()) == (2, True, False)
