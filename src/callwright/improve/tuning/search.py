"""The search: one change at a time, keeping each that scores more, or scores the same and is simpler."""

import asyncio
import math
import time
from collections.abc import Callable, Collection

from pydantic import ValidationError

from callwright.core.errors import CallwrightError
from callwright.improve.tuning.candidates import Candidate, examples_from, steps
from callwright.improve.tuning.directions import direction_steps
from callwright.improve.tuning.record import Attempt, Leader, Record
from callwright.improve.tuning.scoring import CandidateScorer
from callwright.improve.tuning.split import wants_no_call

NONE = Candidate()

BARE_SHARE = 0.25
"""Of the budget. The search keeps to the cases that the bare model began in that time."""

ABSTENTION_SLACK = 0.1
"""The share of the no-call cases, rounded up, that a winner may lose against the bare model."""

SAVE_EVERY = 10.0


class Search:
    def __init__(
        self, scorer: CandidateScorer, record: Record, save: Callable[[], None], tell: Callable[[str], None]
    ) -> None:
        self._scorer = scorer
        self._record = record
        self._write = save
        self._tell = tell
        self._places = list(range(len(scorer.cases)))
        self._quiet = {place for place in self._places if wants_no_call(scorer.cases[place])}
        self._tried: set[str] = set()
        self._leader: Candidate | None = None
        """The best since this start but for `none`, from which no change leads on. The record has the best of all."""
        self._saved = time.monotonic()

    async def winner(self, start: Candidate, budget: float, direction: str | None = None) -> Leader:
        left = budget - self._record.seconds
        try:
            async with asyncio.timeout(left) as deadline:
                await self._score_bare(time.monotonic() + left * BARE_SHARE)
                await self._climb(await self._carried(start), direction)
        except TimeoutError:
            if not deadline.expired():
                raise
        finally:
            self._save()
        self._report(len(self._places))
        self._record.out_of_time = deadline.expired()
        leader = self._record.leader
        return leader if leader and self._beats(leader, NONE) else self._as_leader(NONE)

    async def _score_bare(self, last_start: float) -> None:
        attempt = self._scorer.bare
        self._tried.add(NONE.name)
        if attempt.status != "finished":
            await self._score(NONE, attempt, last_start)
        self._places = sorted(attempt.scored | attempt.errors)

    async def _carried(self, start: Candidate) -> Candidate:
        """The start, without the layers that cannot be had here."""
        if not await self._refusal(start):
            return start
        carried = NONE
        for layer, settings in start.layers.items():
            more = carried.with_layer(layer, settings)
            if refusal := await self._refusal(more):
                self._tried.add(more.name)
                self._skip(more, refusal)
            else:
                carried = more
        return carried

    async def _refusal(self, candidate: Candidate) -> str:
        try:
            async with candidate.strategy().wrap(self._scorer.model, self._scorer.settings.options):
                return ""
        except (CallwrightError, ValidationError) as error:
            return str(error)

    async def _climb(self, start: Candidate, direction: str | None) -> None:
        await self._try(start)
        changes = list(steps(examples=bool(examples_from(self._scorer.cases))))
        if direction:  # First, since the user asked for it and the budget may not last.
            changes[:0] = direction_steps(start, direction)
        before = 0
        while before < len(self._tried):
            before = len(self._tried)
            for change in changes:
                await self._try(change(self._leader or start))

    async def _try(self, candidate: Candidate) -> None:
        if candidate.name in self._tried or self._is_hopeless(candidate):
            return
        self._tried.add(candidate.name)
        attempt = self._record.candidates.setdefault(candidate.name, Attempt())
        if attempt.status != "finished" or attempt.errors:
            try:
                await self._score(candidate, attempt)
            except (CallwrightError, ValidationError) as error:
                self._skip(candidate, str(error))
                return
        if self._loses_abstention(candidate):
            attempt.note = "Cannot win: it calls too often where no call is wanted."
        if attempt.scored and (self._leader is None or self._beats(candidate, self._leader)):
            self._leader = candidate
        if self._leader and (self._record.leader is None or self._beats(self._leader, self._record.leader)):
            self._record.leader = self._as_leader(self._leader)
            self._save()

    def _as_leader(self, candidate: Candidate) -> Leader:
        strategy = candidate.strategy(self._scorer.cases).describe()
        return Leader(name=candidate.name, complexity=candidate.complexity, strategy=strategy)

    async def _score(self, candidate: Candidate, attempt: Attempt, last_start: float | None = None) -> None:
        def after_each() -> None:
            # Short of the whole, since one bar serves every candidate.
            self._report(min(len(attempt.passed) + len(attempt.failed) + len(attempt.errors), len(self._places) - 1))
            if time.monotonic() - self._saved > SAVE_EVERY:
                self._save()

        attempt.status, attempt.note = "unfinished", ""
        await self._scorer.score(candidate, attempt, self._places, after_each, last_start)
        attempt.status = "finished"
        self._save()
        self._tell(f"{candidate.name}: {len(attempt.passed):,} of {len(attempt.scored):,} passed")

    def _report(self, done: int) -> None:
        if progress := self._scorer.settings.options.progress:
            progress("Cases of this candidate", done, len(self._places))

    def _skip(self, candidate: Candidate, reason: str) -> None:
        self._record.candidates[candidate.name] = Attempt(status="skipped", note=reason)
        if self._record.leader and self._record.leader.name == candidate.name:
            self._record.leader = self._as_leader(self._leader) if self._leader else None
        self._tell(f"{candidate.name}: skipped. {reason}")

    def _is_hopeless(self, candidate: Candidate) -> bool:
        """Only something simpler can beat what fails nothing. The start is scored in any case, for the user to see."""
        for holder in (NONE, self._leader) if self._leader else ():
            attempt = self._record.candidates[holder.name]
            if attempt.passed and not attempt.failed and candidate.complexity >= holder.complexity:
                return True
        return False

    def _beats(self, challenger: Candidate | Leader, holder: Candidate | Leader) -> bool:
        if (loses := self._loses_abstention(challenger)) != self._loses_abstention(holder):
            return not loses
        ours, theirs = (self._record.candidates[candidate.name] for candidate in (challenger, holder))
        if not theirs.scored:  # As where the whole catalogue overflows the context, and a shortlist fits.
            return bool(ours.passed)
        lead = _lead(ours, theirs, self._places)
        return lead > 0 or (lead == 0 and challenger.complexity < holder.complexity)

    def _loses_abstention(self, candidate: Candidate | Leader) -> bool:
        attempts, quiet = self._record.candidates, self._quiet.intersection(self._places)
        return _lead(attempts[NONE.name], attempts[candidate.name], quiet) > math.ceil(ABSTENTION_SLACK * len(quiet))

    def _save(self) -> None:
        now, model = time.monotonic(), self._scorer.model
        self._record.seconds += now - self._saved
        self._record.requests += model.asked
        self._record.reused += model.reused
        self._saved, model.asked, model.reused = now, 0, 0
        self._write()


def _lead(a: Attempt, b: Attempt, places: Collection[int]) -> int:
    """How many more cases A passed, of those that both were scored on: an error counts for neither."""
    return len((a.passed & b.failed).intersection(places)) - len((a.failed & b.passed).intersection(places))
