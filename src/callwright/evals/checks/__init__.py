"""Checks on a reply's text: how they are written, and whether a reply passes them."""

from callwright.evals.checks.spec import TextCheck

__all__ = ["TextCheck"]
