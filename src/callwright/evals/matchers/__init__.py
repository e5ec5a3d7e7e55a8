"""Expected arguments: how they are written, and whether a call's values match them."""

from callwright.evals.matchers.spec import ExpectedArgs

__all__ = ["ExpectedArgs"]
