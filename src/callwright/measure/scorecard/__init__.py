"""The scorecard: every figure that a report shows, as plain data. A pure function of a run's trials."""

from dataclasses import dataclass

from callwright.core.model import Usage
from callwright.measure.scorecard.effort import Latency, StrategyWork, latency, strategy_work
from callwright.measure.scorecard.identity import Identity, has_second_model, identify
from callwright.measure.scorecard.scores import Score, score
from callwright.measure.scorecard.tally import by_suite
from callwright.measure.suites import BUILT_IN
from callwright.measure.trials import Run

__all__ = ["Score", "Scorecard", "scorecard"]


@dataclass(frozen=True, slots=True)
class Scorecard:
    run: Identity
    started: str
    planned: int
    finished: bool
    """Every planned trial has a verdict. An error has none, so the same command tries it again."""
    overall: Score
    suites: dict[str, Score]
    usage: Usage
    seconds: float
    latency: Latency | None
    strategies: StrategyWork
    active_parameters: int | None
    memory_bytes: int | None
    accuracy_per_billion: float | None
    """The accuracy, from 0 to 1, over the active parameters in billions."""
    model_written: list[str]
    """The suites whose cases a model wrote or labelled."""


def scorecard(run: Run) -> Scorecard:
    info = run.info
    suites = {name: score(trials) for name, trials in by_suite(run.trials).items()}
    overall = next(iter(suites.values())) if len(suites) == 1 else score(run.trials)
    accuracy, parameters = overall.accuracy, None if has_second_model(run) else info.active_parameters
    return Scorecard(
        run=identify(run),
        started=info.started,
        planned=info.planned,
        finished=run.finished,
        overall=overall,
        suites=suites,
        usage=sum((trial.usage for trial in run.trials), Usage()),
        seconds=info.seconds,
        latency=latency(run.trials),
        strategies=strategy_work(run.trials),
        active_parameters=parameters,
        memory_bytes=info.memory_bytes,
        accuracy_per_billion=accuracy.value * 1e9 / parameters if accuracy and parameters else None,
        model_written=[name for name in suites if name in (*info.model_written, *BUILT_IN)],
    )
