from dataclasses import replace

import httpx2
import numpy as np
import pytest
from gguf import GGUFReader
from safetensors import safe_open
from safetensors.numpy import save_file
from support.real_servers import llama_server

from callwright.core.errors import InputError
from callwright.files.control_vector import export_control_vector
from callwright.files.direction import Direction, load_direction, save_direction

DIRECTION = Direction("org/model", 5, np.array([3.0, 0.0, -4.0]), 2.5, -2.5, 8, "f00d")


def test_a_direction_reads_back_from_its_file_or_folder(tmp_path):
    save_direction(DIRECTION, tmp_path / "vector.safetensors")
    for path in (tmp_path, tmp_path / "vector.safetensors"):
        read = load_direction(path)
        assert (read.model, read.layer, read.layers, read.vector.tolist()) == ("org/model", 5, 8, [3, 0, -4])
        assert (read.digest, read.position(0), read.position(2.5)) == (DIRECTION.digest, 0.5, 1)
    assert replace(DIRECTION, vector=-DIRECTION.vector).digest != DIRECTION.digest


@pytest.mark.parametrize(
    ("metadata", "vector", "told"),
    [
        ({"format": "2"}, [1.0], "format 2 is newer"),
        ({"kind": "pt"}, [1.0], "is not a direction"),
        ({"convention": "outputs"}, [1.0], "is for 'outputs'"),
        ({"layer": "8"}, [1.0], "has no layer 8"),
        ({"layer": "five"}, [1.0], "cannot read this as a direction"),
        ({"analysis": "2.5"}, [1.0], "must lie further along"),
        ({}, [float("nan")], "finite numbers"),
        ({}, [0.0], "not all zero"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(tmp_path, metadata, vector, told):
    save_direction(DIRECTION, tmp_path / "good")
    with safe_open(tmp_path / "good", "numpy") as file:
        save_file({"vector": np.array(vector)}, tmp_path / "bad", file.metadata() | metadata)
    with pytest.raises(InputError, match=told):
        load_direction(tmp_path / "bad")


@pytest.mark.parametrize(
    ("name", "told"),
    [("", "holds no vector.safetensors"), ("study.jsn", "Did you mean"), ("study.json", "cannot read")],
)
def test_the_wrong_path_is_explained(tmp_path, name, told):
    (tmp_path / "study.json").write_text("{}")
    with pytest.raises(InputError, match=told):
        load_direction(tmp_path / name)


def test_the_export_is_for_the_output_of_the_block_before(tmp_path):
    export_control_vector(DIRECTION, tmp_path / "vector.gguf")
    [tensor] = GGUFReader(tmp_path / "vector.gguf").tensors
    assert (tensor.name, tensor.data.tolist()) == ("direction.4", [3, 0, -4])
    with pytest.raises(InputError, match="before layer 2"):
        export_control_vector(replace(DIRECTION, layer=1), tmp_path / "early.gguf")


@pytest.mark.real_server
def test_llama_server_applies_the_export(tmp_path):
    noise = np.random.default_rng(0).normal(size=1024) * 100
    export_control_vector(replace(DIRECTION, layer=23, layers=28, vector=noise), tmp_path / "vector.gguf")
    body, texts = {"prompt": "The capital of France is", "n_predict": 1, "temperature": 0}, []
    for gain in (0, 1):
        with llama_server(tmp_path, 256, "--control-vector-scaled", f"{tmp_path / 'vector.gguf'}:{gain}") as url:
            texts.append(httpx2.post(f"{url}/completion", json=body, trust_env=False, timeout=60).json()["content"])
    assert texts[0] == " Paris" != texts[1]
