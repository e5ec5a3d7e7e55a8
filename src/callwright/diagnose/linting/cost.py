"""How many tokens a catalogue takes of a model's context. Nothing here loads a model or uses the network."""

import json
import math
from dataclasses import dataclass
from pathlib import Path

from callwright.core.tools import Catalogue
from callwright.models.backends.spec import ModelSpec

CHARACTERS_PER_TOKEN = 3.8


@dataclass(frozen=True, slots=True)
class Cost:
    tokens: dict[str, int]
    """For each tool, of its definition as a line of JSON, which is how most chat templates show it."""
    counted: bool
    """True where the model's own tokenizer counted; false for an estimate."""
    context: int | None

    @property
    def total(self) -> int:
        return sum(self.tokens.values())


def token_cost(tools: Catalogue, model: ModelSpec, context: int | None = None) -> Cost:
    """Counts exactly where the model's tokenizer is on this machine, also for a server that uses its hub name."""
    lines = [json.dumps(definition, ensure_ascii=False) + "\n" for definition in tools.to_openai()]
    counts = _counted(lines, model.name)
    tokens = counts or [math.ceil(len(line.encode()) / CHARACTERS_PER_TOKEN) for line in lines]
    # A server sets its own context, often far below what the model allows.
    if context is None and model.kind == "hf":
        context = _context(model.name)
    return Cost(dict(zip(tools.names, tokens, strict=True)), counts is not None, context)


def _counted(lines: list[str], model: str) -> list[int] | None:
    if not (file := _local_file(model, "tokenizer.json")):
        return None
    try:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(file))
    except Exception:  # Not installed, or a damaged file, for which the package raises a bare Exception.
        return None
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return [len(encoding) for encoding in tokenizer.encode_batch(lines, add_special_tokens=False)]


def _context(model: str) -> int | None:
    if not (file := _local_file(model, "config.json")):
        return None
    try:
        config = json.loads(file.read_bytes())
        return int(config.get("text_config", config)["max_position_embeddings"])
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None


def _local_file(model: str, name: str) -> Path | None:
    try:
        if (file := Path(model).expanduser() / name).is_file():
            return file
        from huggingface_hub import try_to_load_from_cache

        cached = try_to_load_from_cache(model, name)
    except (ImportError, OSError, ValueError, RuntimeError):
        return None
    return Path(cached) if isinstance(cached, str) else None
