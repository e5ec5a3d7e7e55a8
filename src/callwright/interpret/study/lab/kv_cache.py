"""The keys and values of prompts: in memory as a tree of prefixes, and on disk for the stages that follow."""

import hashlib
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor

from callwright.interpret.study.lab.prompts import Prompt
from callwright.models.engine.lanes import Lane
from callwright.models.engine.network import PackedNetwork, Piece
from callwright.models.engine.prefixes import Block, PrefixTree

_CHUNK = 512


class DiskKVCache:
    """A cache on disk. It takes at most half of what is free, and a fault only costs the time to compute again."""

    def __init__(self, folder: Path, budget: int) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        used = sum(path.stat().st_size for path in folder.iterdir())
        self._room = min(budget - used, (shutil.disk_usage(folder).free - used) // 2)

    def holds(self, tokens: Sequence[int]) -> bool:
        return self._path(tokens).exists()

    def get(self, tokens: Sequence[int], device: str) -> Block | None:
        with suppress(OSError, SafetensorError):
            kv = load_file(self._path(tokens), device)["kv"]
            return Block(kv, len(tokens) - kv.shape[-2])
        return None

    def put(self, tokens: Sequence[int], tail: Block) -> None:
        if tail.kv.nbytes <= self._room:
            self._room -= tail.kv.nbytes
            unfinished = self._folder / "unfinished"
            try:
                save_file({"kv": tail.kv.contiguous()}, unfinished)
                unfinished.replace(self._path(tokens))
            except (OSError, SafetensorError):
                self._room = 0
                unfinished.unlink(missing_ok=True)

    def _path(self, tokens: Sequence[int]) -> Path:
        return self._folder / f"{hashlib.sha256(repr(list(tokens)).encode()).hexdigest()[:32]}.safetensors"


class KVCache:
    def __init__(self, network: PackedNetwork, budget: int, disk_cache: DiskKVCache | None) -> None:
        self._network = network
        self._tree = PrefixTree()
        self._disk_cache = disk_cache
        self.capacity = budget // network.bytes_per_token
        """Tokens held in memory."""

    def missing(self, prompt: Prompt) -> int:
        """How many of the prompt's tokens would have to be computed."""
        tokens = list(prompt.tokens[:-1])
        return 0 if self._disk_cache and self._disk_cache.holds(tokens) else len(tokens) - self._tree.known(tokens)

    def lane(self, prompt: Prompt, length: int, readers: int) -> Lane:
        """A lane behind the prompt's first `length` tokens. With many `readers`, they share one copy."""
        tokens = list(prompt.tokens[:length])
        if self._tree.known(tokens) < length:
            if self._disk_cache and prompt.stem is not None and length == len(prompt.tokens) - 1:
                self._fetch(tokens, prompt.stem, self._disk_cache)
            else:
                self._compute(tokens)
        path = self._tree.path(tokens)
        self._tree.shrink(self.capacity, path[-1:])
        for segment in path:
            segment.uses = max(segment.uses, readers)
        return Lane(path, self._network.empty)

    def whole(self, prompt: Prompt) -> Tensor:
        """A copy of the keys and values before the prompt's last token, laid out as a block's."""
        self.lane(prompt, len(prompt.tokens) - 1, 0)
        return torch.cat([part.block.kv for part in self._tree.path(list(prompt.tokens[:-1]))], dim=-2)

    def _fetch(self, tokens: list[int], stem: int, disk_cache: DiskKVCache) -> None:
        if stored := disk_cache.get(tokens, str(self._network.empty.device)):
            self._compute(tokens[: stored.start])
            self._tree.add(tokens, stored)
        else:
            self._compute(tokens)
            parts = [part.block.kv[..., max(stem - part.block.start, 0) :, :] for part in self._tree.path(tokens)]
            disk_cache.put(tokens, Block(torch.cat(parts, dim=-2), stem))

    def _compute(self, tokens: list[int]) -> None:
        if self._tree.known(tokens) == len(tokens):
            return
        lane = Lane(self._tree.path(tokens), self._network.empty)
        lane.reserve(len(tokens) - lane.length)
        while piece := tokens[lane.length : lane.length + _CHUNK]:
            self._network.forward([Piece(lane, piece, 0)])
            lane.length += len(piece)
        self._tree.add(tokens, lane.computed())
