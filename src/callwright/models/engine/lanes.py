"""One sequence's view of its past: shared blocks that it reads in place, and a buffer of its own."""

import torch
from torch import Tensor

from callwright.models.engine.prefixes import Block, Segment

_GROWTH = 32
# Reading a block in place costs a kernel call a layer. That pays for long or popular blocks; the rest are copied.
_WORTH_SHARING = 512
_SHORTEST_SHARED = 16


class Lane:
    def __init__(self, path: list[Segment], empty: Tensor) -> None:
        """`empty` has the shape of a block without positions."""
        self.tip = path[-1] if path else None
        self.shared: list[Block] = []
        copied: list[Block] = []
        for segment in path:
            segment.uses += 1
            size = len(segment.block)
            in_place = size >= _SHORTEST_SHARED and size * segment.uses >= _WORTH_SHARING
            (self.shared if in_place else copied).append(segment.block)
        self.own = torch.cat([empty, *(block.kv for block in copied)], dim=-2)
        self._copied_positions = [block.start + index for block in copied for index in range(len(block))]
        self.inherited = sum(len(segment.block) for segment in path)
        """How many positions came from the tree."""
        self.length = self.inherited
        """How many positions have keys and values."""

    @property
    def filled(self) -> int:
        """How much of `own` is in use."""
        return len(self._copied_positions) + self.length - self.inherited

    @property
    def capacity(self) -> int:
        return self.own.shape[-2]

    def own_positions(self, new: int) -> list[int]:
        """The position of each entry of `own`, once `new` more are written."""
        return [*self._copied_positions, *range(self.inherited, self.length + new)]

    def computed(self) -> Block:
        """A view of what this lane added."""
        return Block(self.own[..., len(self._copied_positions) : self.filled, :], self.inherited)

    def reserve(self, new: int) -> None:
        if self.filled + new > self.capacity:
            grown = self.own.new_empty((*self.own.shape[:-2], self.filled + new + _GROWTH, self.own.shape[-1]))
            grown[..., : self.filled, :] = self.own[..., : self.filled, :]
            self.own = grown
