"""A trained folder as one merged model: a GGUF with its Modelfile, or a transformers folder."""

import json
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import gguf
from torch import Tensor

from callwright.core.errors import InputError
from callwright.files import write_atomically
from callwright.improve.training.modelfile import modelfile
from callwright.models.engine.loading import Loaded, load
from callwright.models.engine.template import Template

GGUF, MODELFILE, MERGED = "model.gguf", "Modelfile", "merged"

_ARCHITECTURES = {
    "llama": gguf.MODEL_ARCH.LLAMA,
    "granite": gguf.MODEL_ARCH.GRANITE,
    "granitemoehybrid": gguf.MODEL_ARCH.GRANITE,
    "qwen2": gguf.MODEL_ARCH.QWEN2,
    "qwen3": gguf.MODEL_ARCH.QWEN3,
}
_PRE_TOKENIZERS = {r"\\p{N}{1,3}": "dbrx", r"|\\p{N}|": "qwen2", '"Digits"': "smollm", '"ByteLevel"': "gpt-2"}
"""llama.cpp's names for the ways to split text, each by a sign of it in `tokenizer.json`. The first counts."""


def check_exportable(loaded: Loaded, template: Template) -> None:
    config = loaded.model.config
    plain = set(getattr(config, "layer_types", None) or ()) <= {"attention", "full_attention"}
    plain &= (
        not getattr(config, "num_local_experts", 0) and getattr(config, "position_embedding_type", "rope") == "rope"
    )
    plain &= (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default") == "default"
    if not (config.model_type in _ARCHITECTURES and plain and _pre_tokenizer(loaded) and modelfile(template, GGUF)):
        raise InputError(
            f"--export gguf writes dense Granite, Qwen and Llama models that call tools in JSON, and not this "
            f"{config.model_type} model. Use --export merged, and then llama.cpp's convert_hf_to_gguf.py."
        )


def export(folder: Path, kinds: Sequence[str], tell: Callable[[str], None]) -> None:
    loaded = load(str(folder), "cpu", "float32")
    if "merged" in kinds:
        for part in (loaded.model, loaded.tokenizer):
            part.save_pretrained(folder / MERGED)
        tell(f"Wrote {folder / MERGED}.")
    if "gguf" in kinds:
        template = Template(loaded.tokenizer, loaded.end_tokens)
        check_exportable(loaded, template)
        _write_gguf(loaded, unfinished := folder / f".{GGUF}")
        unfinished.replace(folder / GGUF)
        write_atomically(folder / MODELFILE, modelfile(template, GGUF))
        tell(f"Wrote {folder / GGUF} and {folder / MODELFILE}.")


def _write_gguf(loaded: Loaded, path: Path) -> None:
    """In float16: eight bits already change one choice in ten of a model this small."""
    config = loaded.model.config
    architecture = _ARCHITECTURES[config.model_type]
    writer = gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[architecture])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    _add_shape(writer, config, architecture)
    _add_tokenizer(writer, loaded)
    names = gguf.get_tensor_name_map(architecture, config.num_hidden_layers)
    for name, tensor in _tensors(loaded.model, architecture):
        array = (tensor.half() if tensor.ndim > 1 else tensor).numpy()
        writer.add_tensor(str(names.get_name(name, try_suffixes=(".weight", ".bias"))), array)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer: gguf.GGUFWriter, config: Any, architecture: gguf.MODEL_ARCH) -> None:
    width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    facts = {
        "block_count": config.num_hidden_layers,
        "context_length": config.max_position_embeddings,
        "embedding_length": config.hidden_size,
        "feed_forward_length": getattr(config, "shared_intermediate_size", config.intermediate_size),
        "head_count": config.num_attention_heads,
        "head_count_kv": config.num_key_value_heads,
        "layer_norm_rms_eps": config.rms_norm_eps,
        "rope_freq_base": float(config.rope_parameters["rope_theta"]),
        **dict.fromkeys(("key_length", "value_length", "rope_dimension_count"), width),
    }
    if architecture == gguf.MODEL_ARCH.GRANITE:
        facts |= {
            f"{part}_scale": float(getattr(config, f"{part}_multiplier"))
            for part in ("attention", "embedding", "residual")
        }
        facts["logit_scale"] = float(config.logits_scaling)
    for name, value in facts.items():
        getattr(writer, f"add_{name}")(value)


def _add_tokenizer(writer: gguf.GGUFWriter, loaded: Loaded) -> None:
    tokenizer, size = loaded.tokenizer, loaded.model.config.vocab_size
    spellings = {number: token for token, number in tokenizer.get_vocab().items()}
    kinds = dict.fromkeys(spellings, gguf.TokenType.NORMAL)
    for number, token in tokenizer.added_tokens_decoder.items():
        kinds[number] = gguf.TokenType.CONTROL if token.special else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_pre_tokenizer(loaded))
    writer.add_token_list([spellings.get(number, f"[PAD{number}]") for number in range(size)])
    writer.add_token_types([kinds.get(number, gguf.TokenType.UNUSED) for number in range(size)])
    with tempfile.TemporaryDirectory() as folder:
        tokenizer.save_pretrained(folder)
        special = gguf.SpecialVocab(folder, load_merges=True)
        special.add_special_token["bos"] = False  # The template writes it where the model wants one.
        special.add_to_gguf(writer, quiet=True)


def _pre_tokenizer(loaded: Loaded) -> str:
    described = json.loads(loaded.tokenizer.backend_tokenizer.to_str())
    splitting = json.dumps(described["pre_tokenizer"]) if described["model"]["type"] == "BPE" else ""
    return next((name for sign, name in _PRE_TOKENIZERS.items() if sign in splitting), "")


def _tensors(model: Any, architecture: gguf.MODEL_ARCH) -> Iterator[tuple[str, Tensor]]:
    """Under the names of a Llama model. A tied output head is named once, as the embedding."""
    config = model.config
    heads = {"q_proj": config.num_attention_heads, "k_proj": config.num_key_value_heads}
    for name, weight in model.named_parameters():
        tensor, part = weight.detach(), name.split(".")[-2]
        if part in heads and architecture in (gguf.MODEL_ARCH.LLAMA, gguf.MODEL_ARCH.GRANITE):
            # For these, llama.cpp rotates neighbouring rows where transformers rotates a head's two halves.
            tensor = tensor.unflatten(0, (heads[part], 2, -1)).transpose(1, 2).flatten(0, 2)
        if part == "input_linear":
            for own, half in zip(("gate_proj", "up_proj"), tensor.chunk(2), strict=True):
                yield name.replace("shared_mlp.input_linear", f"mlp.{own}"), half
        else:
            yield re.sub(r"shared_mlp\.output_linear", "mlp.down_proj", name), tensor
