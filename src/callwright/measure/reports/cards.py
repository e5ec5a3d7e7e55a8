"""One run's scorecard, as blocks."""

from collections.abc import Iterable, Iterator, Mapping

from callwright.core.model import Usage
from callwright.measure.reports import words
from callwright.measure.reports.blocks import Block, Facts, Heading, Line, Table, without_empty_columns
from callwright.measure.scorecard import Score, Scorecard
from callwright.measure.scorecard.chains import ChainScore
from callwright.measure.scorecard.effort import StrategyWork
from callwright.measure.scorecard.scores import Group

_CONFUSIONS_SHOWN = 5
_GROUPS_SHOWN = 40
_TOOLS_SHOWN = 8
_RATES = {
    "call": "call rate",
    "wrong_tool": "wrong-tool rate",
    "no_call": "no-call rate",
    "unknown_tool": "unknown-tool rate",
    "unwanted_call": "unwanted-call rate",
}


def card_blocks(card: Scorecard, *, compact: bool = False) -> Iterator[Block]:
    yield Heading(f"Scorecard: {card.run.name}", 1)
    yield Facts([("Model", card.run.model), ("Strategy", card.run.strategy)])
    yield from card_body(card, compact=compact)


def card_body(card: Scorecard, *, compact: bool = False) -> Iterator[Block]:
    """A compact card has one section for all suites together, in place of one for each."""
    if compact:
        yield Heading(f"All suites: {words.counted(card.overall.cases, 'case')}")
        yield Facts(list(_summary(card.overall)))
        yield from _failures(card.overall)
    else:
        for name, score in card.suites.items():
            yield from _suite(name, score)
    yield from _tools(card.overall)
    yield from _strategies(card.strategies)
    yield Heading("Tokens and time")
    yield Facts(list(_effort(card)))
    # The end is what stays on the screen, so the result and its caveats come last.
    yield Heading("Result")
    if len(card.suites) > 1:
        yield from _groups("Suite", card.suites)
    yield _headline(card.overall)
    yield from (Line(text, "warning") for text in caveats(card))
    if notice := provenance([card]):
        yield Line(notice, "quiet")


def caveats(card: Scorecard) -> Iterator[str]:
    if card.overall.trials < card.planned:
        yield f"Unfinished: {card.overall.trials:,} of {card.planned:,} trials. The same command resumes the run."
    if errors := sum(card.overall.errors.values()):
        yield f"{words.counted(errors, 'trial')} ended in an error: not counted against the model."


def provenance(cards: Iterable[Scorecard]) -> str:
    suites = ", ".join(dict.fromkeys(name for card in cards for name in card.model_written))
    return suites and f"The cases of {suites} are model-written or model-labelled. Your users' requests may differ."


def _tools(score: Score) -> Iterator[Block]:
    failing = {name: group for name, group in score.by_tool.items() if group.accuracy and group.accuracy.value < 1}
    if len(score.by_tool) > 1 and failing:
        yield Heading(f"Accuracy by tool: {len(failing):,} of {len(score.by_tool):,} have failures")
        yield from _groups("Tool", failing, _TOOLS_SHOWN)


def _headline(score: Score) -> Line:
    if score.accuracy is None:
        return Line("No accuracy: no trial was scored.", "warning")
    return Line(f"Accuracy {words.in_full(score.accuracy)}", "strong")


def _suite(name: str, score: Score) -> Iterator[Block]:
    repeats = f", {words.counted(score.trials, 'trial')}" if score.trials != score.cases else ""
    yield Heading(f"{name}: {words.counted(score.cases, 'case')}{repeats}")
    yield Facts(list(_summary(score)))
    yield from _groups("Category", score.by_category)
    if score.chains:
        yield from _chains(score.chains)
    if not score.chains or score.chains.overall.completion != score.accuracy:
        yield from _groups("Difficulty", score.by_difficulty)
    if score.rates:
        rows = [[_RATES[key], *words.figures(rate)] for key, rate in score.rates.items()]
        yield Table(["Calls", "Rate", "Count", "95% interval"], rows)
    yield from _failures(score)


def _failures(score: Score) -> Iterator[Block]:
    if score.accuracy and score.causes:
        shares = [times / score.accuracy.count for times in score.causes.values()]
        rows = [[cause, f"{n:,}", words.percent(n / score.accuracy.count)] for cause, n in score.causes.items()]
        yield Table(["Cause of failure", "Trials", "Share"], rows, bars=shares)
    if score.confusions:
        yield _confusions(score)


def _confusions(score: Score) -> Table:
    rows = [
        [mix.expected, mix.called + (" (unknown)" if mix.unknown else ""), f"{mix.times:,}"]
        for mix in score.confusions[:_CONFUSIONS_SHOWN]
    ]
    return Table(["Expected", "Called instead", "Times"], rows, labels=2)


