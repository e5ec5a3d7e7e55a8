"""A transformers model run on packed sequences, and the check on load that this gives the model's own logits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from callwright.models.engine.attention import IMPLEMENTATION, Batch, KeysWritten, Query, following
from callwright.models.engine.lanes import Lane
from callwright.models.engine.linear import prepack, unpack
from callwright.models.engine.quantized import is_rounding

_PACKABLE_LAYERS = {"attention", "full_attention", "sliding_attention"}


@dataclass(frozen=True, slots=True)
class Piece:
    """The tokens that one lane adds in one pass."""

    lane: Lane
    tokens: list[int]
    logits: int
    """For how many of the last tokens logits are wanted."""


class PackedNetwork:
    def __init__(self, model: Any, cache_dtype: torch.dtype | None = None) -> None:
        self.model = model
        config = model.config.get_text_config()
        heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
        width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        self.empty = torch.empty(
            (config.num_hidden_layers, 2, heads, 1, 0, width), dtype=cache_dtype or model.dtype, device=model.device
        )
        self.bytes_per_token: int = config.num_hidden_layers * 2 * heads * width * self.empty.element_size()
        self.windowed = False

    def forward(
        self, pieces: Sequence[Piece], queries: list[Query] | None = None, *, shortcut: bool = False
    ) -> Sequence[Tensor]:
        """Each piece's logits. Keys and values are written, but the caller moves each lane's `length` on.

        With `shortcut`, a pass that wants no logits ends as soon as the last layer's keys and values are written.
        """
        stop_at = len(self.empty) - 1 if shortcut and not any(piece.logits for piece in pieces) else None
        batch = Batch([(piece.lane, len(piece.tokens)) for piece in pieces], queries, stop_at)
        tokens: list[int] = []
        rows: list[int] = []
        for piece in pieces:
            tokens += piece.tokens
            rows += range(len(tokens) - piece.logits, len(tokens))
        device = self.empty.device
        try:
            with following(batch):
                output = self.model(
                    input_ids=torch.tensor([tokens], device=device),
                    position_ids=torch.tensor([batch.positions], device=device),
                    logits_to_keep=torch.tensor(rows or [0], device=device),
                    use_cache=False,
                )
        except KeysWritten:
            return [torch.empty(0)] * len(pieces)
        self.windowed = batch.windowed
        logits: Tensor = output.logits[0, : len(rows)].float()
        return logits.split_with_sizes([piece.logits for piece in pieces])


def pack(model: Any, cache_dtype: torch.dtype | None = None) -> PackedNetwork | None:
    """Switches the model to packed attention. Where that would change its logits, leaves it alone and gives None."""
    config = model.config.get_text_config()
    layers = set(getattr(config, "layer_types", None) or ())
    if not layers <= _PACKABLE_LAYERS or rope_boundary(model):
        return None
    slides = "sliding_attention" in layers or (not layers and getattr(config, "sliding_window", None) is not None)
    original = model.config._attn_implementation
    probe = probe_tokens(model)
    expected = model(input_ids=torch.tensor([probe], device=model.device), use_cache=False).logits[0]
    try:
        model.set_attn_implementation(IMPLEMENTATION)
        prepack(model)
        network = PackedNetwork(model, cache_dtype)
        # A window that the model applies only through its mask would be lost, and the probe is too short to show it.
        if agree(_probe(network, probe), expected, rough=is_rounding(model)) and (network.windowed or not slides):
            return network
    except Exception:  # An architecture can refuse in any way at all, and then simply runs unpacked.
        pass
    unpack(model)
    model.set_attn_implementation(original)
    return None


def _probe(network: PackedNetwork, tokens: list[int]) -> Tensor:
    """The logits of `tokens`, computed in two passes behind another sequence, which must not show."""
    lane, other = Lane([], network.empty), Lane([], network.empty)
    parts = []
    for part in (tokens[:5], tokens[5:]):
        parts.append(network.forward([Piece(other, part[::-1], 0), Piece(lane, part, len(part))])[1])
        lane.length = other.length = lane.length + len(part)
    return torch.cat(parts)


def probe_tokens(model: Any) -> list[int]:
    vocabulary = model.config.get_text_config().vocab_size
    return [(index * 7919 + 11) % vocabulary for index in range(8)]


def agree(logits: Tensor, expected: Tensor, *, rough: bool = False) -> bool:
    tolerance = 0.15 if rough else 1e-3 if expected.dtype == torch.float32 else 8e-2
    return bool((logits.float() - expected.float()).norm() <= tolerance * expected.float().norm())


def rope_boundary(model: Any) -> int:
    """The length past which a model rotates all its keys differently, as Phi's do; 0 for the rest."""
    config = model.config.get_text_config()
    rope = getattr(config, "rope_parameters", None) or {}
    if rope.get("rope_type") != "longrope":
        return 0
    return int(rope.get("original_max_position_embeddings") or config.original_max_position_embeddings)
