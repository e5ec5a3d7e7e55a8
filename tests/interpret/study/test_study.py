"""`callwright study` from end to end, on a model whose mechanism is known."""

import json
import shutil
from collections import Counter

import pytest
import torch
from support.planted import COPYING_HEAD, COPYING_LAYER, DECISION, STUBBORN_VERB, save_planted, write_tasks
from typer.testing import CliRunner

from callwright.cli.app import app
from callwright.core.errors import CallwrightError, InputError
from callwright.files.direction import load_direction
from callwright.interpret.study.estimates import mean, share
from callwright.interpret.study.lab import Lab
from callwright.interpret.study.report.claims import _beats
from callwright.interpret.study.report.words import amount
from callwright.interpret.study.settings import ANALYSIS_VERBS, EXECUTION_VERBS, PAPER_EXECUTION_VERBS
from callwright.interpret.study.stages.formation import find_window
from callwright.interpret.study.stages.timing import probe
from callwright.interpret.study.stages.vector import choose_layer

STAGES = "formation,readout,timing"


def callwright(*arguments):
    result = CliRunner().invoke(app, ["--no-config", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def record_of(folder):
    return json.loads((folder / "study.json").read_text())


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("study")


@pytest.fixture(scope="module")
def command(home):
    inputs = ["--model", save_planted(home / "model"), "--tasks", write_tasks(home / "t.jsonl")]
    return ["study", *inputs, "--execution-verbs", ",".join(PAPER_EXECUTION_VERBS), "--pairs", 15]


@pytest.fixture(scope="module")
def record(home, command):
    result = callwright(*command, "--only", STAGES, "--out", home / "out")
    assert "vector: about" in result.stderr
    return record_of(home / "out")


def test_pairs_are_split_by_task_and_use_no_prompt_twice(record):
    kept = record["pairs"]["kept"]
    assert (len(kept["fitting"]), len(kept["held_out"])) == (9, 6)
    assert not {pair[0] for pair in kept["fitting"]} & {pair[0] for pair in kept["held_out"]}
    prompts = Counter((task, verb) for side in kept.values() for task, *verbs in side for verb in verbs)
    assert set(prompts.values()) == {1}


def test_a_verb_that_does_not_flip_is_reported_and_left_out(record):
    rates = {row["verb"]: row["call_rate"]["value"] for row in record["pairs"]["verbs"]}
    assert (rates["save"], rates["explain"], rates[STUBBORN_VERB]) == (1, 0, 1)
    assert STUBBORN_VERB not in json.dumps(record["pairs"]["kept"])


def test_the_planted_vector_is_found_where_it_was_planted(home, record):
    vector, direction = record["vector"], load_direction(home / "out")
    assert (vector["layer"], vector["held_out"], vector["patch_recovery"]) == (COPYING_LAYER + 1, 6, 1)
    assert (vector["sufficiency"], vector["necessity"]) == pytest.approx((1, 1), abs=0.1)
    assert abs(vector["random_sufficiency"]) < 0.2
    assert (direction.layer, abs(direction.vector).argmax()) == (vector["layer"], DECISION)
    assert [row["recovery"]["value"] for row in vector["patching"]["verb"]] == [1, 1, 0, 0]
    assert [row["recovery"]["value"] for row in vector["patching"]["held_out"]] == [0, 0, 1, 1]
    gains = [row["sufficiency"]["value"] for row in vector["gains"][:4]]
    assert gains == sorted(gains)


def test_formation_names_the_planted_head_and_its_writes_add_up(record):
    formation = record["formation"]
    assert formation["window"] == [COPYING_LAYER]
    assert max(formation["writes"], key=lambda row: row["write"])["name"] == f"L{COPYING_LAYER}H{COPYING_HEAD}"
    gap = formation["gap"][record["vector"]["layer"]]["gap"]["value"]
    assert sum(row["write"] for row in formation["writes"]) == pytest.approx(gap, rel=1e-3)
    assert formation["attention_share"]["value"] > 0.8


def test_readout_attributions_sum_to_the_logit(record):
    readout = record["readout"]
    for condition, logit in readout["logit"].items():
        parts = sum(row[condition] for row in readout["components"]) + readout["earlier"][condition]
        assert parts == pytest.approx(logit, abs=1e-3)
    gap = readout["logit"]["execution"] - readout["logit"]["analysis"]
    assert gap == pytest.approx(record["vector"]["gap"]["value"], rel=1e-3)
    removed = next(row for row in readout["ablations"] if row["name"] == "vector removed")
    assert removed["logit_drop"]["value"] == pytest.approx(record["vector"]["necessity"] * gap, rel=1e-3)
    assert all(0 < sum(head["attention"]["added"].values()) <= 1 for head in readout["readers"])


def test_timing_sees_nothing_at_the_embedding_and_everything_after_the_copy(record):
    timing = record["timing"]
    assert (timing["layers"][0]["auc"], timing["layers"][2]["auc"], timing["lens_layer"]) == (0.5, 1, 2)
    assert timing["layers"][-1]["lens_gap"]["value"] == pytest.approx(record["vector"]["gap"]["value"], rel=1e-3)


def test_a_second_call_repeats_nothing_and_leaves_no_cache(home, command, record, monkeypatch):
    monkeypatch.setattr(Lab, "__init__", None)
    assert "sufficiency" in callwright(*command, "--only", STAGES, "--out", home / "out").stdout
    assert record_of(home / "out") == record
    assert not (home / "out" / ".cache").exists()


def test_an_interrupted_study_goes_on_to_the_same_result(command, record, tmp_path, monkeypatch):
    run, calls = Lab.run, Counter()

    def interrupted(lab, passes):
        calls["run"] += 1
        if calls["run"] == 18:
            raise KeyboardInterrupt
        return run(lab, passes)

    monkeypatch.setattr(Lab, "run", interrupted)
    with pytest.raises(CallwrightError, match="the same command resumes"):
        callwright(*command, "--only", "pairs", "--out", tmp_path)
    with (tmp_path / "screening.jsonl").open("a") as journal:
        journal.write('\n["HumanEval/1", "sa')
    callwright(*command, "--only", "pairs", "--out", tmp_path)
    assert record_of(tmp_path)["pairs"]["kept"] == record["pairs"]["kept"]
    assert calls["run"] < 18 + len(EXECUTION_VERBS) + len(ANALYSIS_VERBS), "the verbs were screened again"


def test_a_model_that_never_flips_gets_a_finding_and_no_vector(home, command, tmp_path):
    model = save_planted(tmp_path / "mute", strength=0)
    result = callwright("study", "--model", model, "--tasks", home / "t.jsonl", "--pairs", 4, "--out", tmp_path / "out")
    assert "never flips" in result.stdout
    assert "never flips" in (tmp_path / "out" / "report.html").read_text()
    assert "vector" not in record_of(tmp_path / "out")
    assert not (tmp_path / "out" / "vector.safetensors").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--pairs", 16], "pairs was 15 and is now 16"),
        (["--only", "vektor"], "Did you mean 'vector'"),
        (["--model", "ollama:tiny"], "Use --model hf:NAME"),
        (["--analysis-verbs", "Save,explain"], "'save' is in both"),
        (["missing.jsonl"], "missing.jsonl"),
    ],
)
def test_bad_input_is_refused_and_the_study_kept(home, command, record, flags, message):
    with pytest.raises(InputError, match=message):
        callwright(*command, *flags, "--out", home / "out")
    assert record_of(home / "out") == record


