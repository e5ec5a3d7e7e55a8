import json
from contextlib import ExitStack
from random import Random
from types import SimpleNamespace

import huggingface_hub
import pytest
import torch
from safetensors.torch import save_file

from callwright.core.errors import InputError
from callwright.interpret.study.settings import StudySettings
from callwright.interpret.study.stages.features import check
from callwright.interpret.study.transcoders.formats import TranscoderSet, save_transcoder
from callwright.interpret.study.transcoders.quality import faults, measure
from callwright.interpret.study.transcoders.spool import Spool
from callwright.interpret.study.transcoders.training import TranscoderConfig, train
from callwright.interpret.study.transcoders.transcoder import Transcoder

CPU = torch.device("cpu")
_DRAW = torch.Generator().manual_seed(0)
ENCODER, DECODER, SKIP, ROWS, BIAS, SHIFT = (
    torch.randn(shape, generator=_DRAW) for shape in ((10, 4), (10, 4), (4, 4), (6, 4), (10,), (4,))
)
TRACER = {"W_enc": ENCODER, "b_enc": BIAS, "W_dec": DECODER, "b_dec": SHIFT}
SPARSIFY = {"encoder.weight": ENCODER, "encoder.bias": BIAS, "W_dec": DECODER, "b_dec": SHIFT}
FIRST, SAE, CFG = "layer_0.safetensors", "layers.0.mlp/sae.safetensors", "layers.0.mlp/cfg.json"
ACTIVE = (ROWS @ ENCODER.T + BIAS).relu()


def top_two(active):
    return active * (active >= active.sort().values[:, -2:-1])


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        if isinstance(content, str):
            (folder / name).write_text(content)
        elif name.endswith(".safetensors"):
            save_file({key: tensor.contiguous() for key, tensor in content.items()}, folder / name)
        else:
            (folder / name).write_text(json.dumps(content))
    return str(folder)


def anatomy(width=4, mlp_norm=None):
    return SimpleNamespace(width=width, blocks=[SimpleNamespace(mlp_norm=mlp_norm)] * 3)


def outputs(transcoder):
    return transcoder.predict(ROWS, transcoder.encode(ROWS))


@pytest.mark.parametrize(
    ("files", "active", "skip"),
    [
        ({FIRST: TRACER}, ACTIVE, 0),
        ({FIRST: TRACER | {"W_enc": ENCODER.T, "W_dec": DECODER.T}}, ACTIVE, 0),
        ({FIRST: TRACER | {"activation_function.threshold": torch.ones(10)}}, ACTIVE * (ACTIVE > 1), 0),
        ({FIRST: TRACER, "config.yaml": "activation: topk\nk: 2\nfeature_input_hook: mlp.hook_in"}, top_two(ACTIVE), 0),
        ({SAE: SPARSIFY | {"W_skip": SKIP}, CFG: {"k": 2, "transcode": True}}, top_two(ACTIVE), ROWS @ SKIP.T),
        ({SAE: SPARSIFY, CFG: {"k": 2}}, top_two(((ROWS - SHIFT) @ ENCODER.T + BIAS).relu()), 0),
    ],
)
def test_published_layouts_compute_what_their_makers_do(tmp_path, files, active, skip):
    transcoder = TranscoderSet(folder_of(tmp_path, files)).load(0, CPU)
    torch.testing.assert_close(outputs(transcoder), active @ DECODER + SHIFT + skip)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "none are there"),
        ({"layer_0.pt": "x"}, "layer_0.pt is a pickle"),
        ({FIRST: "PK renamed"}, "not a whole safetensors file"),
        (
            {FIRST: TRACER | {"W_dec": DECODER[:9]}},
            r"W_dec has the shape \[9, 4\], where the biases call for \[10, 4\]",
        ),
        ({FIRST: {"W_enc": ENCODER}}, "b_enc is missing"),
        ({FIRST: TRACER | {"log_thresholds": BIAS.clone()}}, "'log_thresholds' is not one of"),
        ({FIRST: TRACER, "config.yaml": "feature_input_hook: hook_resid_mid"}, "with mlp.hook_in"),
        ({FIRST: TRACER, "config.yaml": "model_kind: cross_layer_transcoder"}, "with transcoder_set"),
        ({SAE: SPARSIFY}, "cfg.json is missing"),
        ({SAE: SPARSIFY, CFG: [1]}, "names and values"),
        ({SAE: SPARSIFY, CFG: {"k": "2"}}, "'k' must be"),
        ({SAE: SPARSIFY, CFG: {"k": 11}}, "only 10 features"),
        ({SAE: SPARSIFY, CFG: {"k": 2, "transcode": False}}, "autoencoder"),
        ({SAE: SPARSIFY, CFG: {"k": 2, "activation": "groupmax"}}, "not plain top-k"),
    ],
)
def test_bad_sets_are_refused_before_the_model_loads(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        check(StudySettings(transcoders=folder_of(tmp_path, files)))


def test_a_set_must_exist_and_fit_the_model(tmp_path):
    with pytest.raises(InputError, match="is not a folder"):
        TranscoderSet(str(tmp_path / "absent"))
    broken = SPARSIFY | {"W_dec": DECODER * torch.nan}
    found = TranscoderSet(folder_of(tmp_path, {SAE: broken, CFG: {"k": 2}}))
    for layers, model, message in (
        ([0, 2], anatomy(), "lacks layer 2"),
        ([0], anatomy(width=10), "width 4, and this one has 10"),
        ([0], anatomy(mlp_norm=torch.nn.RMSNorm(4)), "before this model normalises"),
    ):
        with pytest.raises(InputError, match=message):
            found.need(layers, model)
    with pytest.raises(InputError, match="W_dec holds values that are not finite"):
        found.load(0, CPU)


def test_the_hub_gives_only_the_layers_needed_and_its_cache_serves_offline(tmp_path, monkeypatch):
    files, fetched = {f"layer_{layer}.safetensors": TRACER for layer in range(3)}, set()
    folder_of(tmp_path, files)

    def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setattr(huggingface_hub, "list_repo_files", lambda _: list(files))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda _, file: fetched.add(file) or tmp_path / file)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", offline)
    check(StudySettings(transcoders="owner/set"))
    assert not fetched
    TranscoderSet("owner/set").need([1], anatomy())
    assert fetched == {"layer_1.safetensors"}
    monkeypatch.setattr(huggingface_hub, "list_repo_files", offline)
    with pytest.raises(InputError, match="the hub did not list it: no network"):
        TranscoderSet("owner/set")
    monkeypatch.setattr(huggingface_hub, "snapshot_download", lambda _, local_files_only: tmp_path)
    assert len(TranscoderSet("owner/set").load(2, CPU)) == 10


