"""Starter case files: written by a model for a catalogue, or taken from logged conversations."""
