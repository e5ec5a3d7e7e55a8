"""Starter case files: written by a model for a catalogue, or taken from logged conversations."""

from callwright.diagnose.drafting.requests import example_requests

__all__ = ["example_requests"]
