"""Looking a catalogue over before any model sees it: what it costs, what is wrong with it, what is easily mixed up."""

from callwright.diagnose.linting.confusions import ToolPair, likely_confusions
from callwright.diagnose.linting.cost import Cost, token_cost
from callwright.diagnose.linting.lints import Lint, lint

__all__ = ["Cost", "Lint", "ToolPair", "likely_confusions", "lint", "token_cost"]
