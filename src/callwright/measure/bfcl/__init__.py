"""The Berkeley Function Calling Leaderboard's single-turn files, read as ordinary cases."""

from callwright.measure.bfcl.reading import is_bfcl, load_bfcl

__all__ = ["is_bfcl", "load_bfcl"]
