"""Puts a model and its strategy to work: behind an API, or as an agent."""
