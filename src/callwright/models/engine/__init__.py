"""The in-process engine: any transformers causal model, with shared prefixes computed once.

docs/engine.md explains how its parts fit.
"""
