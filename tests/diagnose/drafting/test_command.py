import shlex
import sys
from collections import Counter
from pathlib import Path

import pytest
from support.drafter import drafting_model
from support.replies import TOOLS
from support.server import MockServer, Response

from callwright.core.errors import CallwrightError, InputError, ModelError


@pytest.fixture
def server():
    with MockServer(drafting_model) as server:
        yield server


@pytest.mark.parametrize("out", ["cases.yaml", "deep/er/mine.yml", "mine.json"])
def test_writes_a_file_that_loads_from_anywhere(draft, load, server, monkeypatch, tmp_path, out):
    # The mock's requests are half noise, which the selector would rightly drop.
    monkeypatch.setattr("callwright.diagnose.drafting.requests._LEAST_SHARE", 0)
    result = draft("--tools", "tools.json", "--model", server.spec(), "--per-tool", "2", "--out", out)
    assert result.stdout.startswith(f"Wrote {Path(out)}: 16 single, 2 confirmation, 2 no-call, 2 chain."), result.stderr
    assert "Model-written and model-labelled by openai:mock. To be reviewed" in Path(out).read_text()
    monkeypatch.chdir(tmp_path.parent)
    ready = load(str(tmp_path / out))
    singles = [r.case for r in ready if r.case.category == "single"]
    assert ready[0].tools == TOOLS
    assert Counter(case.expect.tool[0] for case in singles) == dict.fromkeys(TOOLS.names, 2)
    assert singles[0].expect.args["path"] in singles[0].prompt
    assert ready[-1].case.steps[0].result
    prompts = [step.prompt for r in ready for step in r.case.all_steps]
    assert len(set(prompts)) == len(prompts)


def test_never_overwrites_and_says_so_before_asking(draft, server):
    Path("cases.yaml").write_text("mine")
    for out in ("cases.yaml", "."):
        with pytest.raises(InputError, match="never overwrites"):
            draft("--tools", "tools.json", "--model", server.spec(), "--out", out)
    assert (Path("cases.yaml").read_text(), server.requests) == ("mine", [])


def test_a_folder_gets_the_usual_name(draft, server):
    draft("--tools", "tools.json", "--model", server.spec(), "--out", "evals", "--per-tool", "1")
    assert "\ntools: ../tools.json\n" in Path("evals/cases.yaml").read_text()


@pytest.mark.parametrize(
    ("flags", "message"),
    [((), "needs --tools"), (("--tools", "tools.json", "--out", "a.csv"), "YAML or JSON")],
)
def test_bad_usage_is_refused(draft, flags, message):
    with pytest.raises(InputError, match=message):
        draft(*flags)


def test_a_model_that_writes_rubbish_is_not_passed_off_as_an_author(draft):
    with MockServer(["Run the tool now, please"]) as server, pytest.raises(CallwrightError, match="nothing usable"):
        draft("--tools", "tools.json", "--model", server.spec(), "--per-tool", "1")
    assert not Path("cases.yaml").exists()


def test_a_weak_author_is_named(draft, load):
    def weak(request):
        return "Run the tool now, please" if "Arguments:" in request.prompt else drafting_model(request)

    with MockServer(weak) as server:
        result = draft("--tools", "tools.json", "--model", server.spec(), "--per-tool", "1")
    assert "no usable request for files.read" in result.stderr
    assert "openai:mock is a weak author" in result.stderr
    assert {r.case.category for r in load()} == {"no-call"}


def test_a_refusal_leaves_no_file(draft):
    with MockServer([Response({"error": {"message": "Invalid API key"}}, 401)]) as server, pytest.raises(ModelError):
        draft("--tools", "tools.json", "--model", server.spec())
    assert not Path("cases.yaml").exists()


def test_no_secret_is_written(draft, load, server):
    source = f"mcp:API_TOKEN=hunter2hunter2 {shlex.quote(sys.executable)} -m mcp_server_time --local-timezone UTC"
    draft("--tools", source, "--model", f"{server.spec()}?key=swordfish", "--per-tool", "1")
    text = Path("cases.yaml").read_text()
    assert "hunter2" not in text and "swordfish" not in text
    assert load()[0].tools.names == ["get_current_time", "convert_time"]


def test_a_python_source_is_found_from_another_folder(draft, load, server):
    Path("drafted_lamps.py").write_text(
        'def dim(room: str) -> None:\n    """Turn the lights down."""\n    raise SystemExit\n'
    )
    draft("--tools", "py:drafted_lamps:dim", "--model", server.spec(), "--out", "evals/lamps.yaml")
    assert "tools: py:../drafted_lamps.py:dim" in Path("evals/lamps.yaml").read_text()
    assert load("evals/lamps.yaml")[0].tools.names == ["dim"]
