"""Loads a model and its tokenizer from the hub or a folder, and says plainly why it could not."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers

from callwright.core.errors import InputError, ModelError, did_you_mean
from callwright.core.hub import restrict_hub
from callwright.models.engine import precision
from callwright.models.engine.fingerprint import fingerprint
from callwright.models.engine.quantized import SMALLEST_NARROWED, quantize

# A mirror's password, and the signature of a download.
_URL_SECRETS = re.compile(r"(?<=://)[^/\s]+@|(?<=\S)\?\w[^\s=]*=[^\s'\"]+")


@dataclass(frozen=True, slots=True)
class Loaded:
    model: Any
    tokenizer: Any
    active_parameters: int
    context: int | None
    end_tokens: frozenset[int]
    dtype: str = "float32"
    """The name that `--dtype` has for it."""
    cache_dtype: torch.dtype = torch.float32
    fingerprint: str | None = None


def load(
    name: str, device: str = "auto", dtype: str = "auto", *, exact: bool = True, prefer: str | None = None
) -> Loaded:
    """An `exact` model has ordinary layers, whose weights can be read and trained. `prefer` stands in for `auto`."""
    target = _device(device)
    chosen = precision.resolve_dtype(prefer or dtype, target, exact=exact)
    bits = None if exact else precision.quantized_bits(chosen, target)

    def is_tiny(config: Any) -> bool:
        return dtype == "auto" and getattr(config.get_text_config(), "hidden_size", 0) < SMALLEST_NARROWED

    restrict_hub()
    transformers.logging.set_verbosity_error()
    source = _source(name)
    try:
        model, tokenizer = _fetch(
            source, lambda config: torch.float32 if is_tiny(config) else "auto" if bits else precision.FLOATS[chosen]
        )
    except Exception as error:  # The hub client and each architecture raise their own kinds.
        raise _not_loaded(name, error) from error
    if is_tiny(model.config):
        chosen, bits = "float32", None
    model = model.to(target).eval()
    parameters, identity, cache_dtype = _active_parameters(model), fingerprint(model), model.dtype
    if bits:
        if not _quantized(model, bits):
            if dtype != "auto":
                raise InputError(f"{name} does not run with --dtype {dtype} on the CPU. Use --dtype auto.")
            return load(name, device, "float32")
        cache_dtype = torch.bfloat16 if bits == 8 and precision.has_bfloat16() else torch.float32
    ends = model.generation_config.eos_token_id
    ends = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}
    context = getattr(model.config.get_text_config(), "max_position_embeddings", None)
    return Loaded(model, tokenizer, parameters, context, frozenset(ends), chosen, cache_dtype, identity)


@torch.no_grad()
def _quantized(model: Any, bits: int) -> bool:
    """False where the architecture reads a layer's weights itself, or this PyTorch lacks the kernels."""
    try:
        quantize(model, bits)
        return bool(model(input_ids=torch.tensor([[1, 2]])).logits.isfinite().all())
    except (AttributeError, RuntimeError, TypeError):
        return False


def _not_loaded(name: str, error: Exception) -> ModelError:
    detail = _URL_SECRETS.sub("", str(error).strip().partition("\n")[0])
    advice = "Check the name, the network and the free disk; a gated model needs HF_TOKEN. A folder also works."
    if "trust_remote_code" in str(error):
        detail, advice = "it needs code of its own, which is never run.", "Serve it, and use --model openai:NAME@URL."
    elif "file named" in detail and "safetensors" in detail:
        advice = f"Only safetensors weights are read, as other kinds are pickles. {advice}"
    return ModelError("model_not_found", f"Could not load '{name}': {detail}", advice=advice, fatal=True)


def _source(name: str) -> str:
    folder = Path(name).expanduser()
    if folder.is_dir():
        return str(folder)
    if name.endswith(".gguf"):
        raise InputError(f"{name} is a GGUF file. Serve it with llama-server, and use --model llamacpp:NAME@URL.")
    if folder.is_absolute() or name.startswith("."):
        raise InputError(f"There is no model folder {name}. Give a folder with config.json, or a name on the hub.")
    return name


def _fetch(source: str, dtype_for: Callable[[Any], torch.dtype | str]) -> tuple[Any, Any]:
    folder = Path(source)
    if (folder / "adapter_config.json").is_file() and not (folder / "config.json").exists():
        return _with_adapter(folder, dtype_for)

    def fetch(offline: bool) -> tuple[Any, Any]:
        options = {"local_files_only": offline, "trust_remote_code": False}
        config = _data_only(transformers.AutoConfig.from_pretrained(source, **options))
        tokenizer = transformers.AutoTokenizer.from_pretrained(source, **options)
        # Some chat models, such as Mistral Small, come only with a vision tower attached.
        sees = type(config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING and hasattr(config, "vision_config")
        kind = transformers.AutoModelForImageTextToText if sees else transformers.AutoModelForCausalLM
        # Safetensors only: the older weight files are pickles.
        model = kind.from_pretrained(source, config=config, dtype=dtype_for(config), use_safetensors=True, **options)
        return model, tokenizer

    # A cached model needs no network, and stays the same between the sessions of a run.
    transformers.logging.disable_progress_bar()
    try:
        return fetch(offline=True)
    except Exception:
        transformers.logging.enable_progress_bar()
        return fetch(offline=False)


def _with_adapter(folder: Path, dtype_for: Callable[[Any], torch.dtype | str]) -> tuple[Any, Any]:
    """A PEFT folder, merged into its base model in float32, where small changes are not rounded away."""
    from peft import PeftConfig, PeftModel

    if not (folder / "adapter_model.safetensors").is_file():
        raise OSError("it has no file named adapter_model.safetensors.")
    config = PeftConfig.from_pretrained(str(folder))
    base, tokenizer = _fetch(_source(str(config.base_model_name_or_path)), lambda _: torch.float32)
    model = PeftModel.from_pretrained(base, str(folder), torch_device="cpu").merge_and_unload()
    dtype = dtype_for(model.config)
    return (model if dtype == "auto" else model.to(dtype)), tokenizer


def _data_only(config: Any) -> Any:
    """A config can name a pickle as its weights, and a repository of code as its attention."""
    if "safetensors" not in str(getattr(config, "transformers_weights", "safetensors")):
        config.transformers_weights = None
    if "/" in str(config._attn_implementation):
        config._attn_implementation = None
    return config


def _device(name: str) -> torch.device:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if name == "auto":
        return torch.device(next(kind for kind, there in present.items() if there))
    kind, _, index = name.partition(":")
    if kind not in present or (index and not index.isdigit()):
        raise InputError(f"--device {name} is not one of auto, cpu, cuda and mps.{did_you_mean(name, present)}")
    if not present[kind] or (kind == "cuda" and int(index or 0) >= torch.cuda.device_count()):
        raise InputError(f"PyTorch finds no {name} device here. Use --device cpu.")
    return torch.device(name)


def _active_parameters(model: Any) -> int:
    """A mixture of experts uses only some of its experts for a token."""
    config = model.config.get_text_config()
    experts = getattr(config, "num_experts", 0) or getattr(config, "num_local_experts", 0)
    share = (getattr(config, "num_experts_per_tok", 0) or experts) / experts if experts else 1
    return round(
        sum(weight.numel() * (share if "experts." in name else 1) for name, weight in model.named_parameters())
    )
