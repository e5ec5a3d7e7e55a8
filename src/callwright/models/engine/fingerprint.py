"""Tells models apart by their weights, whatever they are called and however they were loaded."""

import hashlib
import re
from typing import Any

import torch

_ROWS = 256
_MATRICES = 8


@torch.inference_mode()
def fingerprint(model: Any) -> str:
    """A hash of the signs of some weights: no cast changes a sign, and any training changes a few in a million."""
    inner = [
        module.weight
        for name, module in model.named_modules()
        if re.search(r"\.\d+\.", name) and getattr(getattr(module, "weight", None), "ndim", 0) == 2
    ]
    middle = len(inner) // 2
    digest = hashlib.sha256(str(len(inner)).encode())
    for weight in (model.get_input_embeddings().weight, *inner[middle : middle + _MATRICES], *inner[-_MATRICES:]):
        # Packing lays weights out for the CPU's kernels, and to_dense undoes that.
        digest.update(weight.detach().to_dense()[:_ROWS].float().signbit().cpu().numpy().tobytes())
    return digest.hexdigest()[:16]
