"""Linear layers with weights in 8 or 16 bits, on FBGEMM's kernels. They take and give float32."""

import warnings
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn

from callwright.models.engine.precision import has_vnni

SMALLEST_NARROWED = 256
"""A model with a smaller hidden size gains nothing from fewer bits."""
ROTATED = 64
_CHUNK = 8192


class Int8Linear(nn.Module):
    """Each row of the input and of the weights has its own scale, so a request does not depend on its neighbours.

    Both are first rotated by a Hadamard matrix. That leaves the product as it is, and spreads out the few huge
    activations that would otherwise leave the rest no bits.
    """

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        # Without VNNI the kernel adds pairs of products in 16 bits, which 8-bit inputs would overflow.
        self._levels = 127 if has_vnni() else 63
        self.bias = None if bias is None else bias.detach().float()
        parts = [_to_int8(rows) for rows in weight.detach().split(_CHUNK)]
        values, scales = (torch.cat(each) for each in zip(*parts, strict=True))
        weight = torch._make_per_channel_quantized_tensor(values, scales, torch.zeros_like(scales, dtype=torch.long), 0)
        self._packed = torch.ops.quantized.linear_prepack(weight, None)

    def forward(self, rows: Tensor) -> Tensor:
        rows = _rotated(rows)
        peaks = rows.abs().amax(-1, keepdim=True).clamp_(min=1e-20)
        multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
        result: Tensor = multiply(rows.div_(peaks), 1 / self._levels, self._levels + 1, self._packed).mul_(peaks)
        return result if self.bias is None else result.add_(self.bias)


class _HalfLinear(nn.Module):
    """Weights stored in float16 and multiplied in float32: half the memory to read, with the same arithmetic."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        bias = None if linear.bias is None else linear.bias.detach().float()
        self._packed = torch.ops.quantized.linear_prepack_fp16(linear.weight.detach().float(), bias)

    def forward(self, rows: Tensor) -> Tensor:
        result: Tensor = torch.ops.quantized.linear_dynamic_fp16(rows, self._packed)
        return result


def quantize(model: Any, bits: int) -> None:
    """The rest of the model computes in float32."""

    def change(name: str) -> None:
        layer = model.get_submodule(name)
        model.set_submodule(name, Int8Linear(layer.weight, layer.bias) if bits == 8 else _HalfLinear(layer))

    names = [
        name for name, layer in model.named_modules() if type(layer) is nn.Linear and layer.in_features % ROTATED == 0
    ]
    # Packing uses one core, so layers go side by side.
    with ignoring_deprecation(), ThreadPoolExecutor(min(4, torch.get_num_threads())) as threads:
        list(threads.map(change, reversed(names)))
    # The embedding is only looked up, so it can stay as small as it was stored. The copy frees the mapped file.
    embedding = model.get_input_embeddings()
    stored = nn.Parameter(embedding.weight.detach().clone(), requires_grad=False)
    embedding.weight = None
    model.float()
    embedding.weight = stored
    embedding.register_forward_hook(lambda _module, _inputs, rows: rows.float())


def ignoring_deprecation() -> Any:
    """PyTorch has deprecated the quantized tensor that FBGEMM takes."""
    return warnings.catch_warnings(action="ignore")


def is_rounding(model: nn.Module) -> bool:
    """Whether it rounds its activations, so that two right ways to compute its logits differ a little."""
    return any(isinstance(module, Int8Linear) for module in model.modules())


def _to_int8(weight: Tensor) -> tuple[Tensor, Tensor]:
    rotated = _rotated(weight.float())
    scales = rotated.abs().amax(1).clamp_(min=1e-20) / 127
    return rotated.div_(scales[:, None]).round_().to(torch.int8), scales.double()


def _rotated(rows: Tensor) -> Tensor:
    return (rows.reshape(-1, ROTATED) @ _hadamard()).view(rows.shape)


@cache
def _hadamard() -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < ROTATED:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / 2**0.5)
    return matrix
