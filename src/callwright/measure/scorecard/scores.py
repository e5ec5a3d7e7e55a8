"""How often a set of trials is right, and how it goes wrong."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from callwright.measure.scorecard.chains import ChainScore, chain_score
from callwright.measure.scorecard.tally import by_case, commonest, grouped, passed, rate_of, scored
from callwright.measure.statistics import Rate, pass_power
from callwright.measure.trials import Trial

NO_TOOL = "(no call)"
_CONFUSIONS_KEPT = 25


@dataclass(frozen=True, slots=True)
class Group:
    accuracy: Rate | None
    """Passes among the trials without an error; None where there are none."""
    partial: Rate | None
    """The mean partial score, over the trials that have one."""


@dataclass(frozen=True, slots=True)
class Confusion:
    expected: str
    called: str
    times: int
    unknown: bool
    """The called tool is known not to exist."""


@dataclass(frozen=True, slots=True)
class Score(Group):
    cases: int
    trials: int
    delivered: Rate | None
    """The accuracy when a leaked call counts as lost; None where that changes nothing."""
    leaked: int
    harmful: int | None
    """Trials of tasks and jobs that changed what they should have left alone; None without such cases."""
    by_category: dict[str, Group]
    by_difficulty: dict[str, Group]
    by_tool: dict[str, Group]
    """Of single-step cases, by the tool that was due, the worst first."""
    rates: dict[str, Rate]
    """Of single-step cases: call, wrong_tool, no_call and unknown_tool where a tool is due, else unwanted_call."""
    causes: dict[str, int]
    errors: dict[str, int]
    confusions: list[Confusion]
    schema_violations: int
    """Trials with a call that breaks its tool's schema, whatever their outcome."""
    pass_k: list[float]
    """pass^1, pass^2, ...; empty without repeats."""
    chains: ChainScore | None


def score(trials: list[Trial]) -> Score:
    judged = scored(trials)
    whole = _group(judged)
    delivered = rate_of(judged, lambda trial: passed(trial) and not trial.leaked)
    pass_k = pass_power(by_case(judged, passed))
    harms = [not check.passed for trial in judged for check in trial.checks if check.name == "no_harm"]
    return Score(
        accuracy=whole.accuracy,
        partial=whole.partial,
        cases=len({(trial.suite, trial.case) for trial in trials}),
        trials=len(trials),
        delivered=None if delivered == whole.accuracy else delivered,
        harmful=sum(harms) if harms else None,
        leaked=sum(trial.leaked for trial in judged),
        by_category=_groups(judged, lambda trial: trial.category),
        by_difficulty=_groups(judged, lambda trial: trial.difficulty),
        by_tool=_by_tool([trial for trial in judged if trial.kind == "single"]),
        rates=_rates([trial for trial in judged if trial.kind == "single"]),
        causes=commonest(str(trial.cause) for trial in judged if not passed(trial)),
        errors=commonest(str(trial.cause) for trial in trials if trial.outcome == "error"),
        confusions=_confusions(judged),
        schema_violations=sum(bool(trial.schema_violations) for trial in judged),
        pass_k=pass_k if len(pass_k) > 1 else [],
        chains=chain_score(judged),
    )


def _group(trials: list[Trial]) -> Group:
    with_score = [trial for trial in trials if trial.score is not None]
    return Group(rate_of(trials, passed), rate_of(with_score, lambda trial: trial.score or 0.0))


def _groups(trials: list[Trial], label: Callable[[Trial], str | None]) -> dict[str, Group]:
    return {name: _group(members) for name, members in grouped(trials, label).items()}


def _by_tool(singles: list[Trial]) -> dict[str, Group]:
    by_tool: dict[str, list[Trial]] = {}
    for trial in singles:
        for name in {names[0] for names in trial.expected if names} or [NO_TOOL]:
            by_tool.setdefault(name, []).append(trial)

    def rank(name: str) -> tuple[float, int, str]:
        failed = sum(not passed(trial) for trial in by_tool[name])
        return -failed / len(by_tool[name]), -failed, name

    return {name: _group(by_tool[name]) for name in sorted(by_tool, key=rank)}


def _rates(singles: list[Trial]) -> dict[str, Rate]:
    wanting = [trial for trial in singles if trial.expected]
    others = [trial for trial in singles if not trial.expected]
    rates = {
        "call": rate_of(wanting, lambda trial: bool(trial.calls)),
        "wrong_tool": rate_of(wanting, lambda trial: trial.cause == "wrong_tool"),
        "no_call": rate_of(wanting, lambda trial: trial.cause in ("no_call", "deflection")),
        "unknown_tool": rate_of(wanting, lambda trial: trial.cause == "unknown_tool"),
        "unwanted_call": rate_of(others, lambda trial: trial.cause == "unwanted_call"),
    }
    return {name: rate for name, rate in rates.items() if rate}


def _confusions(trials: list[Trial]) -> list[Confusion]:
    confused = (trial for trial in trials if trial.cause in ("wrong_tool", "unknown_tool"))
    counts = Counter(mix_up for trial in confused for mix_up in _mix_ups(trial))
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:_CONFUSIONS_KEPT]
    return [Confusion(expected, called, times, unknown) for (expected, called, unknown), times in ranked]


def _mix_ups(trial: Trial) -> Iterator[tuple[str, str, bool]]:
    """Pairs the expected calls that the last reply missed with the calls that it made instead."""
    reply = trial.turns[-1].reply if trial.turns else None
    called = [call.name for call in (reply.calls if reply else trial.calls)]
    right = {name for names in trial.expected for name in names}
    missed = [names[0] for names in trial.expected if names and set(names).isdisjoint(called)]
    strays = [name for name in called if name not in right]
    # Of several strays, the cause does not say which is the unknown one.
    unknown = trial.cause == "unknown_tool" and len(set(strays)) == 1
    return ((expected, stray, unknown) for expected, stray in zip(missed, strays, strict=False))
