"""What a run took: latency, and the work of its strategies."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields

from callwright.core.model import Note, Usage
from callwright.measure.scorecard.tally import rate_of, scored
from callwright.measure.statistics import Rate, quantile
from callwright.measure.trials import Trial, Turn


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
    calibration_error: float | None
    """The mean gap between the selector's confidence and how often it was right, over ten bins of confidence."""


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
        _calibration_error(trials),
    )


def decisions(turn: Turn) -> list[Note]:
    notes = turn.reply.notes if turn.reply else ()
    return [note for note in notes if (note.strategy, note.action) == ("selector", "decided")]


def _calibration_error(trials: list[Trial]) -> float | None:
    gaps: dict[int, list[float]] = {}
    for trial in scored(trials):
        for note in decisions(trial.turns[-1])[:1] if trial.turns and trial.kind != "task" else ():
            wanted = [name for names in trial.expected for name in names]
            right = note.data["tool"] in wanted if wanted else note.data["tool"] is None
            gaps.setdefault(min(int(note.data["confidence"] * 10), 9), []).append(note.data["confidence"] - right)
    return sum(abs(sum(each)) for each in gaps.values()) / sum(map(len, gaps.values())) if gaps else None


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
