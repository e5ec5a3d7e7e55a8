"""Choosing a strategy on one part of the cases, and proving it on the other."""

from callwright.tuning.record import Record
from callwright.tuning.tune import Scope, tune

__all__ = ["Record", "Scope", "tune"]
