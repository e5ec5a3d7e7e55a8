"""What to call a run."""

from collections.abc import Mapping
from dataclasses import dataclass

from callwright.measure.trials import Run


@dataclass(frozen=True, slots=True)
class Identity:
    name: str
    """The name of the run's folder, without the path, so that a shared report gives no path away."""
    model: str
    strategy: str


def identify(run: Run) -> Identity:
    config = run.info.config
    strategy = config.get("strategy")
    if isinstance(strategy, Mapping):
        strategy = strategy.get("name", "custom")
    return Identity(run.folder.resolve().name, str(config.get("model", "unknown")), str(strategy or "none"))


def has_second_model(run: Run) -> bool:
    """Whether the strategy names another model, whose size the run does not record."""
    strategy = run.info.config.get("strategy")
    plan = strategy.get("plan") if isinstance(strategy, Mapping) else None
    if isinstance(strategy, Mapping) and strategy.get("fallback"):
        return True
    return isinstance(plan, Mapping) and bool(plan.get("planner") or plan.get("executor"))