def test_the_page_is_offline_and_has_a_figure_for_each_stage(home, record):
    page = (home / "out" / "report.html").read_text()
    assert page.count('<img src="data:image/svg+xml') == 5
    assert "http" not in page.replace("http-equiv", "")


def test_report_gives_the_claims_of_one_study_and_a_table_of_several(home, record, tmp_path):
    claims = callwright("report", home / "out", "--format", "markdown").stdout.splitlines()
    assert next(line for line in claims if "is sufficient" in line).endswith("| reproduced |")
    assert next(line for line in claims if "MLPs write most" in line).endswith("| not reproduced |")
    other = shutil.copytree(home / "out", tmp_path / "other")
    without = {key: value for key, value in record.items() if key != "formation"}
    (other / "study.json").write_text(json.dumps(without | {"model": "hf:other"}))
    table = callwright("report", home / "out", other, "--format", "markdown").stdout
    assert "| Layer | 2 of 4 | 2 of 4 |" in table
    assert "| Formation window | block 1 | \\- |" in table
    with pytest.raises(InputError, match="would destroy"):
        callwright("report", other, "--out", other / "study.json")
    (other / "study.json").write_text(json.dumps(record | {"vector": {}}))
    with pytest.raises(InputError, match=r"study\.json: a stage's key is damaged"):
        callwright("report", other)


@pytest.mark.parametrize(("hits", "grade"), [(0, "not reproduced"), (1, "untested"), (8, "weaker"), (15, "reproduced")])
def test_a_lead_of_a_pair_or_two_over_the_control_is_no_finding(hits, grade):
    own, control = ({"value": count / 40, "count": 40} for count in (hits, 0))
    assert _beats(own, control, reliable=True, paper=0.37)[1] == grade


def test_the_layer_is_the_earliest_that_recovers_calls_and_the_gap():
    sweep = [(1, 1), (0.5, 0.4), (0.99, 0.6), (0.99, 0.92), (1, 1)]
    rows = [{"layer": n, "recovery": {"value": calls}, "gap_restored": gap} for n, (calls, gap) in enumerate(sweep)]
    assert choose_layer(rows) == 3
    assert choose_layer(rows[:3]) == 2


def test_the_window_is_the_shortest_run_that_writes_most():
    assert find_window([0, 0.1, 0.5, 4, 8, 9, 10]) == [2, 3]
    assert len(find_window(list(range(30)))) == 6


def test_a_probe_finds_a_signal_only_where_there_is_one():
    noise = torch.randn((2, 200, 2, 8), generator=torch.Generator().manual_seed(0))
    signs = torch.ones((200, 1))
    assert probe(*noise, signs) == pytest.approx([0.5], abs=0.08)
    noise[:, :, 0, 3] += 8
    assert probe(*noise, torch.cat((signs, -signs), dim=1)) == [1, 0]


def test_intervals_count_tasks_and_one_task_gives_none():
    apart, together = ([(n // size, float(n < 10)) for n in range(20)] for size in (1, 10))
    assert mean(apart)["value"] == mean(together)["value"] == 0.5
    assert mean(together)["low"] < mean(apart)["low"] and share(together)["low"] < share(apart)["low"]
    assert amount(mean([("task", 1.0), ("task", 2.0)])) == "1.50"