def test_a_saved_transcoder_loads_as_it_was_and_a_newer_format_is_refused(tmp_path):
    transcoder = Transcoder(ENCODER, BIAS, DECODER, SHIFT, k=2)
    save_transcoder(transcoder, tmp_path, 0, {})
    assert torch.equal(outputs(TranscoderSet(str(tmp_path)).load(0, CPU)), outputs(transcoder))
    save_transcoder(transcoder, tmp_path, 0, {"format": 2})
    with pytest.raises(InputError, match="Upgrade"):
        TranscoderSet(str(tmp_path)).check()


@pytest.fixture
def spool_of(tmp_path):
    def make(inputs, outputs):
        spool = Spool(stack, tmp_path, inputs.shape[1])
        spool.add(inputs, outputs)
        return spool

    with ExitStack() as stack:
        yield make


def test_quality_is_measured_about_the_mean_and_of_the_difference(spool_of):
    transcoder = Transcoder(ENCODER, BIAS, DECODER, SHIFT)
    true = outputs(transcoder) + 1
    rows = spool_of(ROWS, true)
    quality = measure(transcoder, rows, rows)
    assert quality["variance_explained"] == pytest.approx(1 - 24 / float((true - true.mean(0)).square().sum()))
    assert quality["difference_explained"] == pytest.approx(1)
    assert quality["active"] == int(ACTIVE.count_nonzero()) / 6
    assert faults(quality, width=4) == ["active"]


def test_training_learns_a_sparse_map_that_holds_on_new_rows_and_repeats_with_its_seed(spool_of):
    draw = torch.Generator().manual_seed(1)
    reads, writes = torch.randn((2, 12, 16), generator=draw)
    causes = torch.eye(12)[torch.randint(12, (1200,), generator=draw)] * (1 + torch.rand((1200, 1), generator=draw))
    inputs, targets = causes @ reads * 30 + 5, causes @ writes * 0.01 - 2
    seen, new = spool_of(inputs[:1000], targets[:1000]), spool_of(inputs[1000:], targets[1000:])
    first, second = (train(seen, [0, 1], TranscoderConfig(64, 4, 60), Random(0), CPU) for _ in range(2))
    quality = measure(first, new, new)
    assert quality["variance_explained"] > 0.9
    assert quality["active"] <= 4
    assert torch.equal(first.decoder, second.decoder)
