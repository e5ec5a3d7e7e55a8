"""What `show` prints: one case in full, or a run's failures in brief."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from rich.console import Console
from rich.text import Text

from callwright.core.errors import InputError, did_you_mean
from callwright.measure.cases import Case
from callwright.measure.reports.text import console_for
from callwright.measure.reports.transcript import Entry, as_words, transcript
from callwright.measure.reports.words import clipped, counted, one_line, visible
from callwright.measure.store import load_run_cases
from callwright.measure.trials import Run, Trial

_LABEL_WIDTH = 15
_BRIEF = 300
_STYLES = {"system": "dim", "user": "bold", "model": "cyan", "tool": "magenta", "pass": "green", "fail": "red"}


def print_case(run: Run, case: str) -> None:
    """Every trial of the case, which is an id or, where suites share one, SUITE/ID."""
    trials = trials_of(run, case)
    stored = _stored_cases(run, trials)
    console = console_for(sys.stdout)
    for number, trial in enumerate(trials):
        labels = ", ".join(filter(None, (trial.suite, trial.category, trial.difficulty)))
        _title(console, f"{_name(trial)} ({labels})", first=not number)
        _entries(console, transcript(trial, stored.get((trial.suite, trial.case))))


def print_failures(run: Run) -> None:
    console = console_for(sys.stdout)
    failures, errors = run.failures, run.errors
    for number, trial in enumerate([*failures, *errors]):
        _title(console, f"{_name(trial)} ({trial.suite})", first=not number)
        _entries(console, _in_brief(trial))
    lines = [f"{len(failures):,} of {counted(run.judged, 'scored trial')} failed."]
    if errors:
        lines.append(f"{counted(len(errors), 'trial')} ended in an error: not counted against the model.")
    if len(run.trials) < run.info.planned:
        lines.append(f"Unfinished: {len(run.trials):,} of {run.info.planned:,} trials.")
    if failures or errors:
        lines = ["", *lines, "Add a case's id to the command for its whole transcript."]
    print(*lines, sep="\n")


def trials_of(run: Run, case: str) -> list[Trial]:
    trials = [trial for trial in run.trials if trial.case == case]
    trials = trials or [trial for trial in run.trials if f"{trial.suite}/{trial.case}" == case]
    if not trials:
        nearest = one_line(did_you_mean(case, {trial.case for trial in run.trials}))
        pending = " The run is unfinished, so it may be yet to come." if len(run.trials) < run.info.planned else ""
        raise InputError(f"{run.folder} has no trial of the case '{one_line(case)}'.{nearest}{pending}")
    return trials


def _stored_cases(run: Run, trials: list[Trial]) -> dict[tuple[str, str], Case]:
    ids = {trial.case for trial in trials}
    # The trials alone still tell the story, where they were copied without the cases.
    with suppress(InputError):
        return {(each.suite, each.case.id): each.case for each in load_run_cases(run.folder) if each.case.id in ids}
    return {}


def _name(trial: Trial) -> str:
    return trial.case + (f", repeat {trial.repeat + 1}" if trial.repeat else "")


def _in_brief(trial: Trial) -> Iterator[Entry]:
    asked = [as_words(sent.get("content")) for turn in trial.turns for sent in turn.sent if sent.get("role") == "user"]
    yield Entry("user", "User", one_line(clipped(asked[-1] if asked else "", _BRIEF)))
    text = str(trial.cause) + (f": {trial.reason}" if trial.reason else "")
    yield Entry("fail", "Error" if trial.outcome == "error" else "Failed", one_line(clipped(text, 2 * _BRIEF)))


def _title(console: Console, title: str, *, first: bool) -> None:
    gap = "" if first else "\n"
    if console.is_terminal:
        console.print(Text(gap + one_line(title), "bold"))
    else:
        print(gap + one_line(title))


def _entries(console: Console, entries: Iterable[Entry]) -> None:
    """Text hangs beside its label, so that a reply cannot pass for a line of ours."""
    margin = "\n" + " " * (_LABEL_WIDTH + 2)
    for entry in entries:
        label, text = f"  {entry.label:<{_LABEL_WIDTH}}", visible(entry.text)
        if console.is_terminal:
            lines = Text(text).wrap(console, max(console.width - len(label), 20))
            for line in lines:
                line.rstrip()
            console.print(Text.assemble((label, _STYLES.get(entry.role, "dim")), Text(margin).join(lines)))
        else:
            print(label + text.replace("\n", margin))
