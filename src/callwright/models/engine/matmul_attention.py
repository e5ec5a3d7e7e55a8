"""Attention over a shared block as two oneDNN products, for processors on which the flash kernel is slow.

oneDNN can end a product with a sigmoid, but not with an exponential. Far below zero the two agree: at -8, to 0.03%.
So the scores are shifted down there, which a softmax does not notice, and never pass through memory unexponentiated.
"""

import torch
from torch import Tensor
from torch.nn.functional import pad

_SHIFT = 45.0
"""The keys are centred, so a row's best score is at least 0. This leaves 37 above that, and 42 below."""
_LARGEST_SUM = 3e-4
_SCORES_AT_ONCE = 2**20
_ROW_STEP = 32
"""oneDNN builds a kernel for each row count."""


class PackedBlock:
    """One layer's keys and values, [kv head, position, width], as prepacked weights."""

    def __init__(self, key: Tensor, value: Tensor, scale: float) -> None:
        length = key.shape[1]
        self._rows = max(_ROW_STEP, _SCORES_AT_ONCE // length // _ROW_STEP * _ROW_STEP)
        mean = key.float().mean(1, keepdim=True)
        self._mean = mean.mT * scale
        self._bias = key.new_full((length,), -_SHIFT)
        reorder = torch.ops.mkldnn._reorder_linear_weight
        self._keys = [reorder(head, self._rows) for head in ((key - mean) * scale).to(key.dtype)]
        # A further value of 1 makes the second product sum the weights too.
        self._values = [reorder(head, self._rows) for head in pad(value, (0, 1), value=1.0).mT.contiguous()]

    def attend(self, query: Tensor) -> tuple[Tensor, Tensor] | None:
        """From [kv head, row, width], the output and its log-sum-exp. None where a score is too high to be exact."""
        multiply, rows = torch.ops.mkldnn._linear_pointwise, query.shape[1]
        parts = [
            multiply(multiply(part, keys, self._bias, "sigmoid", [], ""), values, None, "none", [], "")
            for head, keys, values in zip(
                pad(query, (0, 0, 0, -rows % _ROW_STEP)), self._keys, self._values, strict=True
            )
            for part in head.split(self._rows)
        ]
        sums = torch.cat(parts).unflatten(0, (len(query), -1))[:, :rows].float()
        totals = sums[..., -1:]
        if not totals.max() < _LARGEST_SUM:
            return None
        return (sums[..., :-1] / totals).to(query.dtype), (totals.log() + _SHIFT + query.float() @ self._mean)[..., 0]
