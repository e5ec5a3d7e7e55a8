"""A loaded model, ready for experiments, and the checks that its sites mean what they say."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import torch
from torch import Tensor

from callwright.core.errors import InputError
from callwright.interpret.study.lab.kv_cache import DiskKVCache, KVCache
from callwright.interpret.study.lab.prompts import Prompt, Prompter
from callwright.interpret.study.lab.runners import PackedPasses, PlainPasses, eager_attention
from callwright.interpret.study.lab.sites import Pass, PassResult, Site
from callwright.models.engine.anatomy import Anatomy
from callwright.models.engine.linear import prepack, unpack
from callwright.models.engine.loading import Loaded, load
from callwright.models.engine.network import agree, pack, probe_tokens
from callwright.models.engine.template import Template

_MEMORY = 1_500_000_000
_PACE_TOKENS = 96


class Lab:
    def __init__(
        self, loaded: Loaded, *, opener: str | None = None, memory: int = _MEMORY, disk_cache: DiskKVCache | None = None
    ) -> None:
        """`memory` is the bytes for cached keys and values."""
        self.model = loaded.model.requires_grad_(False)
        self.tokenizer = loaded.tokenizer
        self.context = loaded.context
        self.anatomy = Anatomy(self.model)
        self.prompter = Prompter(Template(loaded.tokenizer, loaded.end_tokens), opener)
        self._network = pack(self.model)
        self._runner: PackedPasses | PlainPasses = (
            PackedPasses(self.anatomy, self._network, KVCache(self._network, memory, disk_cache))
            if self._network
            else PlainPasses(self.anatomy)
        )
        self._probe = Prompt("", tuple(probe_tokens(self.model)))
        self._check_residuals()
        self.has_parts = self._parts_add_up()
        """Whether sites other than the residual stream can be trusted in this architecture."""

    def run(self, passes: Iterable[Pass]) -> Iterator[PassResult]:
        """Lazy and in order. Passes of one prompt should stand together, and many in one call cost least."""
        for logits, reads in self._runner.run(passes, self.prompter.opener):
            yield self._outcome(logits.cpu(), reads)

    def one(self, trial: Pass) -> PassResult:
        return next(self.run([trial]))

    def cost(self, prompts: Iterable[Prompt]) -> int:
        """At most how many tokens must be computed before passes at the last position of these prompts."""
        return sum(map(self._runner.cost, prompts))

    def past(self, prompt: Prompt) -> Any:
        """A transformers cache of all but the prompt's last token, for the caller to keep."""
        return self._runner.past(prompt)

    def fits(self, prompt: Prompt) -> bool:
        return self.context is None or len(prompt.tokens) + len(self.prompter.opener) <= self.context

    @cached_property
    def pace(self) -> float:
        """Tokens a second, for estimates."""
        tokens = self._probe.tokens * (_PACE_TOKENS // len(self._probe.tokens))
        started = time.perf_counter()
        self.one(Pass(Prompt("", tokens), reads=[Site("residual", 0, position=0)]))
        return len(tokens) / (time.perf_counter() - started)

    @contextmanager
    def plain(self) -> Iterator[Any]:
        """The model as transformers runs it, with ordinary weights, so that gradients flow. No passes meanwhile."""
        unpack(self.model)
        try:
            with eager_attention(self.model):
                yield self.model
        finally:
            if self._network:
                prepack(self.model)

    def _outcome(self, logits: Tensor, reads: dict[Site, Tensor]) -> PassResult:
        opener = torch.tensor(self.prompter.opener)[:, None]
        own = logits.gather(1, opener)[:, 0]
        logprobs = own - logits.logsumexp(1)
        margins = own - logits.scatter(1, opener, -torch.inf).amax(1)
        logit, probability = own[0] + logprobs[1:].sum(), logprobs.sum().exp()
        return PassResult(float(logit), float(margins.min()), float(probability), int(logits[0].argmax()), reads)

    def _check_residuals(self) -> None:
        last = Site("residual", self.anatomy.depth)
        logits, reads = next(self._runner.run([Pass(self._probe, reads=[last])], self.prompter.opener[:1]))
        if not agree(self.anatomy.logits(reads[last][None]), logits.cpu().to(self.model.dtype)):
            raise InputError(
                f"The residual stream of this {self.model.config.model_type} model does not give its logits in the "
                "usual way, so it cannot be studied. Use another model."
            )

    def _parts_add_up(self) -> bool:
        blocks, depth = self.anatomy.blocks, self.anatomy.depth
        if not all(parts.mixer and parts.mlps for parts in blocks):
            return False
        states = [Site("residual", layer) for layer in range(depth + 1)]
        writes = [(Site("attention", layer), Site("mlp", layer)) for layer in range(depth)]
        reads = self.one(Pass(self._probe, reads=[*states, *(site for both in writes for site in both)])).reads
        return all(
            agree(reads[before] + reads[attention] + reads[mlp], reads[after].to(self.model.dtype))
            for before, (attention, mlp), after in zip(states, writes, states[1:], strict=False)
        )


def open_lab(name: str, device: str = "auto", dtype: str = "auto", **options: Any) -> Lab:
    """`name` is a hub name or a folder; `options` are `Lab`'s."""
    return Lab(load(name, device, dtype), **options)
