"""The training loop on a clock of its own, on which a step and a pack's check each take one second."""

from types import SimpleNamespace

import pytest
import torch

from callwright.improve.training import fitting
from callwright.improve.training.packing import Pack


class Ticking:
    def __init__(self):
        self.now, self.weights = 0.0, {"weight": torch.ones(1, requires_grad=True)}

    def losses(self, pack):
        self.now += 1
        return self.weights["weight"].square(), [True]

    def restore(self, tensors):
        pass


@pytest.mark.parametrize(("held", "checks"), [(2, 6), (10, 3), (20, 2)])
def test_slow_checks_leave_most_of_the_budget_to_the_steps(held, checks, tmp_path, monkeypatch):
    model, pack = Ticking(), Pack()
    pack.add([1, 2, 3], 1)
    monkeypatch.setattr(fitting, "time", SimpleNamespace(monotonic=lambda: model.now))
    fit = fitting.Trainer(model, tmp_path / "checkpoint", 100).fit([pack] * 500, [pack] * held, None, print)
    assert (len(fit.checks), len(fit.losses)) == (checks, 100 - checks * held)


def test_with_nothing_to_validate_on_no_loss_is_claimed_and_the_last_step_is_kept(tmp_path):
    pack, told = Pack(), []
    pack.add([1, 2, 3], 1)
    fit = fitting.Trainer(Ticking(), tmp_path / "checkpoint", 100).fit([pack] * 10, [], None, told.append)
    assert (fit.best_step, fit.validated, "Validation" in "".join(told)) == (10, False, False)
