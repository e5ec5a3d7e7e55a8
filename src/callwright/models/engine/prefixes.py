"""Keys and values that were computed already, in a tree of token runs, so that each prefix is held once."""

from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass, field

import torch
from torch import Tensor

from callwright.models.engine.jobs import common_length
from callwright.models.engine.matmul_attention import PackedBlock


@dataclass(frozen=True, eq=False, slots=True)
class Block:
    """The keys and values of consecutive positions. It never changes, so readers may outlive its segment."""

    kv: Tensor
    """[layer, key or value, kv head, 1, position, width]"""
    start: int
    packed: dict[int, PackedBlock] = field(default_factory=dict)
    """A second copy by layer, which the matmul kernel keeps of a long block."""

    def __len__(self) -> int:
        return self.kv.shape[-2]

    def part(self, begin: int, end: int) -> "Block":
        """A copy, so that the rest can be freed."""
        return Block(self.kv[..., begin:end, :].clone(), self.start + begin)


@dataclass(eq=False, slots=True)
class Segment:
    tokens: list[int]
    block: Block
    parent: "Segment | None"
    children: dict[int, "Segment"] = field(default_factory=dict)
    """By their first token."""
    uses: int = 0


class PrefixTree:
    def __init__(self) -> None:
        self._roots: dict[int, Segment] = {}
        self._by_age: OrderedDict[Segment, None] = OrderedDict()
        self.size = 0
        """Tokens held."""

    @property
    def packed_size(self) -> int:
        """Tokens held a second time."""
        return sum(len(segment.tokens) for segment in self._by_age if segment.block.packed)

    def known(self, tokens: list[int]) -> int:
        """How many leading tokens the tree holds."""
        return self._walk(tokens)[1]

    def path(self, tokens: list[int]) -> list[Segment]:
        """The segments that hold exactly the known part of `tokens`."""
        path, length = self._walk(tokens)
        if path and length < path[-1].block.start + len(path[-1].tokens):
            path[-1] = self._split(path[-1], length - path[-1].block.start)
        self._touch(path)
        return path

    def add(self, tokens: list[int], tail: Block) -> None:
        """Keeps a copy of what is new. `tail` ends where `tokens` do, and the tree must hold all before it."""
        known = self.known(tokens)
        if known == len(tokens):
            return
        path = self.path(tokens)
        parent = path[-1] if path else None
        segment = Segment(tokens[known:], tail.part(known - tail.start, len(tail)), parent)
        self._children(parent)[segment.tokens[0]] = segment
        self.size += len(segment.tokens)
        self._touch([*path, segment])

    def join(self, tokens: list[int], keep: Collection[Segment | None]) -> None:
        """Makes one block of the unbranched segments that end where `tokens` do, since each costs a kernel call."""
        *above, last = self.path(tokens)
        run = [last]
        while above and len(above[-1].children) == 1 and above[-1] not in keep:
            run.insert(0, above.pop())
            del self._by_age[run[0]]
        if len(run) > 1:
            first = run[0]
            last.block = Block(torch.cat([segment.block.kv for segment in run], dim=-2), first.block.start)
            last.tokens, last.parent = tokens[first.block.start :], first.parent
            self._children(last.parent)[last.tokens[0]] = last

    def shrink(self, size: int, keep: Collection[Segment | None]) -> None:
        """Drops the least recently used segments, other than those in `keep` and above them, down to `size`."""
        if self.size <= size:
            return
        for segment in list(self._by_age):
            if self.size <= size:
                break
            if not segment.children and segment not in keep:
                del self._children(segment.parent)[segment.tokens[0]], self._by_age[segment]
                self.size -= len(segment.tokens)

    def _walk(self, tokens: list[int]) -> tuple[list[Segment], int]:
        path: list[Segment] = []
        length, children = 0, self._roots
        while length < len(tokens) and (segment := children.get(tokens[length])):
            shared = common_length(segment.tokens, tokens[length : length + len(segment.tokens)])
            path.append(segment)
            length += shared
            if shared < len(segment.tokens):
                break
            children = segment.children
        return path, length

    def _split(self, lower: Segment, at: int) -> Segment:
        """Returns the new upper part. The old object stays the lower one, so whoever keeps it still keeps both."""
        upper = Segment(lower.tokens[:at], lower.block.part(0, at), lower.parent, {lower.tokens[at]: lower}, lower.uses)
        self._children(lower.parent)[upper.tokens[0]] = upper
        lower.tokens, lower.block, lower.parent = lower.tokens[at:], lower.block.part(at, len(lower.block)), upper
        return upper

    def _children(self, parent: Segment | None) -> dict[int, Segment]:
        return parent.children if parent else self._roots

    def _touch(self, path: list[Segment]) -> None:
        # Leaf first: a parent is then always younger than its children, and one sweep can free a whole branch.
        for segment in reversed(path):
            self._by_age[segment] = None
            self._by_age.move_to_end(segment)
