"""Attention along a pack's tree, registered with transformers."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

TREE_ATTENTION = "callwright_tree"

Branch = tuple[int, Tensor]
"""How many of the pack's next tokens it holds, and the nodes that they may see."""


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
