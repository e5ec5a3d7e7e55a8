"""Rebuilds the weights that Callwright ships. README.md in this folder says how."""
