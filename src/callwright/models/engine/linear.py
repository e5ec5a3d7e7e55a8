"""Linear layers with weights laid out once for the CPU's kernels.

The default product rearranges the weights on every call, which costs more than the arithmetic for the 8 to 100 rows
of a decoding step. The result is the same up to rounding.
"""

import os
from collections.abc import Callable

import torch
from torch import Tensor, nn

from callwright.models.engine.precision import has_bfloat16, is_x86

_TYPICAL_ROWS = 64
_KEPT_KERNELS = "128"
"""oneDNN builds a kernel of about 0.6 MB for each layer shape and row count, and by default keeps 1,024 of them."""


class _PrepackedLinear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.weight: Tensor = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), _TYPICAL_ROWS)
        self.bias = linear.bias

    def forward(self, rows: Tensor) -> Tensor:
        result: Tensor = torch.ops.mkldnn._linear_pointwise(rows, self.weight, self.bias, "none", [], "")
        return result

    def plain(self) -> nn.Linear:
        linear = nn.Linear(self.weight.shape[1], self.weight.shape[0], device="meta")
        linear.weight, linear.bias = nn.Parameter(self.weight.to_dense(), requires_grad=False), self.bias
        return linear


def prepack(model: nn.Module) -> None:
    if is_x86() and hasattr(torch.ops.mkldnn, "_reorder_linear_weight"):
        limit_kernel_cache()
        _replace(model, lambda layer: _PrepackedLinear(layer) if type(layer) is nn.Linear and _fits(layer) else layer)


def limit_kernel_cache() -> None:
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):  # Each is read on first use.
        os.environ.setdefault(cache, _KEPT_KERNELS)


def unpack(model: nn.Module) -> None:
    _replace(model, lambda layer: layer.plain() if isinstance(layer, _PrepackedLinear) else layer)


def _fits(linear: nn.Linear) -> bool:
    kind = linear.weight.dtype
    return linear.weight.is_cpu and (kind == torch.float32 or (kind == torch.bfloat16 and has_bfloat16()))


def _replace(module: nn.Module, change: Callable[[nn.Module], nn.Module]) -> None:
    # By name, so that each old layer is freed before the next is copied.
    for name in [name for name, _ in module.named_children()]:
        setattr(module, name, change(getattr(module, name)))
        _replace(getattr(module, name), change)
