"""Checks on a reply's text: how they are written, and whether a reply passes them."""

from callwright.evals.checks.evaluate import RESTRAINTS, check_fault
from callwright.evals.checks.grounding import Sources
from callwright.evals.checks.spec import TextCheck

__all__ = ["RESTRAINTS", "Sources", "TextCheck", "check_fault"]
