"""Runs many jobs in each forward pass, admitting new ones as others finish, inside a memory budget."""

from dataclasses import dataclass

import torch
from torch import Tensor

from callwright.core.model import Progress
from callwright.models.engine.adapter import adapting
from callwright.models.engine.jobs import EngineJob, Generation
from callwright.models.engine.lanes import Lane
from callwright.models.engine.lookahead import Lookahead
from callwright.models.engine.network import PackedNetwork, Piece
from callwright.models.engine.prefix_store import PrefixStore
from callwright.models.engine.prefixes import Block, PrefixTree
from callwright.models.engine.taps import tapping

# Matrix products reach their full rate well below this, and activations stay small.
STEP_TOKENS = 1024
_MOST_JOBS = 128
_MOST_LOGITS = 256
# A job waits for another's prompt where both go on with this many equal tokens.
_WORTH_WAITING = 8
# Room that a job is expected to need for its reply. A longer reply may send the newest job back to wait.
_HEADROOM = 64
# Rows up to which a pass is bound by reading the weights, so that guesses ride along almost free.
_FREE_ROWS = 24
_MOST_GUESSES = 7


@dataclass(eq=False, slots=True)
class _Active:
    job: EngineJob
    lane: Lane
    reading: bool = True
    """The prompt is not yet all in the tree."""

    @property
    def unread(self) -> int:
        return len(self.job.tokens) - self.lane.length


