"""Runs one job at a time on transformers' own cache, for models that cannot be packed.

A recurrent or convolutional state cannot be cut back to an earlier position. So the cache is copied at the places
that later prompts are likely to start from: where this prompt parts from the others, and where it ends.
"""

import copy
import inspect
from collections import deque
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from callwright.core.model import Progress
from callwright.models.engine.adapter import adapting
from callwright.models.engine.jobs import EngineJob, common_length
from callwright.models.engine.network import agree, probe_tokens, rope_boundary
from callwright.models.engine.quantized import is_rounding
from callwright.models.engine.taps import tapping

_CHUNK = 512
_WORTH_KEEPING = 16


@dataclass(eq=False, slots=True)
class _Snapshot:
    tokens: list[int]
    cache: Any
    size: int


class SequentialRunner:
    def __init__(self, model: Any, memory_bytes: int, progress: Progress | None = None) -> None:
        self.waiting: list[EngineJob] = []
        self._model = model
        self._budget = memory_bytes
        self._progress = progress
        self._cache_name = cache_name(model)
        self._boundary = rope_boundary(model)
        self._snapshots: list[_Snapshot] = []
        """The least recently used first."""
        self._recent: deque[list[int]] = deque(maxlen=8)
        self._job: EngineJob | None = None
        self._stops: list[int] = []
        self._cache: Any = None
        self._length = 0
        self._chunk = _CHUNK if self._resumes_in_chunks() else 1

    @property
    def busy(self) -> bool:
        return bool(self.waiting or self._job)

    def step(self) -> list[EngineJob]:
        job = self._job = self._job or self._begin(self.waiting.pop(0))
        if job.future.cancelled():
            self._job = None
            return []
        # Where a cache takes only single tokens, the first pass must go as far as it can.
        reach = self._length + self._chunk if self._length or self._chunk > 1 else job.wanted + 1
        if not self._length and job.prompt_length > self._boundary:
            reach = max(reach, self._boundary + 1)
        end = min(reach, job.wanted + 1, *(stop for stop in self._stops if stop > self._length))
        count = end - self._length
        with tapping(self._model, [(job.tap, self._length, count)]), adapting([(job.adapter, count)]):
            logits = self._forward(job.tokens[self._length : end])
        if end in self._stops:
            self._keep(job.keys(end))
        if self._progress and end <= job.prompt_length and (new := job.prompt_length - (job.cached or 0)) > _CHUNK:
            self._progress("Reading the prompt", new - (job.prompt_length - end), new)
        if end == job.wanted + 1:
            job.take(logits)
        return self.abandon() if job.done else []

    def abandon(self) -> list[EngineJob]:
        job, self._job, self._cache = self._job, None, None
        return [job] if job else []

    def _begin(self, job: EngineJob) -> EngineJob:
        prompt = job.keys(job.prompt_length - 1)
        usable = [
            snapshot
            for snapshot in self._snapshots
            if snapshot.tokens == prompt[: len(snapshot.tokens)] and self._same_side(len(snapshot.tokens), job)
        ]
        self._cache, self._length = None, 0
        if best := max(usable, key=lambda snapshot: len(snapshot.tokens), default=None):
            self._snapshots.remove(best)
            self._snapshots.append(best)
            self._cache, self._length = copy.deepcopy(best.cache), len(best.tokens)
        job.cached = self._length
        others = [*self._recent, *(other.keys(other.prompt_length - 1) for other in self.waiting[:32])]
        self._stops = []
        for stop in sorted({len(prompt), *(common_length(prompt, other) for other in others)}):
            if stop >= max([self._length, *self._stops]) + _WORTH_KEEPING and self._same_side(stop, job):
                self._stops.append(stop)
        self._stops.append(len(job.tokens) + 2**31)
        self._recent.append(prompt)
        return job

    def _same_side(self, length: int, job: EngineJob) -> bool:
        return (length > self._boundary) == (job.prompt_length > self._boundary)

    def _keep(self, tokens: list[int]) -> None:
        self._snapshots.append(_Snapshot(tokens, copy.deepcopy(self._cache), _bytes_in(self._cache)))
        # A shared start is worth more than the longer copies that were made from it.
        self._snapshots.sort(key=lambda snapshot: snapshot.tokens == tokens[: len(snapshot.tokens)] != tokens)
        while len(self._snapshots) > 1 and sum(snapshot.size for snapshot in self._snapshots) > self._budget:
            del self._snapshots[0]

    def _forward(self, tokens: list[int]) -> Tensor:
        ids = torch.tensor([tokens], device=self._model.device)
        output = self._model(input_ids=ids, use_cache=True, logits_to_keep=1, **{self._cache_name: self._cache})
        self._cache = next(output[name] for name in (self._cache_name, "past_key_values") if name in output)
        self._length += len(tokens)
        logits: Tensor = output.logits[0, -1].float()
        return logits

    def _resumes_in_chunks(self) -> bool:
        """Some recurrent layers forget their state when they are given several tokens at once."""
        probe = probe_tokens(self._model)
        expected = self._model(input_ids=torch.tensor([probe], device=self._model.device)).logits[0, -1]
        try:
            self._forward(probe[:-2])
            return agree(self._forward(probe[-2:]), expected, rough=is_rounding(self._model))
        except (RuntimeError, ValueError):
            return False


def _bytes_in(value: object, depth: int = 5) -> int:
    if isinstance(value, Tensor):
        return value.numel() * value.element_size()
    if depth == 0:
        return 0
    parts = value if isinstance(value, list | tuple | dict) else getattr(value, "__dict__", ())
    return sum(_bytes_in(part, depth - 1) for part in (parts.values() if isinstance(parts, dict) else parts))


def cache_name(model: Any) -> str:
    """What the model calls its cache, as an argument and in its output."""
    parameters = inspect.signature(model.forward).parameters
    return next((name for name in ("cache", "cache_params") if name in parameters), "past_key_values")
