"""Looking a catalogue over before any model sees it: what it costs, what is wrong with it, what is easily mixed up."""

from callwright.diagnose.linting.confusions import Pair, likely_confusions
from callwright.diagnose.linting.cost import Cost, token_cost
from callwright.diagnose.linting.lints import Lint, lint

__all__ = ["Cost", "Lint", "Pair", "likely_confusions", "lint", "token_cost"]