class PackedRunner:
    def __init__(
        self,
        network: PackedNetwork,
        memory_bytes: int,
        progress: Progress | None = None,
        store: PrefixStore | None = None,
    ) -> None:
        self._store = store
        self.waiting: list[EngineJob] = []
        self._network = network
        self._budget = memory_bytes // network.bytes_per_token
        self._progress = progress
        self._tree = PrefixTree()
        self._lookahead = Lookahead()
        self._active: list[_Active] = []

    @property
    def busy(self) -> bool:
        return bool(self.waiting or self._active)

    @property
    def held(self) -> int:
        """Tokens whose keys and values are in memory."""
        return self._tree.size + self._tree.packed_size + sum(active.lane.capacity for active in self._active)

    def step(self) -> list[EngineJob]:
        self.waiting = [job for job in self.waiting if not job.future.cancelled()]
        self._active = [active for active in self._active if not active.job.future.cancelled()]
        while not self._make_room(0) and len(self._active) > 1:
            self.waiting.insert(0, self._active.pop().job)
        self._admit()
        if not self._active:
            return []
        plan = sorted(self._plan(), key=lambda pair: [id(block) for block in pair[1].lane.shared])
        taps = [(active.job.tap, active.lane.length, len(piece.tokens)) for active, piece in plan]
        adapters = [(active.job.adapter, len(piece.tokens)) for active, piece in plan]
        with tapping(self._network.model, taps), adapting(adapters):
            results = self._network.forward([piece for _, piece in plan], shortcut=True)
        for (active, piece), logits in zip(plan, results, strict=True):
            self._advance(active, piece, logits)
        finished = [active.job for active in self._active if active.job.done]
        self._active = [active for active in self._active if not active.job.done]
        return finished

    def abandon(self) -> list[EngineJob]:
        jobs, self._active = [active.job for active in self._active], []
        return jobs

    def _admit(self) -> None:
        unread = sum(active.unread for active in self._active)
        coming = {self._next_run(active.job, active.lane.length) for active in self._active if active.reading}
        for job in list(self.waiting):
            if unread >= STEP_TOKENS or len(self._active) >= _MOST_JOBS:
                break
            reusable = job.keys(job.wanted)
            known = self._tree.known(reusable)
            run = self._next_run(job, known)
            if len(reusable) - known >= _WORTH_WAITING and run in coming:
                continue
            if known < job.catalogue and self._fetch(job.keys(job.catalogue)):
                known, run = job.catalogue, self._next_run(job, job.catalogue)
            active = _Active(job, Lane(self._tree.path(reusable), self._network.empty))
            self._active.append(active)
            # One job always runs, whatever the budget: its prompt is never cut.
            if not self._make_room(unread + active.unread + _HEADROOM * len(self._active)) and len(self._active) > 1:
                self._active.pop()
                break
            self.waiting.remove(job)
            if known >= job.catalogue > 0:
                self._offer(job.keys(job.catalogue))
            job.cached = known if job.cached is None else job.cached
            coming.add(run)
            unread += active.unread

    def _fetch(self, catalogue: list[int]) -> bool:
        kv = self._store.load(catalogue) if self._store else None
        if kv is not None:
            self._make_room(len(catalogue))
            self._tree.add(catalogue, Block(kv.to(self._network.empty.device), 0))
        return kv is not None

    def _offer(self, catalogue: list[int]) -> None:
        if self._store and self._store.wants(catalogue):
            blocks = [segment.block.kv for segment in self._tree.path(catalogue)]
            self._store.save(catalogue, torch.cat(blocks, dim=-2) if len(blocks) > 1 else blocks[0])

    @staticmethod
    def _next_run(job: EngineJob, known: int) -> int:
        return hash(tuple(job.keys(known + _WORTH_WAITING)))

    def _make_room(self, wanted: int) -> bool:
        """Frees old prefixes, and says whether `wanted` more tokens now fit."""
        excess = self.held + wanted - self._budget
        self._tree.shrink(self._tree.size - excess, {active.lane.tip for active in self._active})
        return self.held + wanted <= self._budget

    def _plan(self) -> list[tuple[_Active, Piece]]:
        spare = _FREE_ROWS - sum(active.unread for active in self._active)
        guesses = min(_MOST_GUESSES, spare // len(self._active))
        plan: list[tuple[_Active, Piece]] = []
        room, logits = STEP_TOKENS, 0
        for active in sorted(self._active, key=lambda active: active.unread):
            if room <= 0 or logits >= _MOST_LOGITS:
                break
            job, start = active.job, active.lane.length
            end = job.catalogue if start < job.catalogue else job.wanted + _MOST_LOGITS
            tokens = job.tokens[start : min(start + room, end)]
            if isinstance(job, Generation) and len(tokens) == active.unread:
                tokens += self._lookahead.guess(job.tokens, guesses)
            piece = Piece(active.lane, tokens, max(0, start + len(tokens) - job.wanted))
            plan.append((active, piece))
            room -= len(tokens)
            logits += piece.logits
        return plan

    def _advance(self, active: _Active, piece: Piece, logits: Tensor) -> None:
        job, lane = active.job, active.lane
        silent = len(piece.tokens) - piece.logits
        lane.length += silent
        for token, row in zip(piece.tokens[silent:], logits, strict=True):
            if job.done or token != job.tokens[lane.length]:
                break  # A wrong guess: the next pass overwrites its keys and values.
            if lane.length == job.wanted:
                job.take(row)
            lane.length += 1
        if active.reading or job.done:
            # A finished reply is kept too: the conversation's next turn begins with it.
            self._tree.add(job.keys(lane.length), lane.computed())
        if job.done and isinstance(job, Generation):
            self._lookahead.learn(job.tokens, job.prompt_length)
        if active.reading:
            self._report(job, lane.length)
            active.reading = not piece.logits
            if lane.length == job.catalogue:
                self._tree.join(
                    job.keys(lane.length), {other.lane.tip for other in self._active if other is not active}
                )
                self._offer(job.keys(lane.length))
            if not job.done and (active.reading or lane.length - lane.inherited >= STEP_TOKENS // 2):
                active.lane = Lane(self._tree.path(job.keys(lane.length)), self._network.empty)

    def _report(self, job: EngineJob, length: int) -> None:
        cached = job.cached or 0
        if self._progress and job.prompt_length - cached > STEP_TOKENS:
            self._progress("Reading the prompt", min(length, job.prompt_length) - cached, job.prompt_length - cached)
