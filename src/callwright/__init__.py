"""Measure, explain and fix tool calling in small, local language models.

The names here are the public API, and each loads on first use. Everything under them may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from callwright.api import arun, compare, load_run, run
    from callwright.core.errors import CallwrightError, InputError, ModelError
    from callwright.core.messages import Message, ToolCall
    from callwright.core.model import Capabilities, Model, Reply, Request, Sampling, Usage
    from callwright.measure.cases import Case
    from callwright.measure.comparison import Comparison
    from callwright.measure.runner import RunStopped
    from callwright.measure.trials import Run, Trial
    from callwright.models.backends.options import ModelOptions
    from callwright.serve.wrapper import awrap, wrap

__all__ = [
    "CallwrightError", "Capabilities", "Case", "Comparison", "InputError", "Message", "Model", "ModelError",
    "ModelOptions", "Reply", "Request", "Run", "RunStopped", "Sampling", "ToolCall", "Trial", "Usage",
    "arun", "awrap", "compare", "load_run", "run", "wrap",
]  # fmt: skip

_HOMES = (
    "core.errors",
    "core.messages",
    "core.model",
    "models.backends.options",
    "measure.cases",
    "measure.trials",
    "api",
    "serve.wrapper",
)
"""Lightest first."""


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(f"{__name__}.{home}") for home in _HOMES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
