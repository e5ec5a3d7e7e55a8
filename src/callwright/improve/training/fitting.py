"""The training loop: within a budget, stopped by a validation part, and resumable."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from callwright.core.errors import InputError
from callwright.core.model import Progress
from callwright.files import write_atomically
from callwright.improve.training.network import AdaptedModel
from callwright.improve.training.packing import Pack
from callwright.improve.training.record import Check, Fit
from callwright.models.engine.memory import release_memory

RATE = 4e-4
_WARM_STEPS = 5
_CHECKS, _CHECKING_SHARE = 5, 0.25
"""There are fewer checks where these would take more than that share of the budget."""
_PATIENCE = 2
_SAVE_SECONDS = 20.0
_MOMENTS = ("exp_avg", "exp_avg_sq", "step")


class Trainer:
    def __init__(self, model: AdaptedModel, checkpoint: Path, budget: float, rate: float = RATE) -> None:
        self._model, self._checkpoint, self._budget, self._rate = model, checkpoint, budget, rate
        self._optimizer = torch.optim.AdamW(model.weights.values(), rate, betas=(0.9, 0.98), weight_decay=0.0)
        self._best = self._copy()
        self._fit = Fit()

    def fit(
        self,
        packs: Sequence[Pack],
        held: Sequence[Pack],
        progress: Progress | None,
        tell: Callable[[str], None],
    ) -> Fit:
        """Leaves the model at its best check on `held`, which may be the one before any step."""
        self._resume(tell)
        fit = self._fit
        started = time.monotonic() - fit.seconds
        saved = time.monotonic()
        if not fit.checks:
            self._check(held, tell)
        checks = int(min(_CHECKS, _CHECKING_SHARE * self._budget / max(fit.checks[0].seconds, 1e-9)))
        while not fit.stopped:
            # The time of the last check is kept back.
            usable = max(self._budget - fit.checks[0].seconds, 1e-9)
            done = max(len(fit.losses) / max(len(packs), 1), (time.monotonic() - started) / usable)
            if done < 1 and packs:
                self._step(packs[len(fit.losses)], done)
            if (done >= 1 or not packs or done * checks >= len(fit.checks)) and fit.checks[-1].step < len(fit.losses):
                self._check(held, tell)
            fit.seconds = time.monotonic() - started
            if done >= 1 or not packs:
                fit.stopped = "finished" if len(fit.losses) == len(packs) else "budget"
            elif sum(check.step > fit.best_step for check in fit.checks) > _PATIENCE:
                fit.stopped = "validation"
            if progress:
                progress("Training", 100 if fit.stopped else int(done * 100), 100)
            if fit.stopped or time.monotonic() - saved > _SAVE_SECONDS:
                self._save()
                tell(f"Step {len(fit.losses):,}: loss {sum(fit.losses[-5:]) / max(len(fit.losses[-5:]), 1):.3f}.")
                saved = time.monotonic()
        self._model.restore(self._best)
        return fit

    def _step(self, pack: Pack, done: float) -> None:
        # A pack of one example counts for less than a full one.
        share = min((len(self._fit.losses) + 1) / _WARM_STEPS, 1.05 - done) * min(1, len(pack.paths) / 4) ** 0.5
        for group in self._optimizer.param_groups:
            group["lr"] = self._rate * share
        loss = self._model.losses(pack)[0].mean()
        loss.backward()
        if torch.nn.utils.clip_grad_norm_(self._model.weights.values(), 1.0).isfinite():
            self._optimizer.step()
        self._optimizer.zero_grad()
        self._fit.losses.append(round(loss.nan_to_num().item(), 4))
        self._fit.examples += len(pack.paths)
        self._fit.tokens += len(pack.tokens)
        if len(self._fit.losses) % 10 == 0:
            release_memory()

    @torch.no_grad()
    def _check(self, packs: Sequence[Pack], tell: Callable[[str], None]) -> None:
        fit, started = self._fit, time.monotonic()
        results = [self._model.losses(pack) for pack in packs]
        right = [each for _, marks in results for each in marks]
        loss = sum(float(losses.sum()) for losses, _ in results) / max(len(right), 1)
        check = Check(
            step=len(fit.losses), loss=loss, right=sum(right), count=len(right), seconds=time.monotonic() - started
        )
        # The loss can rise from overconfidence while more replies become right.
        if not right or all((check.right, -check.loss) > (other.right, -other.loss) for other in fit.checks):
            fit.best_step, self._best = check.step, self._copy()
        fit.checks.append(check)
        if right:
            tell(f"Validation after {check.step:,} steps: {check.right} of {check.count} right, loss {loss:.3f}.")

    def _copy(self) -> dict[str, torch.Tensor]:
        return {name: weight.detach().clone() for name, weight in self._model.weights.items()}

    def _save(self) -> None:
        tensors = {
            f"{kind}/{name}": each
            for kind, part in (("best", self._best), ("last", self._copy()))
            for name, each in part.items()
        }
        for name, weight in self._model.weights.items():
            tensors |= {f"{moment}/{name}": value for moment, value in self._optimizer.state.get(weight, {}).items()}
        write_atomically(self._checkpoint, save(tensors, {"fit": self._fit.model_dump_json()}))

    def _resume(self, tell: Callable[[str], None]) -> None:
        if not self._checkpoint.exists():
            return
        try:
            with safe_open(self._checkpoint, "pt") as file:
                self._fit, stored = Fit.model_validate_json(file.metadata()["fit"]), set(file.keys())
                self._best = {name: file.get_tensor(f"best/{name}") for name in self._model.weights}
                self._model.restore({name: file.get_tensor(f"last/{name}") for name in self._model.weights})
                state = {
                    number: {moment: file.get_tensor(f"{moment}/{name}") for moment in _MOMENTS}
                    for number, name in enumerate(self._model.weights)
                    if f"step/{name}" in stored
                }
        except (SafetensorError, ValueError, KeyError, TypeError):
            raise InputError(f"{self._checkpoint} is damaged. Delete it, and the same command trains anew.") from None
        self._optimizer.load_state_dict(self._optimizer.state_dict() | {"state": state})
        tell(f"Resuming after {len(self._fit.losses):,} steps.")
