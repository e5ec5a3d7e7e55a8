"""Expected arguments: how they are written, and whether a call's values match them."""

from callwright.measure.matchers.match import key_faults, matches
from callwright.measure.matchers.spec import ExpectedArgs

__all__ = ["ExpectedArgs", "key_faults", "matches"]
