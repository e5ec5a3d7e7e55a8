"""What `callwright train` prints."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from callwright.cli.tune_report import proof_blocks
from callwright.improve.training.record import Fit, TrainRecord
from callwright.improve.tuning.proof import ENOUGH
from callwright.measure.reports import words
from callwright.measure.reports.blocks import Block, Facts, Heading, Line, Table
from callwright.measure.scorecard import scorecard
from callwright.measure.trials import Run

_TOOLS_SHOWN = 10
_STOPS = {
    "finished": "it had seen every example often enough",
    "budget": "the budget ran out",
    "validation": "the validation part stopped improving",
}
_VERDICTS = {
    "helps": "Training helps: the result beats the bare model on cases that it never saw.",
    "hurts": "Training did not help: the result is worse than the bare model on the held-out cases.",
    "unclear": "No clear gain: the held-out cases cannot tell the result from the bare model.",
    "too_few": f"The cases are too few to tell whether training helps. It takes {ENOUGH} held-out ones or more.",
}
_SOURCES = {
    "cases": "from your cases",
    "teacher": "by the teacher",
    "attempts": "from attempts that passed",
    "added": "added that want no call",
}


def training_blocks(record: TrainRecord, runs: Sequence[Run], folder: Path) -> Iterator[Block]:
    proof, fit = record.proof, record.fit
    assert proof and fit
    yield Heading("Training")
    examples = ", ".join(f"{count:,} {_SOURCES[source]}" for source, count in record.examples.items() if count)
    yield Facts([("Examples", examples), ("Steps", _steps(fit))])
    rows = [[f"{check.step:,}", f"{check.right}/{check.count}", f"{check.loss:.3f}"] for check in fit.checks]
    if fit.validated:
        yield Table(["After steps", "Validation right", "Loss"], rows)
    else:
        yield Line("No validation case states a right reply, so the last step is kept.")
    if not fit.best_step:
        yield Line("No step improved the model, so its weights are unchanged. Any gain is the selector's.", "warning")
    yield from _tools(*runs)
    yield from proof_blocks(proof, len(record.held_out), "Trained")
    yield Line(_VERDICTS[proof.verdict], "strong")
    shown = shlex.quote(folder.as_posix())
    if proof.kept:
        yield Line(f"To use it: --model hf:{shown} --strategy {shown}/strategy.yaml")
    else:
        yield Line(f"It scored below the bare model, so {shown} gives the model as it was. Nothing is exported.")
    yield Line(f"For each case, and the loss curve: callwright report {shown} --out report.html")


def _steps(fit: Fit) -> str:
    until = _STOPS[fit.stopped or "budget"]
    return f"{len(fit.losses):,} in {words.duration(fit.seconds)}, until {until}. Step {fit.best_step:,} is kept."


def _tools(bare: Run, trained: Run) -> Iterator[Block]:
    before, after = (scorecard(run).overall.by_tool for run in (bare, trained))
    if rows := [
        [name, words.count(before[name].accuracy), words.count(after[name].accuracy)]
        for name in after
        if name in before
    ]:
        yield Heading("By tool, the worst first")
        yield Table(["Tool", "Bare", "Trained"], rows[:_TOOLS_SHOWN])
