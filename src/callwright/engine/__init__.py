"""The in-process engine: any transformers causal model, with shared prefixes computed once.

This is the only package that imports torch. docs/engine.md explains how its parts fit.
"""
