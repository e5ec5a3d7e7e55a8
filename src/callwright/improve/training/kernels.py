"""What makes a training step fast: frozen layers in 8 bits, a shorter softmax, and attention along a pack's tree."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

from callwright.models.engine.precision import has_fbgemm
from callwright.models.engine.quantized import ROTATED, SMALLEST_NARROWED, Int8Linear, ignoring_deprecation

TREE_ATTENTION = "callwright_tree"

Branch = tuple[int, Tensor]
"""How many of the pack's next tokens it holds, and the nodes that they may see."""


def round_frozen_layers(model: Any, passes_gradients: Callable[[str], bool]) -> dict[str, nn.Linear]:
    """Where that is faster. Gives the layers that it replaced, by name."""
    if not (model.device.type == "cpu" and model.dtype == torch.float32 and has_fbgemm()):
        return {}
    frozen = {
        name: layer
        for name, layer in model.named_modules()
        if type(layer) is nn.Linear
        and not layer.weight.requires_grad
        and all(size % ROTATED == 0 and size >= SMALLEST_NARROWED for size in layer.weight.shape)
    }
    for name, layer in frozen.items():
        model.set_submodule(name, _FrozenLinear(layer, backward=passes_gradients(name)))
    return frozen


class _FrozenLinear(nn.Module):
    """The weights never change, so they are packed once for each direction."""

    def __init__(self, linear: nn.Linear, *, backward: bool) -> None:
        super().__init__()
        with ignoring_deprecation():
            self.ahead = Int8Linear(linear.weight, linear.bias)
            self.back = Int8Linear(linear.weight.T.contiguous(), None) if backward else None

    def forward(self, rows: Tensor) -> Tensor:
        result: Tensor = _Product.apply(rows, self)  # type: ignore[no-untyped-call]
        return result


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, layer: Any) -> Any:
        context.layer = layer
        return layer.ahead(rows)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Any:
        return context.layer.back(gradients[0]), None


class PartialHead(nn.Module):
    """The output layer, for some of the vocabulary. All of it would take a quarter of a step."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = linear.weight, linear.bias
        self.tokens: Tensor | slice = slice(None)

    def forward(self, rows: Tensor) -> Tensor:
        bias = None if self.bias is None else self.bias[self.tokens]
        return nn.functional.linear(rows, self.weight[self.tokens], bias)


def _tree_attention(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    branches: Sequence[Branch] = (),
    **options: Any,
) -> tuple[Tensor, None]:
    """A mask alone would still multiply every pair of tokens, most of which are in different sequences."""
    if not branches or attention_mask is None:
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)[0], None
    sizes, parts = [size for size, _ in branches], []
    for own, mask, (_, seen) in zip(query.split(sizes, 2), attention_mask.split(sizes, 2), branches, strict=True):
        keys, values = key.index_select(2, seen), value.index_select(2, seen)
        parts.append(sdpa_attention_forward(module, own, keys, values, mask[..., seen], **options)[0])
    return torch.cat(parts, 1), None


AttentionInterface.register(TREE_ATTENTION, _tree_attention)
