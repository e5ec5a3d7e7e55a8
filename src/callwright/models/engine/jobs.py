"""The work that a runner does on token sequences: generating a reply, or scoring a continuation."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from typing import Protocol

import torch
from torch import Tensor

from callwright.core.model import Sampling
from callwright.models.engine.adapter import Adapter
from callwright.models.engine.taps import Tap


class Guide(Protocol):
    """Holds a generation to a grammar."""

    @property
    def finished(self) -> bool: ...

    def restrict(self, logits: Tensor) -> Tensor: ...

    def accept(self, token: int) -> None: ...

    def forced(self) -> list[int]:
        """Accepts and returns the tokens over which the grammar leaves no choice."""
        ...


class EngineJob(ABC):
    def __init__(self, prompt: Sequence[int], tap: Tap | None = None) -> None:
        self.tap = tap
        self.adapter: Adapter | None = None
        self.tokens = list(prompt)
        """All the tokens known so far."""
        self.prompt_length = len(prompt)
        self.cached: int | None = None
        """How many of the prompt's tokens were computed already when the job began."""
        self.catalogue = 0
        """How many leading tokens are a long catalogue and system prompt, which other prompts will share."""
        self.done = False
        self.future: Future[None] = Future()

    def keys(self, length: int) -> list[int]:
        """What the keys and values of the first tokens are cached under."""
        keys = self.adapter.keys(self.tokens[:length]) if self.adapter else self.tokens[:length]
        return self.tap.keys(keys) if self.tap else keys

    @property
    @abstractmethod
    def wanted(self) -> int:
        """The position whose logits the job needs next."""

    @abstractmethod
    def take(self, logits: Tensor) -> None:
        """Receives the logits of the wanted position."""


class Scoring(EngineJob):
    """The log-probability of each token of a continuation."""

    def __init__(self, prompt: Sequence[int], continuation: Sequence[int], tap: Tap | None = None) -> None:
        super().__init__(prompt, tap)
        self.tokens += continuation[:-1]
        self.continuation = continuation
        self.logprobs: list[float] = []
        self.done = not continuation

    @property
    def wanted(self) -> int:
        return self.prompt_length - 1 + len(self.logprobs)

    def take(self, logits: Tensor) -> None:
        token = self.continuation[len(self.logprobs)]
        self.logprobs.append(float(logits[token] - logits.logsumexp(0)))
        self.done = len(self.logprobs) == len(self.continuation)


class Opening(Scoring):
    """Also by how much each token's logit leads the best other."""

    def __init__(self, prompt: Sequence[int], continuation: Sequence[int], tap: Tap | None = None) -> None:
        super().__init__(prompt, continuation, tap)
        self.margins: list[float] = []

    def take(self, logits: Tensor) -> None:
        token = self.continuation[len(self.logprobs)]
        best, order = logits.topk(2)
        self.margins.append(float(logits[token] - best[int(order[0] == token)]))
        super().take(logits)


class Reading(EngineJob):
    """Runs the prompt for its tap alone. The last token is always computed, whatever is cached."""

    @property
    def wanted(self) -> int:
        return self.prompt_length - 1

    def take(self, logits: Tensor) -> None:
        self.done = True


class Generation(EngineJob):
    def __init__(
        self,
        prompt: Sequence[int],
        sampling: Sampling,
        end_tokens: Collection[int],
        *,
        guide: Guide | None = None,
        until: Callable[[list[int]], bool] | None = None,
        tap: Tap | None = None,
    ) -> None:
        """`until` sees the output after each token, and can end it early."""
        super().__init__(prompt, tap)
        self.truncated = False
        self._sampling = sampling
        self._end_tokens = end_tokens
        self._guide = guide
        self._until = until
        self._random = torch.Generator()
        if sampling.seed is None:
            self._random.seed()
        else:
            self._random.manual_seed(sampling.seed % 2**63)
        if guide:
            self._extend(guide.forced())

    @property
    def output(self) -> list[int]:
        """Includes the end token, where the model gave one."""
        return self.tokens[self.prompt_length :]

    @property
    def wanted(self) -> int:
        return len(self.tokens) - 1

    def take(self, logits: Tensor) -> None:
        token = self._pick(self._guide.restrict(logits) if self._guide else logits)
        if token in self._end_tokens:
            self.tokens.append(token)
            self.done = True
        elif self._guide:
            self._guide.accept(token)
            self._extend([token, *self._guide.forced()])
        else:
            self._extend([token])

    def _extend(self, tokens: list[int]) -> None:
        room = self.prompt_length + self._sampling.max_tokens - len(self.tokens)
        self.tokens += tokens[:room]
        whole = len(tokens) <= room
        if whole and ((self._guide and self._guide.finished) or (self._until and self._until(self.output))):
            self.done = True
        elif len(tokens) >= room:
            self.done = self.truncated = True

    def _pick(self, logits: Tensor) -> int:
        """Applies the settings in the order that transformers does."""
        sampling = self._sampling
        if sampling.repetition_penalty != 1:
            seen = torch.tensor(list(set(self.tokens)), device=logits.device)
            before, penalty = logits[seen], sampling.repetition_penalty
            logits = logits.index_copy(0, seen, torch.where(before < 0, before * penalty, before / penalty))
        if sampling.temperature == 0:
            return int(logits.argmax())
        ranked, order = logits.cpu().topk(min(sampling.top_k or len(logits), len(logits)))
        chances = ((ranked.double() - ranked[0]) / sampling.temperature).softmax(0)
        chances[chances.cumsum(0) - chances >= sampling.top_p] = 0
        return int(order[torch.multinomial(chances, 1, generator=self._random)])


class Runner(Protocol):
    """Advances jobs on one network. Only the engine's thread calls it."""

    waiting: list[EngineJob]

    @property
    def busy(self) -> bool: ...

    def step(self) -> list[EngineJob]:
        """Does one forward pass, and returns the jobs that it finished."""
        ...

    def abandon(self) -> list[EngineJob]:
        """Gives up the jobs in progress, after a step failed, and returns them."""
        ...


def common_length(first: Sequence[object], second: Sequence[object]) -> int:
    """How many leading items two sequences share."""
    shorter = min(len(first), len(second))
    if first[:shorter] == second[:shorter]:
        return shorter
    return next((index for index in range(shorter) if first[index] != second[index]), shorter)
