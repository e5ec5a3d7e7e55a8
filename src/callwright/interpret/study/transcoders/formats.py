"""Sets of transcoders in the layouts of circuit-tracer and of sparsify. Those trained here are saved in the first."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from callwright.core.errors import InputError
from callwright.files import read_data, write_atomically
from callwright.interpret.study.transcoders.places import Place, find_place
from callwright.interpret.study.transcoders.transcoder import Transcoder
from callwright.models.engine.anatomy import Anatomy

_FORMAT = 1
_OURS = "callwright"
_TRACER = re.compile(r"layer_(\d+)\.safetensors")
_SPARSIFY = re.compile(r"(?:[\w.]+\.)?(?:layers|h)\.(\d+)\.(?:mlp|shared_mlp|feed_forward)/sae\.safetensors")
_LAYOUTS = "layer_N.safetensors, or layers.N.mlp/sae.safetensors with cfg.json"
_PICKLES = (".pt", ".pth", ".bin", ".pkl", ".pickle", ".ckpt")
_FIELDS = {
    "W_enc": "encoder",
    "encoder.weight": "encoder",
    "b_enc": "encoder_bias",
    "encoder.bias": "encoder_bias",
    "W_dec": "decoder",
    "b_dec": "decoder_bias",
    "activation_function.threshold": "threshold",
    "threshold": "threshold",
    "W_skip": "skip",
}
_NEEDED = {"encoder": "W_enc", "encoder_bias": "b_enc", "decoder": "W_dec", "decoder_bias": "b_dec"}
_HOOKS = {"feature_input_hook": ("mlp.hook_in",), "feature_output_hook": ("mlp.hook_out", "hook_mlp_out")}


@dataclass(frozen=True, slots=True)
class _Config:
    k: int | None = None
    centres: bool = False
    """Whether the decoder's bias is taken from the input first."""
    before_norm: bool = False
    """Whether, in a model that normalises its MLPs' outputs, it predicts them as they were before."""


@dataclass(frozen=True, slots=True)
class _Header:
    names: dict[str, str]
    """For each field of a Transcoder, its tensor."""
    width: int
    k: int | None
    notes: dict[str, Any]


class TranscoderSet:
    def __init__(self, name: str) -> None:
        self._place = find_place(name)
        matches = (_TRACER.fullmatch(file) or _SPARSIFY.fullmatch(file) for file in sorted(self._place.files))
        self._files = {int(match[1]): match[0] for match in matches if match}
        if not self._files:
            pickles = sorted(file for file in self._place.files if file.endswith(_PICKLES))
            fault = f"{pickles[0]} is a pickle, which can run code and is never loaded" if pickles else "none are there"
            raise InputError(f"--transcoders {name}: {fault}. Give safetensors files: {_LAYOUTS}.")

    def check(self) -> None:
        """What can be known without the model, and without fetching weights."""
        for layer in self._files if self._place.folder else [min(self._files)]:
            config = self._config(layer)
            if self._place.folder:
                _header(self._place.path(self._files[layer]), config)

    def need(self, layers: Iterable[int], anatomy: Anatomy) -> None:
        """Fetches these layers, and refuses them if they do not fit the model."""
        if missing := sorted(set(layers) - set(self._files)):
            raise InputError(
                f"--transcoders {self._place.name} lacks layer {_listed(missing)}, which the study needs; it has "
                f"{_listed(self._files)}. Give a set for this model, or leave the flag out to train."
            )
        for layer in layers:
            path, config = self._place.path(self._files[layer]), self._config(layer)
            if (width := _header(path, config).width) != anatomy.width:
                raise InputError(
                    f"{path}: it is for a model of width {width}, and this one has {anatomy.width}. "
                    "Give transcoders for this model, or leave --transcoders out to train."
                )
            if config.before_norm and anatomy.blocks[layer].mlp_norm:
                raise InputError(
                    f"{path}: it predicts the MLP's output before this model normalises it, so its features write "
                    "nothing of their own. Give transcoders for hook_mlp_out, or leave --transcoders out to train."
                )

    def load(self, layer: int, device: torch.device) -> Transcoder:
        path, config = self._place.path(self._files[layer]), self._config(layer)
        header = _header(path, config)
        with _opened(path) as file:
            tensors = {field: file.get_tensor(name).to(device, torch.float32) for field, name in header.names.items()}
        for field, tensor in tensors.items():
            if not tensor.sum().isfinite():
                raise InputError(f"{path}: {header.names[field]} holds values that are not finite. Fetch it again.")
        for field in ("encoder", "decoder"):
            if tensors[field].shape[1] != header.width:
                tensors[field] = tensors[field].T
        if config.centres:
            tensors["encoder_bias"] = tensors["encoder_bias"] - tensors["encoder"] @ tensors["decoder_bias"]
        return Transcoder(**tensors, k=header.k)

    def _config(self, layer: int) -> _Config:
        folder, _, _ = self._files[layer].rpartition("/")
        return _sparsify_config(self._place, f"{folder}/cfg.json") if folder else _tracer_config(self._place)


