"""What `callwright tune` prints."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from callwright.improve.tuning.proof import ENOUGH, Proof, Side
from callwright.improve.tuning.record import Attempt, Record
from callwright.improve.tuning.tune import BARE, TUNED
from callwright.measure.reports import words
from callwright.measure.reports.blocks import Block, Facts, Heading, Line, Table
from callwright.strategies.loading import FILE_NAME as STRATEGY_FILE

_IDS_SHOWN = 10
_VERDICTS = {
    "helps": "The winner helps: it beats the bare model on cases that the search never saw.",
    "hurts": "Nothing helps: the winner of the search is worse than the bare model on the held-out cases.",
    "unclear": "No clear gain: the held-out cases cannot tell the winner from the bare model.",
    "too_few": "The cases are too few to tell whether the winner helps.",
    "nothing_helps": "Nothing helps: no candidate beat the bare model on the tuning cases.",
    "nothing_compared": "Nothing is known yet: no strategy could be scored against the bare model.",
}


def tuning_blocks(record: Record, folder: Path) -> Iterator[Block]:
    proof = record.proof
    assert proof
    yield Heading(f"Search, on {words.counted(len(record.tuning), 'case')}")
    yield Table(["Candidate", "Passed", "Errors"], [_row(*item) for item in record.candidates.items()])
    yield from (Line(f"{name}: {a.note}", "quiet") for name, a in record.candidates.items() if a.note)
    work = f"{words.counted(record.requests, 'request')} to the model, and {record.reused:,} answered from earlier ones"
    yield Line(f"{words.duration(record.seconds)}: {work}.", "quiet")
    yield from proof_blocks(proof, len(record.held_out), "Tuned", ("Winner", str(record.winner)))
    if record.escalation:
        yield Line(record.escalation.note)
    yield Line(_VERDICTS[proof.verdict], "strong")
    yield from (Line(text, "warning") for text in _warnings(record, proof))
    yield from map(Line, _next_steps(proof, folder))


def proof_blocks(proof: Proof, cases: int, after: str, *facts: tuple[str, str]) -> Iterator[Block]:
    yield Heading(f"Held out, on {words.counted(cases, 'case')}")
    sides = {"Bare": proof.bare, after: proof.tuned} if proof.tuned else {"Bare": proof.bare}
    labels = ("Accuracy", "Abstention", "Median latency", "Prompt tokens a trial", "Reply tokens a trial")
    yield Table(["", *sides], list(zip(labels, *map(_figures, sides.values()), strict=True)))
    yield Facts([*facts, *_gain(proof)])


def _row(name: str, attempt: Attempt) -> list[str]:
    score = f"{len(attempt.passed)}/{len(attempt.scored)}" if attempt.status == "finished" else attempt.status
    return [name, score, str(len(attempt.errors))]


def _figures(side: Side) -> list[str]:
    rates = [f"{words.share(r)} ({words.count(r)})" if r else words.UNKNOWN for r in (side.accuracy, side.abstention)]
    lone = side.latency
    tokens = (side.usage.prompt_tokens, side.usage.completion_tokens)
    return [
        *rates,
        f"{words.duration(lone.median)} (of {lone.requests:,})" if lone else words.UNKNOWN,
        *(f"{count / side.trials:,.0f}" if count else words.UNKNOWN for count in tokens),
    ]


def _gain(proof: Proof) -> Iterator[tuple[str, str]]:
    if not proof.paired:
        return
    gain = proof.paired.difference
    yield "Gain", f"{words.points(gain.value)} points, 95% interval {words.points_interval(gain)}"
    yield "p-value", words.p_value(proof.paired.p_value)
    for label, ids in (("Fixed", proof.fixed), ("Broken", proof.broken)):
        named = ", ".join([*ids[:_IDS_SHOWN], *(["..."] if ids[_IDS_SHOWN:] else [])])
        yield label, f"{len(ids):,}: {named}" if ids else "0"


def _warnings(record: Record, proof: Proof) -> Iterator[str]:
    if proof.distinct < ENOUGH and proof.verdict not in ("helps", "hurts"):
        yield (
            f"Held-out cases with different prompts: {proof.distinct}, which is too few to show any but a very large "
            f"gain. Aim for {2 * ENOUGH} or more in all; `callwright draft` writes some."
        )
    elif proof.distinct < len(record.held_out) and proof.paired:
        yield f"The verdict rests on {proof.distinct:,} scored cases: those that share a prompt count as one."
    if not record.no_call_cases:
        yield (
            "No tuning case expects no call, so nothing guards abstention: a strategy that calls a tool for every "
            "request would look good here. Add cases with `expect: {no_call: true}`."
        )
    before, after = proof.bare.abstention, proof.tuned.abstention if proof.tuned else None
    if before and after and after.value < before.value:
        yield "The winner calls more often than the bare model where no call is wanted."
    bare = record.candidates["none"]
    if 0 < (reached := len(bare.scored | bare.errors)) < len(record.tuning):
        yield f"To keep within --budget, the search used {reached:,} of the {len(record.tuning):,} tuning cases."
    if record.out_of_time:
        yield "The budget ran out before the search ended. A larger --budget may find more."


def _next_steps(proof: Proof, folder: Path) -> Iterator[str]:
    file, bare, tuned = (shlex.quote((folder / name).as_posix()) for name in (STRATEGY_FILE, BARE, TUNED))
    if not proof.kept:
        yield f"{file} holds the strategy none, since the winner scored below the bare model."
    elif proof.tuned:
        yield f"To use it, give run, serve or agent: --strategy {file}"
    else:
        yield f"{file} holds the strategy none."
    yield f"For each case: callwright {f'compare {bare} {tuned}' if proof.tuned else f'show {bare}'}"
