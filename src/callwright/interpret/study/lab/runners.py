"""Two ways to run passes: packed behind cached prompts, or one by one for the models that cannot be packed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from functools import partial
from itertools import groupby
from typing import Any

import torch
from torch import Tensor, nn
from transformers import DynamicCache

from callwright.interpret.study.lab.hooks import Placed, hooked
from callwright.interpret.study.lab.kv_cache import KVCache
from callwright.interpret.study.lab.prompts import Prompt
from callwright.interpret.study.lab.sites import Pass, Site
from callwright.models.engine.anatomy import Anatomy
from callwright.models.engine.attention import Query
from callwright.models.engine.network import PackedNetwork, Piece
from callwright.models.engine.sequential import cache_name

Result = tuple[Tensor, dict[Site, Tensor]]
"""The logits for each token of the opener, and the reads."""

# Enough for the products to run at full speed, while the logits stay small.
_ROWS = 160


class PackedPasses:
    def __init__(self, anatomy: Anatomy, network: PackedNetwork, kv_cache: KVCache) -> None:
        self._anatomy = anatomy
        self._network = network
        self._kv_cache = kv_cache

    def cost(self, prompt: Prompt) -> int:
        return self._kv_cache.missing(prompt)

    def past(self, prompt: Prompt) -> Any:
        cache = DynamicCache()
        for layer, (keys, values) in enumerate(self._kv_cache.whole(prompt).transpose(2, 3)):
            cache.update(keys, values, layer)
        return cache

    def run(self, passes: Iterable[Pass], opener: list[int]) -> Iterator[Result]:
        batch: list[tuple[Placed, Piece]] = []
        rows = held = 0
        for prompt, group in groupby(passes, key=lambda trial: trial.prompt):
            siblings = list(group)
            held += len(prompt.tokens)
            for trial in siblings:
                start = trial.start
                lane = self._kv_cache.lane(prompt, start, len(siblings))
                piece = Piece(lane, [*prompt.tokens[start:], *opener[:-1]], len(opener))
                batch.append((Placed(trial, rows - start), piece))
                rows += len(piece.tokens)
                # Lanes keep their prompts alive, whatever the tree has dropped.
                if rows >= _ROWS or (held > self._kv_cache.capacity and trial is siblings[-1]):
                    yield from self._forward(batch)
                    batch, rows, held = [], 0, 0
        if batch:
            yield from self._forward(batch)

    def _forward(self, batch: Sequence[tuple[Placed, Piece]]) -> list[Result]:
        queries: list[Query] = []
        with hooked(self._anatomy, [placed for placed, _ in batch]):
            logits = self._network.forward([piece for _, piece in batch], queries)
        for placed, piece in batch:
            for site in placed.trial.reads:
                if site.kind == "pattern":
                    placed.reads[site] = _pattern(placed, piece, site.layer, queries[site.layer])
        return [(own, placed.reads) for own, (placed, _) in zip(logits, batch, strict=True)]


def _pattern(placed: Placed, piece: Piece, layer: int, query: Query) -> Tensor:
    """The fused kernels never form the weights, so the last token's are computed again."""
    lane, size = piece.lane, len(placed.trial.prompt.tokens)
    positions = lane.own_positions(len(piece.tokens))
    own = lane.own[layer, 0, :, 0, : len(positions)]
    keys = own.new_empty((own.shape[0], positions[-1] + 1, own.shape[-1]))
    keys[:, positions] = own
    for block in lane.shared:
        keys[:, block.start : block.start + len(block)] = block.kv[layer, 0, :, 0]
    last = query.rows[0, :, placed.offset + size - 1].view(len(keys), -1, keys.shape[-1])
    scores = (last @ keys[:, :size].mT).flatten(0, 1).float().cpu() * query.scale
    if query.cap:
        scores = (scores / query.cap).tanh() * query.cap
    if query.window:
        scores[:, : max(size - query.window, 0)] = -torch.inf
    return scores.softmax(-1)


class PlainPasses:
    def __init__(self, anatomy: Anatomy) -> None:
        self._anatomy = anatomy
        self._model = anatomy.model
        self._cache_name = cache_name(self._model)
        self._latest: tuple[tuple[int, ...], Any] = ((), None)

    def cost(self, prompt: Prompt) -> int:
        return len(prompt.tokens)

    def past(self, prompt: Prompt) -> Any:
        return self._cache(prompt.tokens[:-1])

    def run(self, passes: Iterable[Pass], opener: list[int]) -> Iterator[Result]:
        for trial in passes:
            tokens = trial.prompt.tokens
            # Recurrent layers go on from a cache only one token at a time.
            cached = len(opener) == 1 and 0 < trial.start == len(tokens) - 1
            start, cache = (trial.start, self._cache(tokens[:-1])) if cached else (0, None)
            placed = Placed(trial, -start)
            with hooked(self._anatomy, [placed]), self._patterns(placed):
                output = self._call([*tokens[start:], *opener[:-1]], len(opener), cache, keep=cached)
            yield output.logits[0, -len(opener) :].float(), placed.reads

    def _cache(self, tokens: tuple[int, ...]) -> Any:
        if self._latest[0] != tokens:
            output = self._call(list(tokens), 1, None, keep=True)
            self._latest = tokens, output.get(self._cache_name, output.get("past_key_values"))
        return deepcopy(self._latest[1])

    def _call(self, tokens: list[int], logits: int, cache: Any, *, keep: bool) -> Any:
        ids = torch.tensor([tokens], device=self._model.device)
        return self._model(input_ids=ids, use_cache=keep, logits_to_keep=logits, **{self._cache_name: cache})

    @contextmanager
    def _patterns(self, placed: Placed) -> Iterator[None]:
        size = len(placed.trial.prompt.tokens)

        def keep(site: Site, _: nn.Module, args: Any, output: Any) -> None:
            weights = output[1][0, :, placed.offset + size - 1, :size].float().cpu()
            placed.reads[site] = nn.functional.pad(weights, (size - weights.shape[-1], 0))

        with ExitStack() as stack:
            if sites := [site for site in placed.trial.reads if site.kind == "pattern"]:
                stack.enter_context(eager_attention(self._model))
            for site in sites:
                if mixer := self._anatomy.blocks[site.layer].mixer:
                    stack.enter_context(mixer.register_forward_hook(partial(keep, site)))
            yield


@contextmanager
def eager_attention(model: Any) -> Iterator[None]:
    before = model.config._attn_implementation
    model.set_attn_implementation("eager")
    try:
        yield
    finally:
        model.set_attn_implementation(before)
