"""From cases to a proven `strategy.yaml`."""

from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from callwright.core.errors import CallwrightError, ModelError
from callwright.core.model import Model
from callwright.files import write_atomically
from callwright.files.inputs import refuse_input
from callwright.files.yaml_writer import dump_yaml
from callwright.improve.tuning.cache import CachingModel
from callwright.improve.tuning.candidates import Candidate
from callwright.improve.tuning.directions import direction_digest, with_own_directions
from callwright.improve.tuning.escalation import choose_threshold
from callwright.improve.tuning.proof import prove
from callwright.improve.tuning.record import Attempt, Leader, Record, open_record
from callwright.improve.tuning.scoring import CandidateScorer, ServerGoneError
from callwright.improve.tuning.search import NONE, Search
from callwright.improve.tuning.split import Split, cases_in, split, wants_no_call
from callwright.measure.cases import ReadyCase
from callwright.measure.runner import RunSettings, run_folders
from callwright.measure.runner.settings import describe_run, weights_of
from callwright.measure.store import Snapshot
from callwright.measure.trials import Run
from callwright.models.backends import ModelOptions, open_model, parse_spec
from callwright.strategies import Strategy, load_strategy
from callwright.strategies.directions import direction_for
from callwright.strategies.loading import FILE_NAME as STRATEGY_FILE
from callwright.strategies.loading import stored_strategy

BARE, TUNED = "bare", "tuned"
"""The run folders."""


@dataclass(frozen=True, slots=True)
class Scope:
    budget: float = 600.0
    """Seconds for the search. Loading the model and the held-out runs come on top."""
    held_out: float = 0.5
    seed: int = 0
    direction: Path | None = None
    """To try with `steer`, and as the detector of `gate`."""
    fallback: str | None = None
    """A larger model's spec, for which a threshold is chosen."""
    accuracy: float = 0.9
    """What that threshold should reach."""


async def tune(
    cases: Sequence[ReadyCase], settings: RunSettings, scope: Scope, folder: Path, tell: Callable[[str], None]
) -> tuple[Record, list[Run]]:
    """Searches from `settings.strategy`, or resumes. Gives the record, with its proof, and the held-out runs."""
    refuse_input(folder / STRATEGY_FILE, "--out")
    parts = split(cases, scope.held_out, scope.seed)
    fresh = _fresh_record(cases, parts, settings, scope)
    fresh.weights = await weights_of(settings)
    with open_record(folder, fresh) as record:
        same_meaning = record.config == fresh.config
        # Once a strategy has met the held-out cases, choosing again would spoil them.
        if record.winner == NONE.name and record.out_of_time and scope.budget > record.budget and same_meaning:
            record.reopen()
        async with AsyncExitStack() as stack:
            model = None
            if record.winner is None:
                record.budget = scope.budget
                tell(f"Tuning on {len(record.tuning):,} cases, with {len(record.held_out):,} held out, into {folder}.")
                try:
                    model = await _open(settings, stack)
                    record.weights = record.weights or await weights_of(settings)
                    direction = _usable_direction(model, settings.strategy, scope)
                    bare = record.candidates.setdefault(NONE.name, Attempt())
                    scorer = CandidateScorer(CachingModel(model), parts.tuning, settings, bare)
                    search = Search(scorer, record, partial(record.save, folder), tell)
                    winner = await search.winner(Candidate.of(settings.strategy), scope.budget, direction)
                except (ServerGoneError, ModelError) as stop:
                    raise _stopped(stop if isinstance(stop, ModelError) else stop.error, folder) from None
                if scope.fallback:
                    winner.strategy = await _with_fallback(winner, record, scorer.cases, settings, scope, folder, tell)
                record.winner, record.winner_strategy = winner.name, winner.strategy
                record.save(folder)
            else:
                tell(f"The search in {folder} is over, and its winner stays. To search anew, give another --out.")
            return record, await _prove(record, parts, settings, folder, tell, model)