def _summary(score: Score) -> Iterator[tuple[str, str]]:
    yield "Accuracy", words.in_full(score.accuracy) if score.accuracy else "no trial was scored"
    if score.delivered:
        yield "As delivered", words.in_full(score.delivered)
    if score.harmful is not None:
        yield "Harm", f"{words.counted(score.harmful, 'trial')} changed what should have been left alone"
    if score.leaked:
        yield "Leaked calls", f"{words.counted(score.leaked, 'trial')} with a call that the server left as text"
    if score.partial:
        yield "Partial score", f"{words.share(score.partial)}, 95% interval {words.interval(score.partial)}"
    if score.pass_k:
        shown = sorted({k for k in (1, 2, 3, 5, len(score.pass_k)) if k <= len(score.pass_k)})
        yield "All k tries pass", ", ".join(f"pass^{k} {words.percent(score.pass_k[k - 1])}" for k in shown)
    if score.accuracy and (score.schema_violations or "call" in score.rates):
        yield "Schema violations", f"in {score.schema_violations:,} of {words.counted(score.accuracy.count, 'trial')}"
    if score.errors:
        yield "Errors, not scored", ", ".join(f"{cause} {times:,}" for cause, times in score.errors.items())


def _groups(title: str, groups: Mapping[str, Group], most: int = _GROUPS_SHOWN) -> Iterator[Block]:
    shown = list(groups.items())[:most]
    if shown:
        rows = [[name, *words.figures(group.accuracy), words.share(group.partial)] for name, group in shown]
        bars = [group.accuracy.value if group.accuracy else 0 for _, group in shown]
        table = Table([title, "Accuracy", "Passed", "95% interval", "Partial"], rows, bars=bars)
        yield without_empty_columns(table, words.UNKNOWN)
    if len(groups) > len(shown):
        yield Line(f"{len(groups) - len(shown):,} more are in the JSON report.", "quiet")


def _chains(chains: ChainScore) -> Iterator[Block]:
    rows = [
        [
            name,
            words.share(group.completion),
            words.count(group.completion),
            words.percent(group.predicted),
            words.share(group.step_completion),
            f"{group.steps_reached:.1f} of {group.steps:.1f}",
        ]
        for name, group in [*chains.by_difficulty.items(), ("all", chains.overall)]
    ]
    yield Table(["Chains", "Completed", "Count", "Predicted", "Step completion", "Steps reached"], rows)
    yield Line("Surviving each step: " + ", ".join(f"{step.surviving:.0%}" for step in chains.survival), "quiet")
    yield Line(f"Per-step accuracy {words.in_full(chains.step_accuracy)}", "quiet")
    yield Line("Predicted follows from that alone. A chain stops at its first wrong step.", "quiet")


def _strategies(work: StrategyWork) -> Iterator[Block]:
    if not work.actions:
        return
    yield Heading("What the strategies did")
    rows = [[action.strategy, action.action, f"{action.times:,}"] for action in work.actions]
    yield Table(["Strategy", "Action", "Times"], rows, labels=2)
    if work.retrieval_hits:
        yield Line(f"Retrieval hit rate {words.in_full(work.retrieval_hits)}")
    if work.calibration_error is not None:
        yield Line(f"The selector's calibration error is {work.calibration_error * 100:.1f} points.")
    if work.usage_by_model:
        rows = [
            [model, f"{usage.prompt_tokens:,}", f"{usage.completion_tokens:,}", words.dollars(usage.cost)]
            for model, usage in work.usage_by_model.items()
        ]
        yield without_empty_columns(Table(["Model", "Tokens in", "Tokens out", "Cost"], rows), words.UNKNOWN)


def _effort(card: Scorecard) -> Iterator[tuple[str, str]]:
    yield "Tokens", _tokens(card.usage)
    if card.usage.cost is not None:
        yield "Cost", words.dollars(card.usage.cost)
    if card.seconds:
        yield "Time", f"{words.duration(card.seconds)} for {words.counted(card.overall.trials, 'trial')}"
    if latency := card.latency:
        alone = f"from {words.counted(latency.requests, 'request')} that ran alone"
        yield "Latency", f"median {words.duration(latency.median)}, p95 {words.duration(latency.p95)}, {alone}"
    else:
        yield "Latency", "not measured: no request ran alone (use --alone 5)"
    if card.memory_bytes:
        yield "Memory", words.gigabytes(card.memory_bytes)
    if card.accuracy_per_billion is not None:
        per_billion = f"{card.accuracy_per_billion * 100:,.1f} points of accuracy per billion"
        yield "Parameters", f"{words.billions(card.active_parameters)} active, {per_billion}"


def _tokens(usage: Usage) -> str:
    if not (usage.prompt_tokens or usage.completion_tokens):
        return "not reported"
    cached = f" ({usage.cached_tokens:,} cached)" if usage.cached_tokens else ""
    return f"{usage.prompt_tokens:,} in{cached}, {usage.completion_tokens:,} out"
