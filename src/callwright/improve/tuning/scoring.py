"""Scoring one candidate on the tuning part."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence

from callwright.core.errors import ModelError
from callwright.improve.tuning.cache import CachingModel
from callwright.improve.tuning.candidates import Candidate
from callwright.improve.tuning.record import Attempt
from callwright.improve.tuning.split import Group, cases_in
from callwright.measure.runner import RunSettings
from callwright.measure.runner.batch import all_or_none
from callwright.measure.runner.play import CaseRunner
from callwright.measure.scorecard.effort import decisions
from callwright.strategies import Strategy

FOLDS = 3
"""A candidate with examples meets each third of the cases with the examples of the other two."""

ERRORS_BEFORE_CHECK = 8
"""Then it is time to ask whether the server is still there."""

_OF_THE_REQUEST = ("context_overflow", "bad_request", "tools_unsupported", "server_parse_failure")
"""Errors that another strategy, which sends other requests, may not meet."""


class ServerGoneError(Exception):
    def __init__(self, error: ModelError) -> None:
        self.error = error


class CandidateScorer:
    def __init__(self, model: CachingModel, groups: Sequence[Group], settings: RunSettings, bare: Attempt) -> None:
        self.model = model
        self.settings = settings
        self.bare = bare
        self.cases = cases_in(groups)
        self._folds = [number % FOLDS for number, group in enumerate(groups) for _ in group]
        self._doubts: list[ModelError] = []

    async def score(
        self,
        candidate: Candidate,
        attempt: Attempt,
        places: Sequence[int],
        after_each: Callable[[], None],
        last_start: float | None = None,
    ) -> None:
        """Adds to `attempt` the cases that it lacks. None starts after `last_start`, on the monotonic clock.

        Raises ServerGoneError, or else a CallwrightError where this candidate alone cannot run.
        """
        scored = attempt.scored
        pending = sorted((place for place in places if place not in scored), key=attempt.errors.__contains__)
        for strategy, fold in self._parts(candidate, pending):
            async with strategy.wrap(self.model, self.settings.options) as wrapped:
                queue, runner = iter(fold), CaseRunner(wrapped)
                count = min(self.settings.concurrency or wrapped.capabilities.concurrency, len(fold))
                await all_or_none(self._work(runner, queue, attempt, after_each, last_start) for _ in range(count))
        if self._doubts:
            await self._check_server(attempt)

    def _parts(self, candidate: Candidate, places: list[int]) -> Iterator[tuple[Strategy, list[int]]]:
        if not candidate.examples:
            yield candidate.strategy(), places
            return
        for fold in sorted({self._folds[place] for place in places}):
            others = [ready for ready, other in zip(self.cases, self._folds, strict=True) if other != fold]
            yield candidate.strategy(others), [place for place in places if self._folds[place] == fold]

    async def _work(
        self,
        runner: CaseRunner,
        queue: Iterator[int],
        attempt: Attempt,
        after_each: Callable[[], None],
        last_start: float | None,
    ) -> None:
        for place in queue:
            result = await runner.run(self.cases[place], self.settings.sampling)
            if result.error:
                attempt.errors.add(place)
                await self._met(result.error, attempt)
            else:
                attempt.errors.discard(place)
                (attempt.passed if result.verdict.outcome == "pass" else attempt.failed).add(place)
                if decided := [note.data["confidence"] for turn in result.turns for note in decisions(turn)]:
                    attempt.confidences[place] = min(decided)
            after_each()
            if last_start is not None and time.monotonic() > last_start:
                return
            await asyncio.sleep(0)  # Cached work never waits, which would keep Ctrl-C and the deadline out.

    async def _met(self, error: ModelError, attempt: Attempt) -> None:
        if error.fatal:
            raise error if error.cause in _OF_THE_REQUEST and attempt is not self.bare else ServerGoneError(error)
        if error.cause not in _OF_THE_REQUEST:
            self._doubts.append(error)
            if len(self._doubts) == ERRORS_BEFORE_CHECK:
                await self._check_server(attempt)

    async def _check_server(self, attempt: Attempt) -> None:
        """Repeats a case that was answered before, which tells a failing server from a troublesome request."""
        error: ModelError | None = self._doubts[-1]
        self._doubts.clear()
        if answered := self.bare.scored:
            error = (await CaseRunner(self.model.model).run(self.cases[min(answered)], self.settings.sampling)).error
        elif attempt.scored:
            return
        if error:
            raise ServerGoneError(error)
