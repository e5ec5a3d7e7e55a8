"""Frozen layers that compute in 8 bits, forwards and backwards, which shortens a training step."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from callwright.models.engine.precision import has_fbgemm
from callwright.models.engine.quantized import ROTATED, SMALLEST_NARROWED, Int8Linear, ignoring_deprecation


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
