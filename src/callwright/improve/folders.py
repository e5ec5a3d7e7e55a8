"""What `report` and `compare` take from a folder that `tune` or `train` wrote."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from callwright.core.errors import InputError
from callwright.improve.training.record import RECORD, load_training
from callwright.improve.tuning.record import FILE_NAME, load_tuning
from callwright.improve.tuning.tune import BARE, TUNED
from callwright.measure.reports.curves import Curve

_SMOOTHED = 8


def run_folders_in(folders: Sequence[Path]) -> Iterator[Path]:
    """A tuning or a training stands for its held-out runs, the bare model's first."""
    for folder in folders:
        if not ((folder / RECORD).is_file() or (folder / FILE_NAME).is_file()):
            yield folder
        elif (folder / BARE).is_dir():
            yield from (folder / side for side in (BARE, TUNED) if (folder / side).is_dir())
        else:
            raise InputError(f"{folder} has not reached its held-out runs. The command that began it resumes it.")


def curves_in(folders: Sequence[Path]) -> Iterator[Curve]:
    for folder in folders:
        if (folder / RECORD).is_file() and (fit := load_training(folder).fit) and fit.losses:
            steps = range(1, len(fit.losses) + 1)
            training = [(step, fmean(fit.losses[max(0, step - _SMOOTHED) : step])) for step in steps]
            checks = {"Validation": [(check.step, check.loss) for check in fit.checks]} if fit.validated else {}
            yield Curve("Loss", "Steps", {"Training": training, **checks})
        if (folder / FILE_NAME).is_file() and (escalation := load_tuning(folder / FILE_NAME).escalation):
            lines = {"Accuracy on the tuning cases": escalation.points}
            yield Curve("Accuracy against the share escalated", "Escalated", dict(lines), shares=True)
