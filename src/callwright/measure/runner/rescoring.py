"""Scoring a run again from its stored replies, without the model."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.core.model import Reply
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.runner.own_checks import PREFIX, with_results
from callwright.measure.runner.play import is_over, make_trial, replies_in, verdict_on
from callwright.measure.runner.settings import OWN_MODEL, versions
from callwright.measure.store import RunWriter, Snapshot, load_run_cases, open_writer
from callwright.measure.store.reading import TRIALS, load_info, read_trials, run_folder
from callwright.measure.trials import Run, Trial
from callwright.models.backends import ModelOptions, reread

UNSEEN: Any = {"expect": True, "category": True, "difficulty": True, "steps": {"__all__": {"expect"}}}
"""The parts of a case that no model sees, and that can therefore be corrected afterwards."""


@dataclass(frozen=True, slots=True)
class Rescored:
    run: Run
    changed: list[tuple[Trial, Trial]] = field(default_factory=list)
    """Before and after, where the outcome or the cause differs."""
    undecided: list[Trial] = field(default_factory=list)
    """Trials that would now have gone on, or reached a user's own check. They stay as they were, or, in a new
    folder, are left out, so that resuming there makes them again."""


def rescore(source: Path, out: Path | None = None, corrected: Sequence[ReadyCase] = ()) -> Rescored:
    """In place, a changed trial gains a line and its earlier lines stay. `corrected` needs a new folder, `out`."""
    source = run_folder(source)
    info = load_info(source)
    cases = load_run_cases(source)
    if out is None or out.resolve() == source.resolve():
        if corrected:
            raise InputError(f"Corrected cases make another run, so that {source} stays true. Give a new --out.")
        with open_writer(source, info, Snapshot(cases)) as writer:
            return _rescore_into(writer, cases, list(writer.trials.values()))
    snapshot = Snapshot(_with_corrections(cases, corrected) if corrected else cases)
    info.config["cases"] = snapshot.digest
    trials, _ = read_trials(source / TRIALS)
    with open_writer(out, info, snapshot) as writer:
        if writer.trials:
            raise InputError(f"{out} already holds a run. Give --out a new folder.")
        return _rescore_into(writer, snapshot.cases, list(trials.values()))


def _rescore_into(writer: RunWriter, cases: Sequence[ReadyCase], trials: list[Trial]) -> Rescored:
    by_id = {(ready.suite, ready.case.id): ready for ready in cases}
    changed, undecided = [], []
    for old in trials:
        ready = by_id.get((old.suite, old.case))
        new = _judged_again(old, ready, writer.info.config) if ready and old.outcome != "error" else old
        if new is None:
            undecided.append(old)
            continue
        if new != writer.trials.get(new.key):
            writer.add(new)
        if (new.outcome, new.cause) != (old.outcome, old.cause):
            changed.append((old, new))
    writer.info.versions["rescored_by"] = versions()["callwright"]
    writer.save()
    return Rescored(writer.run(), changed, undecided)


def _judged_again(old: Trial, ready: ReadyCase, config: dict[str, Any]) -> Trial | None:
    if ready.case.job:  # Its folder is gone.
        return old
    turns = [turn.model_copy(update={"reply": _read_again(turn.reply, ready, config)}) for turn in old.turns]
    replies = replies_in(turns)
    end = next((count for count in range(1, len(replies) + 1) if is_over(ready, replies[:count])), None)
    if end is None:
        return None
    new = make_trial(ready, old.position, old.repeat, turns, verdict_on(ready, replies[:end]))
    if new.outcome != "pass" or not config.get("checks"):
        return new
    own_results = [check for check in old.checks if check.name.startswith(PREFIX)]
    return with_results(new, own_results) if own_results else None


def _read_again(reply: Reply | None, ready: ReadyCase, config: dict[str, Any]) -> Reply | None:
    # What a strategy or a user's own model made of the raw text cannot be made again from that text.
    if reply is None or not reply.raw or reply.notes or config["model"].startswith(OWN_MODEL):
        return reply
    options = ModelOptions(**{name: config[name] for name in ("tool_format", "tool_names") if name in config})
    return reread(reply, ready.tools, config["model"], options)


def _with_corrections(cases: Sequence[ReadyCase], corrected: Sequence[ReadyCase]) -> list[ReadyCase]:
    by_id = {ready.case.id: ready.case for ready in corrected}
    by_suite = {(ready.suite, ready.case.id): ready.case for ready in corrected}
    shared_id = len({ready.case.id for ready in cases}) < len(cases)
    matches = [by_suite.get((r.suite, r.case.id)) or (None if shared_id else by_id.get(r.case.id)) for r in cases]
    if not any(matches):
        raise InputError("None of the corrected cases has the id of a case in the run.")
    return [_corrected(ready, case) if case else ready for ready, case in zip(cases, matches, strict=True)]


def _corrected(ready: ReadyCase, case: Case) -> ReadyCase:
    then, now = (version.model_dump(mode="json", exclude=UNSEEN) for version in (ready.case, case))
    if changed := [name for name in now if then[name] != now[name]]:
        raise InputError(
            f"The case '{case.id}' has changed its {' and '.join(changed)}, so the stored replies do not answer it. "
            "Only expect, category and difficulty can be corrected; run the case again instead."
        )
    return replace(ready, case=case)
