"""What a run took: latency, and the work of its strategies."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields

from callwright.core.model import Note, Usage
from callwright.measure.scorecard.tally import rate_of, scored
from callwright.measure.statistics import Rate, quantile
from callwright.measure.trials import Trial


@dataclass(frozen=True, slots=True)
class Latency:
    """Seconds, from answered requests that ran alone: time in a batch or a queue is no latency."""

    median: float
    p95: float
    requests: int


@dataclass(frozen=True, slots=True)
class Action:
    strategy: str
    action: str
    times: int


@dataclass(frozen=True, slots=True)
class StrategyWork:
    actions: list[Action]
    retrieval_hits: Rate | None
    """Shortlists that held a right tool for every expected call."""
    usage_by_model: dict[str, Usage]


def latency(trials: list[Trial]) -> Latency | None:
    seconds = sorted(turn.seconds for trial in trials for turn in trial.turns if turn.alone and turn.reply)
    return Latency(quantile(seconds, 0.5), quantile(seconds, 0.95), len(seconds)) if seconds else None


def strategy_work(trials: list[Trial]) -> StrategyWork:
    notes = [note for trial in trials for turn in trial.turns if turn.reply for note in turn.reply.notes]
    counts = Counter((note.strategy, note.action) for note in notes)
    hits = {trial.key: list(_shortlist_hits(trial)) for trial in scored(trials)} if notes else {}
    shortlisted = [trial for trial in trials if hits.get(trial.key)]
    return StrategyWork(
        [Action(*names, times) for names, times in sorted(counts.items())],
        rate_of(shortlisted, lambda trial: sum(hits[trial.key]), lambda trial: len(hits[trial.key])),
        _usage_by_model(notes),
    )


def _shortlist_hits(trial: Trial) -> Iterator[bool]:
    """One answer for each step that wanted a call and had a shortlist. A task has no one right tool for a turn."""
    if trial.kind == "task":
        return
    for turn in trial.turns:
        if turn.reply is None:
            continue
        shortlists = [
            note.data.get("tools", ())
            for note in turn.reply.notes
            if (note.strategy, note.action) == ("retrieve", "shortlisted")
        ]
        # Earlier steps passed, so the tools that they called were right.
        wanted = trial.expected if turn is trial.turns[-1] else [[call.name] for call in turn.reply.calls]
        if shortlists and wanted:
            offered = {name for shortlist in shortlists for name in shortlist}
            yield all(offered.intersection(right) for right in wanted)


def _usage_by_model(notes: list[Note]) -> dict[str, Usage]:
    totals: dict[str, Usage] = {}
    for note in notes:
        model, usage = note.data.get("model"), note.data.get("usage")
        if isinstance(usage, Mapping):
            usage = Usage(**{field.name: usage[field.name] for field in fields(Usage) if field.name in usage})
        if isinstance(model, str) and isinstance(usage, Usage):
            totals[model] = totals.get(model, Usage()) + usage
    return dict(sorted(totals.items()))