def save_transcoder(transcoder: Transcoder, folder: Path, layer: int, notes: dict[str, Any]) -> None:
    tensors = {name: getattr(transcoder, field).cpu().contiguous() for field, name in _NEEDED.items()}
    own = json.dumps({"format": _FORMAT, "k": transcoder.k, **notes})
    write_atomically(_own_path(folder, layer), save(tensors, {_OURS: own}))


def saved_notes(folder: Path, layer: int) -> dict[str, Any]:
    """Empty where the layer was not saved, or is damaged."""
    try:
        return _header(_own_path(folder, layer), _Config()).notes
    except InputError:
        return {}


def _own_path(folder: Path, layer: int) -> Path:
    return folder / f"layer_{layer}.safetensors"


def _tracer_config(place: Place) -> _Config:
    if "config.yaml" not in place.files:
        return _Config()
    path = place.path("config.yaml")
    config = _mapping(path)
    for key, known in {"model_kind": ("transcoder_set",), "activation": ("relu", "jumprelu", "topk"), **_HOOKS}.items():
        if str(config.get(key, known[0])).lower().replace("jump_relu", "jumprelu") not in known:
            raise InputError(f"{path}: {key} is {config[key]!r:.60}. Give transcoders with {' or '.join(known)}.")
    top_k = "k" in config or str(config.get("activation")).lower() == "topk"
    raw = config.get("feature_output_hook") == "mlp.hook_out"
    return _Config(_k(config.get("k"), path) if top_k else None, before_norm=raw)


def _sparsify_config(place: Place, file: str) -> _Config:
    if file not in place.files:
        raise InputError(f"--transcoders {place.name}: {file} is missing. Put it beside sae.safetensors.")
    path = place.path(file)
    config = _mapping(path)
    if config.get("transcode") is False:
        raise InputError(f"{path}: 'transcode' is false, so this is an autoencoder. Give transcoders.")
    if config.get("activation", "topk") != "topk" or config.get("signed"):
        raise InputError(f"{path}: its activation is not plain top-k. Give ReLU, JumpReLU or top-k transcoders.")
    # As sparsify reads a file that is older than its 'transcode' key.
    return _Config(_k(config.get("k"), path), centres="transcode" not in config, before_norm=True)


def _mapping(path: Path) -> dict[str, Any]:
    # The hub's cache keeps a file's name on a link, so the suffix still tells its syntax.
    if not isinstance(config := read_data(path), dict):
        raise InputError(f"{path}: it must hold names and values. Restore the file.")
    return config


def _k(value: object, path: Path) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < 1:
        raise InputError(f"{path}: 'k' must be the number of active features, not {value!r:.40}.")
    return value


def _header(path: Path, config: _Config) -> _Header:
    with _opened(path) as file:
        shapes = {name: tuple(file.get_slice(name).get_shape()) for name in file.keys()}  # noqa: SIM118
        notes = json.loads((file.metadata() or {}).get(_OURS, "{}"))
    if not isinstance(notes, dict) or notes.get("format", _FORMAT) != _FORMAT:
        raise InputError(f"{path}: its format is newer than this version reads. Upgrade Callwright.")
    if unknown := sorted(set(shapes) - set(_FIELDS)):
        raise InputError(f"{path}: the tensor {unknown[0]!r:.60} is not one of {', '.join(_FIELDS)}. Convert the file.")
    names = {_FIELDS[name]: name for name in shapes}
    if missing := [name for field, name in _NEEDED.items() if field not in names]:
        raise InputError(f"{path}: the tensor {missing[0]} is missing. Give a whole transcoder.")
    features, width = (max(shapes[names[field]], default=0) for field in ("encoder_bias", "decoder_bias"))
    matrix: list[tuple[int, ...]] = [(features, width), (width, features)]
    allowed = {"encoder": matrix, "decoder": matrix}
    allowed |= {"encoder_bias": [(features,)], "decoder_bias": [(width,)]}
    allowed |= {"threshold": [(features,), (1,), ()], "skip": [(width, width)]}
    for field, name in names.items():
        if shapes[name] not in allowed[field]:
            raise InputError(
                f"{path}: {name} has the shape {list(shapes[name])}, where the biases call for "
                f"{list(allowed[field][0])}. Give a transcoder of one MLP."
            )
    k = _k(notes["k"], path) if notes.get("k") else config.k
    if k and k > features:
        raise InputError(f"{path}: k is {k}, but there are only {features} features. Correct its configuration.")
    return _Header(names, width, k, notes)


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, "pt") as file:
            yield file
    except (OSError, SafetensorError, ValueError) as error:
        raise InputError(
            f"{path}: this is not a whole safetensors file ({error}). Fetch it again; pickles are never loaded."
        ) from None


def _listed(layers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(layers)))
