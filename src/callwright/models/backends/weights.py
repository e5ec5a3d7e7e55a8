"""Which weights stand behind a model's name, found without loading the model.

A name is not enough to resume a run: a folder can be trained again, and a server can load another file.
"""

import asyncio
import hashlib
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from callwright.models.backends.options import ModelOptions
from callwright.models.backends.spec import ModelSpec

if TYPE_CHECKING:
    from callwright.models.backends.endpoint import Endpoint

_MODEL_FILES = (
    "*.safetensors",
    "config.json",
    "adapter_config.json",
    "generation_config.json",
    "tokenizer*.json",
    "chat_template.*",
)
_BLOCKS = 4096
_BLOCK_BYTES = 16_384
_LOOKUP_SECONDS = 5.0
_HOSTED = ("api.openai.com", ".azure.com", "openrouter.ai")


async def identify_weights(spec: ModelSpec, options: ModelOptions) -> dict[str, str]:
    """Facts that change with the weights. A fact that cannot be had now is left out, and may be known later."""
    if spec.kind == "hf":
        facts = await asyncio.to_thread(local_facts, spec.name)
    else:
        facts = {} if spec.host.endswith(_HOSTED) else await _server_facts(spec, options)
    return {name: str(value) for name, value in facts.items() if value is not None}


async def count_parameters(spec: ModelSpec, endpoint: "Endpoint") -> int | None:
    """Where llama-server or Ollama tells it."""
    with suppress(TimeoutError, ValueError, KeyError, IndexError, TypeError, OverflowError):
        async with asyncio.timeout(_LOOKUP_SECONDS):
            if spec.kind == "llamacpp":
                return int((await _listed_model(spec, endpoint))["meta"]["n_params"])
            if spec.kind == "ollama":
                size = (await _ollama_tag(spec, endpoint))["details"]["parameter_size"]
                return round(float(size[:-1]) * {"M": 1e6, "B": 1e9}[size[-1]])
    return None


def local_facts(name: str) -> dict[str, Any]:
    """An adapter's folder names its base model, which can change on its own."""
    folder = _folder(name)
    facts = {"checksum": _folder_checksum(folder)}
    if folder:
        with suppress(OSError, ValueError, KeyError, TypeError):
            base = json.loads((folder / "adapter_config.json").read_bytes())["base_model_name_or_path"]
            facts["base checksum"] = _folder_checksum(_folder(base))
    return facts


def _folder(name: str) -> Path | None:
    """The model's own folder, or its snapshot in the hub's cache."""
    try:
        if (folder := Path(name).expanduser()).is_dir():
            return folder
        from huggingface_hub import try_to_load_from_cache

        cached = (try_to_load_from_cache(name, file) for file in ("config.json", "adapter_config.json"))
        return next((Path(path).parent for path in cached if isinstance(path, str)), None)
    except (OSError, ValueError, RuntimeError):
        return None


def _folder_checksum(folder: Path | None) -> str | None:
    files = sorted(path for pattern in _MODEL_FILES for path in folder.glob(pattern)) if folder else []
    return _checksum(files) if any(path.suffix == ".safetensors" for path in files) else None


def _checksum(files: list[Path]) -> str | None:
    """Reads a file of up to 64 MB whole, and 4,096 evenly spaced blocks of a larger one.

    Training changes whole matrices, which are larger than the gaps, and hashing 16 GB would delay every run.
    """
    digest = hashlib.sha256()
    try:
        for path in files:
            size = path.stat().st_size
            digest.update(f"{size}\n".encode())
            with path.open("rb") as file:
                for start in range(0, size, max(size // _BLOCKS, _BLOCK_BYTES)):
                    file.seek(start)
                    digest.update(file.read(_BLOCK_BYTES))
    except (OSError, ValueError):
        return None
    return digest.hexdigest()[:16]


async def _server_facts(spec: ModelSpec, options: ModelOptions) -> dict[str, Any]:
    from callwright.models.backends.endpoint import Endpoint

    endpoint = Endpoint(spec, replace(options, timeout=min(options.timeout, _LOOKUP_SECONDS), retries=0))
    root = _root(endpoint)
    try:
        model = {} if spec.kind == "ollama" else await _listed_model(spec, endpoint)
        if model.get("owned_by") == "llamacpp":
            props, adapters = await endpoint.look_up(f"{root}/props"), await endpoint.look_up(f"{root}/lora-adapters")
            return await asyncio.to_thread(_llama_facts, model, props, adapters, spec.on_this_machine)
        if model.get("root"):  # vLLM: the folder or hub name behind the served name, and an adapter's base.
            local = await asyncio.to_thread(local_facts, str(model["root"])) if spec.on_this_machine else {}
            return {"source": model["root"], "base": model.get("parent"), **local}
        if spec.kind == "ollama" or model:  # Ollama also serves OpenAI's routes, but has the digest only on its own.
            return {"digest": (await _ollama_tag(spec, endpoint)).get("digest") or None}
        return {}
    finally:
        await endpoint.close()


async def _listed_model(spec: ModelSpec, endpoint: "Endpoint") -> dict[str, Any]:
    listed = _entries(await endpoint.look_up(f"{endpoint.url.path.removesuffix('/chat/completions')}/models"), "data")
    # llama-server answers with the one model that it has, whatever name a request gives.
    only = len(listed) == 1 and "llamacpp" in (spec.kind, listed[0].get("owned_by"))
    return listed[0] if only else _named(listed, "id", spec.name)


async def _ollama_tag(spec: ModelSpec, endpoint: "Endpoint") -> dict[str, Any]:
    return _named(_entries(await endpoint.look_up(f"{_root(endpoint)}/api/tags"), "models"), "name", spec.name)


def _root(endpoint: "Endpoint") -> str:
    return endpoint.url.path.removesuffix("/chat/completions").removesuffix("/v1").removesuffix("/api/chat")


def _llama_facts(model: dict[str, Any], props: Any, adapters: Any, on_this_machine: bool) -> dict[str, Any]:
    meta, props = (each if isinstance(each, dict) else {} for each in (model.get("meta"), props))
    facts = {"parameters": meta.get("n_params"), "bytes": meta.get("size")}
    if file := props.get("model_path"):
        facts["file"] = _file_name(file)
        facts["checksum"] = _gguf_checksum([file]) if on_this_machine else None
    if isinstance(adapters, list):
        used = [each for each in adapters if isinstance(each, dict) and each.get("scale")]
        facts["adapters"] = ", ".join(f"{_file_name(each.get('path'))} at {each['scale']}" for each in used) or "none"
        if used and on_this_machine:
            facts["adapter checksum"] = _gguf_checksum([each.get("path") for each in used])
    return facts


def _gguf_checksum(names: list[Any]) -> str | None:
    """A model that is trained again keeps its size, so only its content tells. A relative path is the server's own."""
    files = [Path(str(name)) for name in names]
    readable = all(path.is_absolute() and path.suffix == ".gguf" for path in files)
    return _checksum(files) if readable else None


def _file_name(path: object) -> str:
    return str(path).replace("\\", "/").rpartition("/")[2]


def _entries(document: Any, key: str) -> list[dict[str, Any]]:
    entries = document.get(key) if isinstance(document, dict) else None
    return [entry for entry in entries if isinstance(entry, dict)] if isinstance(entries, list) else []


def _named(entries: list[dict[str, Any]], key: str, name: str) -> dict[str, Any]:
    names = (name.casefold(), f"{name}:latest".casefold())
    return next((entry for entry in entries if str(entry.get(key)).casefold() in names), {})
