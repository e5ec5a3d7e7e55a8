"""Giving freed memory back to the system."""

import ctypes
import sys

_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def release_memory() -> None:
    """glibc keeps the holes that tensors of ever new sizes leave, which in a long run add up to gigabytes."""
    if _TRIM:
        _TRIM(0)
