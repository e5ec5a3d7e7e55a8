"""The stage on a model whose MLPs are plain ReLU layers, so that their own weights are perfect transcoders.

Neuron 0 of MLP 1 fires after an analysis verb and cancels a standing urge to call. Neuron 1 of MLP 3 turns that urge
into the call's logit.
"""

from dataclasses import replace

import pytest
import torch
import transformers
from matplotlib.figure import Figure
from safetensors.torch import save_file
from support.planted import DECISION, planted_model, planted_tokenizer, write_tasks

from callwright.core.errors import InputError
from callwright.interpret.study import running
from callwright.interpret.study.lab import Site
from callwright.interpret.study.record import load_record
from callwright.interpret.study.report import render
from callwright.interpret.study.report.sections import features as section
from callwright.interpret.study.settings import StudySettings
from callwright.interpret.study.stages import features
from callwright.interpret.study.tasks import load_tasks
from callwright.interpret.study.transcoders import supply
from callwright.interpret.study.transcoders.corpus import passages
from callwright.interpret.study.transcoders.families import Contexts
from callwright.interpret.study.transcoders.survey import Feature
from callwright.measure.reports.blocks import Line

URGE, CALL = 2, 3
SUPPRESSOR, LATE = (1, 0), (3, 1)


@torch.no_grad()
def relu_model():
    planted = planted_model("granite")
    planted.config.update({"hidden_act": "relu", "mlp_bias": True})
    model = transformers.AutoModelForCausalLM.from_config(planted.config)
    model.load_state_dict(planted.state_dict(), strict=False)
    model.get_input_embeddings().weight[:, [URGE, CALL]] = 0
    for block in model.model.layers:
        block.mlp.up_proj.weight[:] = 0
        block.mlp.up_proj.bias[:] = 1
        block.mlp.gate_proj.bias[:] = -0.8
        block.mlp.down_proj.weight[[DECISION, URGE, CALL]] = 0
        block.self_attn.o_proj.weight[[URGE, CALL]] = 0
    for (layer, neuron), source, target, sign in ((SUPPRESSOR, DECISION, URGE, -1), (LATE, URGE, CALL, 1)):
        mlp = model.model.layers[layer].mlp
        mlp.gate_proj.weight[neuron] = mlp.down_proj.weight[:, neuron] = 0
        mlp.gate_proj.weight[neuron, source] = sign
        mlp.down_proj.weight[target, neuron] = 8 * sign
    suppressing = model.model.layers[SUPPRESSOR[0]].mlp
    suppressing.gate_proj.bias[SUPPRESSOR[1]], suppressing.down_proj.bias[URGE] = 3, 10
    call = model.lm_head.weight[planted_tokenizer().convert_tokens_to_ids("<tool_call>")]
    call[DECISION], call[CALL] = 0, 4
    return model


def publish(model, folder, layers=range(4), noise=0.0):
    folder.mkdir()
    for layer in layers:
        mlp = model.model.layers[layer].mlp
        decoder = mlp.down_proj.weight.T + noise
        tensors = {"W_enc": mlp.gate_proj.weight, "b_enc": mlp.gate_proj.bias, "W_dec": decoder}
        tensors["b_dec"] = mlp.down_proj.bias
        save_file({k: v.detach().contiguous() for k, v in tensors.items()}, folder / f"layer_{layer}.safetensors")
    return str(folder)


def quiet(*_):
    pass


@pytest.fixture(scope="module")
def model():
    return relu_model()


@pytest.fixture(scope="module")
def study(model, tmp_path_factory):
    root = tmp_path_factory.mktemp("features")
    model.save_pretrained(root / "model")
    planted_tokenizer().save_pretrained(root / "model")
    settings = StudySettings(
        f"hf:{root / 'model'}",
        (write_tasks(root / "tasks.jsonl"),),
        pairs=8,
        execution_verbs=("add", "write"),
        analysis_verbs=("explain", "review"),
        transcoders=publish(model, root / "exact"),
        train_tokens=900,
    )
    running.run_study(settings, root / "out", ["features"], quiet, quiet)
    return running._open(settings, root / "out", load_tasks(settings.tasks), load_record(root / "out"), quiet)


@pytest.fixture(scope="module")
def exact(study):
    return study.record["features"]


def given(study, **settings):
    return replace(study, settings=replace(study.settings, **settings))


def test_perfect_transcoders_explain_everything_and_their_features_sum_to_the_scaled_mlp_write(study, exact):
    for row in exact["transcoders"]:
        explained = row["variance_explained"], row["decision_variance_explained"], row["difference_explained"]
        assert explained == pytest.approx((1, 1, 1), abs=1e-3)
    assert exact["reliable"] is True
    writes = study.record["formation"]["writes"]
    real = sum(row["write"] for row in writes if row["kind"] == "mlp" and row["layer"] in exact["window"])
    assert exact["feature_write"] == pytest.approx(real, rel=1e-3)
    assert exact["mlp_write"] == pytest.approx(real, rel=1e-3)


def test_the_masses_follow_their_definition(study, exact, model):
    masses = torch.zeros(2)
    for layer in exact["window"]:
        site, mlp = Site("mlp_input", layer), model.model.layers[layer].mlp.requires_grad_(False)
        contrasts = list(study.contrasts("", study.held_out, [site]))
        gap = sum(
            mlp.gate_proj(c.execution.reads[site]).relu() - mlp.gate_proj(c.analysis.reads[site]).relu()
            for c in contrasts
        ) / len(contrasts)
        kappa = (gap * (study.unit @ mlp.down_proj.weight) * model.config.residual_multiplier).abs()
        masses += torch.stack((kappa[gap < 0].sum(), kappa[gap > 0].sum()))
    assert [exact["k_corrupt"], exact["k_clean"]] == pytest.approx(masses.tolist(), rel=1e-3)
    assert exact["k_ratio"] == pytest.approx(float(masses[0] / masses[1]), rel=1e-3)