def _fresh_record(cases: Sequence[ReadyCase], parts: Split, settings: RunSettings, scope: Scope) -> Record:
    info = describe_run(settings, Snapshot(cases))
    direction = {"direction": direction_digest(settings.strategy, scope.direction)} if scope.direction else {}
    fallback = {"fallback": parse_spec(scope.fallback).shown, "accuracy": scope.accuracy} if scope.fallback else {}
    return Record(
        config={**info.config, "held_out": scope.held_out, "split_seed": scope.seed, **direction, **fallback},
        versions=info.versions,
        tuning=[(ready.suite, ready.case.id) for ready in cases_in(parts.tuning)],
        held_out=[(ready.suite, ready.case.id) for ready in cases_in(parts.held_out)],
        no_call_cases=sum(map(wants_no_call, cases_in(parts.tuning))),
    )


async def _with_fallback(
    winner: Leader,
    record: Record,
    cases: Sequence[ReadyCase],
    settings: RunSettings,
    scope: Scope,
    folder: Path,
    tell: Callable[[str], None],
) -> dict[str, Any]:
    """The winner with the threshold at which the larger model's passes make up for its failures."""
    assert scope.fallback
    own = settings.options
    larger = replace(
        settings,
        model=scope.fallback,
        options=ModelOptions(timeout=own.timeout, retries=own.retries, progress=own.progress),
        strategy=load_strategy("safe"),
        repeats=1,
        alone=0,
    )
    (run,) = await run_folders({folder / "fallback": cases}, larger, tell)
    attempt = record.candidates[winner.name]
    # A winner without the selector gets one with the fallback, and another candidate has already asked it.
    confidences = attempt.confidences or next(filter(None, (a.confidences for a in record.candidates.values())), {})
    judged = {trial.position for trial in run.trials if trial.outcome != "error"} & attempt.scored
    passed = {trial.position for trial in run.trials if trial.outcome == "pass"}
    record.escalation = choose_threshold(
        {at: confidences.get(at, 1.0) for at in judged}, attempt.passed, passed, scope.accuracy
    )
    fallback = {"model": scope.fallback, "threshold": record.escalation.threshold}
    return stored_strategy(winner.strategy | {"name": "tuned", "fallback": fallback}).describe()


def _usable_direction(model: Model, start: Strategy, scope: Scope) -> str | None:
    """A direction that does not fit is the user's mistake, and no layer to skip."""
    direction = str(scope.direction) if scope.direction else None
    for path in filter(None, (direction, *start.directions)):
        direction_for(model, path)
    return direction


async def _open(settings: RunSettings, stack: AsyncExitStack) -> Model:
    if isinstance(settings.model, str):
        return await stack.enter_async_context(open_model(settings.model, settings.options))
    return settings.model


def _stopped(error: ModelError, folder: Path) -> CallwrightError:
    return CallwrightError(
        f"The search stopped ({error.cause}): {error}\n{folder} keeps the scores so far; the same command resumes."
    )


async def _prove(
    record: Record, parts: Split, settings: RunSettings, folder: Path, tell: Callable[[str], None], model: Model | None
) -> list[Run]:
    """No cache stands under these runs, so their times and tokens are real."""
    winner = stored_strategy(record.winner_strategy)
    strategies = {BARE: Strategy(), TUNED: winner} if winner.layers else {BARE: Strategy()}
    runs = []
    for name, strategy in strategies.items():
        folders = {folder / name: cases_in(parts.held_out)}
        runs += await run_folders(folders, replace(settings, strategy=strategy), tell, model)
    earlier = record.proof
    record.proof = prove(parts.held_out, runs[0], runs[1] if winner.layers else None, compared=record.compared)
    # The user may have edited the file since, so it is written again only where the answer changed.
    if earlier is None or earlier.kept != record.proof.kept or not (folder / STRATEGY_FILE).exists():
        written = with_own_directions(winner if record.proof.kept else Strategy(), folder)
        write_atomically(folder / STRATEGY_FILE, dump_yaml(written))
    record.save(folder)
    return runs
