"""What to do next, from why the trials failed."""

from collections.abc import Iterator

from callwright.measure.reports import words
from callwright.measure.reports.report import Report
from callwright.measure.scorecard import Scorecard

_MOST_REMEDIES = 3
_WIDE_INTERVAL = 0.25
_TRAIN = "`callwright train` teaches the model these cases, and proves the gain on others."
_TRAIN_AGAIN = "Add cases like these, and train again."
_TUNE = "`callwright tune` finds the strategy that helps, and proves it on held-out cases."
_MEND = "`--strategy safe` mends these, and cannot spoil a right reply."

# Each remedy: its causes, what they have in common, and what to do without a strategy and with one.
_REMEDIES = [
    (("wrong_tool",), "chose the wrong tool", f"Try `--strategy small`, which shortlists the tools. {_TUNE}", _TRAIN),
    (("malformed", "unknown_tool", "empty"), "wrote a broken or empty reply, or an unknown tool", _MEND, _TUNE),
    (("unwanted_call",), "called a tool where none was wanted", "Try `--strategy small`, which can decline.", _TRAIN),
    (
        ("no_call", "deflection"),
        "made no call where one was due",
        "`callwright doctor` checks that the tools reach the model.",
        _TRAIN,
    ),
    (
        ("bad_arguments", "wrong_call_count"),
        "got the arguments or the number of calls wrong",
        f"`callwright tools` lists unclear parameters. {_TRAIN}",
        _TRAIN,
    ),
    (("truncated",), "ran into the token limit", "Raise `--max-tokens`.", "Raise `--max-tokens`."),
    (
        ("check_failed", "fabricated", "placeholder"),
        "failed a check on the answer",
        "`callwright show` gives each reason.",
        "`callwright show` gives each reason.",
    ),
    (
        ("stopped_early", "loop"),
        "did not carry the job through",
        "Try `--strategy small`, write the steps out under `plan`, or use a larger model.",
        "Write the steps out under `plan`, or use a larger model.",
    ),
]


def next_steps(report: Report, best: Scorecard) -> Iterator[str]:
    """For the best run. Text between backticks is a command."""
    score = best.overall
    if errors := sum(score.errors.values()):
        causes = ", ".join(score.errors)
        yield f"First clear {words.counted(errors, 'error')} ({causes}): `callwright doctor` says how."
    elif not best.finished:
        yield "First finish the run: the same command resumes it."
    if score.accuracy is None:
        return
    if len(report.cards) > 1:
        yield _choice(report, best)
    if score.leaked:
        yield f"The server left calls as text in {words.counted(score.leaked, 'trial')}. `serve` delivers those."
    counted = [(sum(score.causes.get(cause, 0) for cause in causes), rest) for causes, *rest in _REMEDIES]
    for times, (fault, bare, helped) in sorted(counted, key=lambda pair: -pair[0])[:_MOST_REMEDIES]:
        if times:
            remedy = bare if best.run.strategy == "none" else helped
            remedy = _TRAIN_AGAIN if remedy == _TRAIN and best.run.strategy == "trained" else remedy
            yield f"{times:,} of {words.counted(score.accuracy.count, 'trial')} {fault}. {remedy}"
    if mix := next((mix for mix in score.confusions if mix.times > 1 and not mix.unknown), None):
        yield f"Describe how {mix.expected} differs from {mix.called}, which took its place {mix.times} times."
    if not score.causes:
        yield "No trial failed. `callwright serve` serves what was measured."
    if score.accuracy.high - score.accuracy.low > _WIDE_INTERVAL:
        yield f"Add cases: with {score.cases:,}, the accuracy could be anywhere in {words.interval(score.accuracy)}."


def _choice(report: Report, best: Scorecard) -> str:
    paired = report.comparison and report.comparison.overall
    if paired and paired.difference.low <= 0 <= paired.difference.high:
        return f"These cases do not tell the two runs apart. What follows is about {best.run.name}."
    return f"Go on from {best.run.name} (strategy {best.run.strategy}), which scored highest."
