"""Looks inside a model: the study of its tool-call vector, and why it made one decision."""
