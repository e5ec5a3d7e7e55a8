"""A LoRA adapter that stays beside the weights, so that one pass can hold requests with it and without."""

import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load
from torch import Tensor


class Adapter:
    def __init__(self, model: Any, folder: Path) -> None:
        """`folder` is PEFT's. The model's layers must have their final form."""
        config = json.loads((folder / "adapter_config.json").read_bytes())
        content = (folder / "adapter_model.safetensors").read_bytes()
        tensors, scale = load(content), config["lora_alpha"] / config["r"]
        self._identity = zlib.crc32(content)
        self._rows: Tensor | None = None
        for key in (key for key in tensors if key.endswith(".lora_A.weight")):
            layer = model.get_submodule(key.removeprefix("base_model.model.").removesuffix(".lora_A.weight"))
            down, up = tensors[key].float(), tensors[key.replace("lora_A", "lora_B")].float() * scale
            factors = [factor.T.contiguous().to(model.device) for factor in (down, up)]
            layer.register_forward_hook(partial(self._add, factors))

    def keys(self, tokens: list[int]) -> list[int]:
        """Caches go by a prompt's start, so marking the first token keeps all that follows apart."""
        return [-1 - (self._identity << 32 | token) for token in tokens[:1]] + tokens[1:]

    @contextmanager
    def on(self, rows: Tensor) -> Iterator[None]:
        """`rows` is a column, with 1 for each token of the pass that it applies to, or a single 1 for all."""
        self._rows = rows
        try:
            yield
        finally:
            self._rows = None

    def _add(self, factors: list[Tensor], _: object, inputs: tuple[Tensor], output: Tensor) -> Tensor | None:
        if self._rows is None:
            return None
        if factors[0].dtype != output.dtype:
            factors[:] = [factor.to(output.dtype) for factor in factors]
        low = inputs[0].flatten(0, -2) @ factors[0]
        return output.flatten(0, -2).addmm_(low * self._rows.to(low), factors[1]).view(output.shape)


@contextmanager
def adapting(pieces: Sequence[tuple[Adapter | None, int]]) -> Iterator[None]:
    """For one pass over pieces that stand side by side: each is its job's adapter and its length."""
    adapter = next((own for own, _ in pieces if own), None)
    if adapter is None:
        yield
        return
    marks = [own is not None for own, length in pieces for _ in range(length)]
    with adapter.on(torch.tensor([True] if all(marks) else marks)[:, None]):
        yield
