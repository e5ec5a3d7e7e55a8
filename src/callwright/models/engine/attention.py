"""Attention for many sequences packed into one row, each against its own past.

A softmax over several parts of the keys can be computed part by part and merged by log-sum-exp. So all the queries
that read a shared block meet it in one dense, unmasked product, and only each sequence's short tail is handled alone.
Query heads that share a key head are folded into the rows, which reads each key once instead of once a head.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface

from callwright.models.engine import precision
from callwright.models.engine.lanes import Lane
from callwright.models.engine.matmul_attention import PackedBlock
from callwright.models.engine.prefixes import Block

IMPLEMENTATION = "callwright_packed"

# From this many new tokens on, the causal kernel's skipping of the hidden half outweighs a further merge.
_LONG_PIECE = 64
# Tails up to this long are copied side by side, which costs less than a kernel call for each.
_SHORT_TAIL = 128
_FEWEST_GATHERED = 4
# Below these, a block is not worth repacking for the matmul kernel, or keeping so.
_MATMUL_KEYS, _MATMUL_ROWS, _KEPT_KEYS, _KEPT_ROWS = 512, 512, 2048, 32
_FLASH = getattr(torch.ops.aten, "_scaled_dot_product_flash_attention_for_cpu", None)


@dataclass(eq=False, slots=True)
class _Read:
    """Consecutive rows of the batch against one run of keys and values."""

    begin: int
    end: int
    kv: Tensor
    positions: Sequence[int]
    causal: bool = False
    """The keys end with the rows' own."""
    block: Block | None = None
    masks: dict[int | None, Tensor | None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Query:
    """What one layer asked, for whoever wants its attention weights."""

    rows: Tensor
    scale: float
    window: int | None
    cap: float | None


class KeysWritten(Exception):
    """Ends a pass that is wanted only for its keys and values, once the last layer has given them."""


class _Gathered:
    """Single rows against their own short tails, padded to one length."""

    def __init__(self, reads: Sequence[_Read]) -> None:
        like = reads[0].kv
        lengths = torch.tensor([len(read.positions) for read in reads], device=like.device)
        longest = int(lengths.max())
        self.rows = torch.tensor([read.begin for read in reads], device=like.device)
        self._mask = _as_mask(torch.arange(longest, device=like.device) >= lengths[:, None], like)[None, :, None]
        zeros = like.new_zeros((*like.shape[1:-2], longest, like.shape[-1]))
        self._parts = [(read.kv.unbind(), zeros[..., len(read.positions) :, :]) for read in reads]

    def attend(self, query: Tensor, layer: int, scale: float, cap: float | None) -> tuple[Tensor, Tensor]:
        joined = torch.cat([part for layers, padding in self._parts for part in (layers[layer], padding)], dim=-2)
        key, value = torch.unflatten(joined.squeeze(2), 2, (len(self._parts), -1)).unbind()
        return _attention(query[:, self.rows], key, value, self._mask, scale, cap)


class Batch:
    """The plan of one forward pass, which every layer follows."""

    def __init__(
        self, pieces: Sequence[tuple[Lane, int]], queries: list[Query] | None = None, stop_at: int | None = None
    ) -> None:
        """Each piece is a lane and its number of new tokens. Lanes that share blocks should stand together."""
        self._queries = queries
        self._stop_at = stop_at
        self.positions = [lane.length + index for lane, new in pieces for index in range(new)]
        self.layers_seen = 0
        self.windowed = False
        self._writes: list[Tensor] = []
        self._counts = [new for _, new in pieces]
        self._tails: list[_Read] = []
        self._pasts: list[_Read] = []
        latest: dict[Block, _Read] = {}
        for (lane, new), end in zip(pieces, accumulate(self._counts), strict=True):
            self._plan_own(lane, end - new, end)
            for block in lane.shared:
                if block in latest and latest[block].end == end - new:
                    latest[block].end = end
                else:
                    latest[block] = _Read(
                        end - new, end, block.kv, range(block.start, block.start + len(block)), block=block
                    )
                    self._pasts.append(latest[block])
        short = [read for read in self._tails if read.end - read.begin == 1 and len(read.positions) <= _SHORT_TAIL]
        self._gathered = _Gathered(short) if len(short) >= _FEWEST_GATHERED else None
        self._ungathered = [read for read in self._tails if read not in short]

    def _plan_own(self, lane: Lane, begin: int, end: int) -> None:
        new, old = end - begin, lane.filled
        lane.reserve(new)
        positions = lane.own_positions(new)
        self._writes.append(lane.own[..., old : old + new, :])
        cut = old if new >= _LONG_PIECE else 0
        self._tails.append(_Read(begin, end, lane.own[..., cut : old + new, :], positions[cut:], causal=True))
        if cut:
            self._pasts.append(_Read(begin, end, lane.own[..., :cut, :], positions[:cut]))

    def attend(
        self, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None, cap: float | None
    ) -> tuple[Tensor, Tensor]:
        """Takes [1, head, row, width]. Gives the output [kv head, row, group, width] and its log-sum-exp."""
        layer, self.layers_seen = self.layers_seen, self.layers_seen + 1
        self.windowed |= window is not None
        if self._queries is not None:
            self._queries.append(Query(query, scale, window, cap))
        if window is not None and max(self.positions) < window:
            window = None
        fresh = torch.cat((key, value)).unsqueeze(2).split_with_sizes(self._counts, dim=-2)
        for target, source in zip(self._writes, fresh, strict=True):
            target[layer] = source
        if layer == self._stop_at:
            raise KeysWritten
        query = torch.unflatten(query[0], 0, (key.shape[1], -1)).transpose(1, 2).to(self._writes[0].dtype).contiguous()

        output, total = torch.empty_like(query), query.new_empty(query.shape[:-1], dtype=torch.float32)
        gathered = self._gathered if window is None else None
        if gathered:
            output[:, gathered.rows], total[:, gathered.rows] = gathered.attend(query, layer, scale, cap)
        for read in self._ungathered if gathered else self._tails:
            rows = slice(read.begin, read.end)
            output[:, rows], total[:, rows] = self._read(read, query, layer, scale, window, cap)
        for read in self._pasts:
            if window is not None and min(self.positions[read.begin : read.end]) - read.positions[-1] >= window:
                continue
            part, weight = self._read(read, query, layer, scale, window, cap)
            rows = slice(read.begin, read.end)
            output[:, rows].lerp_(part, (weight - total[:, rows]).sigmoid_().unsqueeze(-1).to(part.dtype))
            total[:, rows] = torch.logaddexp(total[:, rows], weight)
        return output, total

    def _read(
        self, read: _Read, query: Tensor, layer: int, scale: float, window: int | None, cap: float | None
    ) -> tuple[Tensor, Tensor]:
        query = query[:, read.begin : read.end]
        heads, rows, group, width = query.shape
        key, value = read.kv[layer].unbind()
        flash = _FLASH if query.is_cpu and cap is None else None
        if flash and read.causal and window is None and rows == len(read.positions):
            key, value = key.expand(-1, group, -1, -1), value.expand(-1, group, -1, -1)
            output, total = flash(query.transpose(1, 2), key, value, is_causal=True, scale=scale)
            return output.transpose(1, 2), total.transpose(1, 2)
        if flash and window is None and read.block and (found := _by_matmul(read.block, query, layer, scale)):
            return found
        if window not in read.masks:
            read.masks[window] = self._mask(read, window, query)
        folded = query.view(heads, 1, rows * group, width)
        output, total = _attention(folded, key, value, read.masks[window], scale, cap)
        return output.view(query.shape), total.view(heads, rows, group)

    def _mask(self, read: _Read, window: int | None, query: Tensor) -> Tensor | None:
        if window is None and (not read.causal or read.end - read.begin == 1):
            return None
        distance = torch.tensor(self.positions[read.begin : read.end])[:, None] - torch.tensor(read.positions)
        hidden = (distance < 0) if window is None else (distance < 0) | (distance >= window)
        return _as_mask(hidden, query).repeat_interleave(query.shape[2], dim=0)


def _by_matmul(block: Block, query: Tensor, layer: int, scale: float) -> tuple[Tensor, Tensor] | None:
    heads, rows, group, width = query.shape
    kept = len(block) >= _KEPT_KEYS
    enough = len(block) >= _MATMUL_KEYS and rows * group >= (_KEPT_ROWS if kept else _MATMUL_ROWS)
    if not (enough and query.dtype != torch.float16 and precision.flash_attention_is_slow()):
        return None
    key, value = block.kv[layer].squeeze(2)
    packed = block.packed.get(layer) or PackedBlock(key, value, scale)
    if kept:
        block.packed[layer] = packed
    found = packed.attend(query.view(heads, rows * group, width))
    return found and (found[0].view(query.shape), found[1].view(heads, rows, group))


def _as_mask(hidden: Tensor, like: Tensor) -> Tensor:
    # Finite, so that a row which sees nothing of a part gets no weight instead of NaN.
    return hidden.to(like) * (torch.finfo(like.dtype).min / 2)


def _attention(
    query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, scale: float, cap: float | None
) -> tuple[Tensor, Tensor]:
    """The output and its log-sum-exp."""
    if _FLASH and query.is_cpu and cap is None:
        fused: tuple[Tensor, Tensor] = _FLASH(query, key, value, attn_mask=mask, scale=scale)
        return fused
    scores = ((query * scale) @ key.mT).float()
    if cap is not None:
        scores = (scores / cap).tanh() * cap
    if mask is not None:
        scores += mask
    return scores.softmax(-1).to(value.dtype) @ value, scores.logsumexp(-1)


_batch: ContextVar[Batch] = ContextVar("batch")


@contextmanager
def following(batch: Batch) -> Iterator[None]:
    token = _batch.set(batch)
    try:
        yield
    finally:
        _batch.reset(token)


def _packed_attention(
    module: torch.nn.Module, query: Tensor, key: Tensor, value: Tensor, attention_mask: Tensor | None, **options: Any
) -> tuple[Tensor, None]:
    scale = options.get("scaling") or query.shape[-1] ** -0.5
    output, total = _batch.get().attend(query, key, value, scale, options.get("sliding_window"), options.get("softcap"))
    if (sinks := options.get("s_aux")) is not None:
        output *= (total - sinks.view(key.shape[1], 1, -1)).sigmoid().unsqueeze(-1).to(output.dtype)
    return output.transpose(0, 1).reshape(1, query.shape[2], query.shape[1], -1).to(query.dtype), None


AttentionInterface.register(IMPLEMENTATION, _packed_attention)
