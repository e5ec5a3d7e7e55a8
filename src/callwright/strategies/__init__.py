"""Strategies: fixes that wrap a model and are a model, so that what was measured is what is served."""

from callwright.strategies.loading import load_strategy
from callwright.strategies.strategy import Strategy

__all__ = ["Strategy", "load_strategy"]
