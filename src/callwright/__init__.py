"""Measure, explain and fix tool calling in small, local language models."""