def test_the_planted_suppressor_is_found_and_ablating_it_alone_brings_the_calls_back(exact):
    suppressors = exact["suppressors"]
    top, alone = suppressors["features"][0], suppressors["ablations"][0]
    assert (top["layer"], top["feature"], top["execution"]) == (*SUPPRESSOR, 0)
    assert (alone["count"], alone["strict_recovery"]["value"]) == (1, 1)
    assert alone["state_shift"]["value"] == pytest.approx(top["kappa"], rel=1e-3)
    assert (suppressors["strict_recovery"]["value"], suppressors["random_strict_recovery"]["value"]) == (1, 0)
    assert suppressors["same_norm"]["state_shift"]["value"] < alone["state_shift"]["value"] / 2
    family = exact["families"][0]
    assert (family["side"], family["top"][0]["feature"]) == ("analysis", SUPPRESSOR[1])


def test_the_planted_late_feature_is_found_and_follows_the_vector(exact):
    structural = exact["structural"]
    assert (exact["late"]["layer"], structural["layer"], structural["feature"]) == (LATE[0], *LATE)
    assert (structural["call_rate"]["value"], structural["control_call_rate"]["value"]) == (1, 0)
    assert structural["with_vector"] == pytest.approx(structural["execution"], rel=0.2)
    assert structural["analysis"] == 0


def test_the_report_tells_it(study):
    text = render([study.record], "markdown")
    assert "L1 F0" in text
    assert "too poor" not in text
    assert "L3 F1" in (study.folder / "report.html").read_text(encoding="utf-8")


def test_poor_transcoders_get_a_warning(study, model, tmp_path):
    found = features.run(given(study, transcoders=publish(model, tmp_path / "poor", noise=3.0), train_tokens=1))
    assert found["reliable"] is False
    assert found["variance_explained"] < 0
    first = next(section.details({"features": found}))
    assert (type(first), first.tone) == (Line, "warning")
    assert "too poor to conclude from" in section.finding({"features": found})


def test_transcoders_that_never_fire_leave_nothing_to_edit(study, tmp_path):
    silent = relu_model()
    for block in silent.model.layers:
        block.mlp.gate_proj.bias.data[:] = -1e3
    found = features.run(given(study, transcoders=publish(silent, tmp_path / "silent"), train_tokens=1))
    assert (found["k_ratio"], found["structural"], found["suppressors"]["strict_recovery"]) == (None, None, None)
    assert {row["dead"] for row in found["transcoders"]} == {1}
    assert "No feature is a suppressor" in render([{**study.record, "features": found}], "markdown")
    section.draw({"features": found}, Figure())


def test_a_set_without_the_late_layer_is_refused(study, model, tmp_path):
    with pytest.raises(InputError, match="lacks layer 3"):
        features.run(given(study, transcoders=publish(model, tmp_path / "few", range(3))))


def test_training_is_seeded_and_only_a_lost_layer_is_trained_again(study, monkeypatch):
    own, folder = given(study, transcoders=None), study.folder / supply.FOLDER
    untrained = features.estimate(own)
    first = features.run(own)
    assert first["trained"]
    assert 900 <= first["train_tokens"] < 1400
    assert first["difference_explained"] > 0.8
    assert first["suppressors"]["count"] > 0
    assert features.estimate(own) < untrained
    late = folder / "layer_3.safetensors"
    trained, train = [], supply.train
    late.write_bytes(late.read_bytes()[:100])
    monkeypatch.setattr(supply, "train", lambda *args: trained.append(1) or train(*args))
    again = features.run(own)
    assert len(trained) == 1
    assert again["variance_explained"] == pytest.approx(first["variance_explained"], rel=1e-2)
    features.check(replace(study.settings, transcoders=str(folder)))


def test_the_corpus_is_mixed_reads_a_scaffold_once_and_has_no_held_out_task(study):
    found = passages(study, 12_000)
    assert {passage.part(len(passage.prompt.tokens) - 1) for passage in found} == {"text", "reply opening"}
    coding = [passage for passage in found if "solve.py" in (passage.request or "")]
    assert [passage.part(passage.start) for passage in coding[:3]] == ["scaffold", "request", "request"]
    seen = {task.family for task in study.tasks if any(task.stub in passage.prompt.text for passage in found)}
    assert seen == {task.family for task in study.tasks} - {pair.family for pair in study.held_out}
    short = passages(study, 1000)
    assert short == found[: len(short)]


def test_a_row_of_the_corpus_is_shown_as_its_own_token(study):
    found = passages(study, 900)
    verb, end = found[0].span[0] - found[0].start, len(found[0]) - 1
    feature = Feature(1, 0, (0, 1), (0, 1), -1, ((verb, 3), (end, 2), (end + 1, 1), (end + 2, 1)))
    described = Contexts(found, study.lab.tokenizer).describe(feature)
    request, opening, following = described["contexts"]
    assert (request["part"], request["token"]) == ("request", found[0].request.split()[0])
    assert (opening["part"], opening["before"][-4:], opening["token"]) == ("reply opening", "tant", ":")
    assert following["part"] == described["home"] == "scaffold"
