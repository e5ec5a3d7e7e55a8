"""Choosing a strategy on one part of the cases, and proving it on the other."""

from callwright.improve.tuning.record import Record
from callwright.improve.tuning.tune import Scope, tune

__all__ = ["Record", "Scope", "tune"]
