"""Checks on a reply's text: how they are written, and whether a reply passes them."""

from callwright.measure.checks.evaluate import RESTRAINTS, check_fault
from callwright.measure.checks.grounding import Sources
from callwright.measure.checks.spec import TextCheck

__all__ = ["RESTRAINTS", "Sources", "TextCheck", "check_fault"]
