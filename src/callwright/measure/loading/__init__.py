"""Loading suites: built-in ones by name, and case files of every format by path."""

from callwright.measure.loading.suites import load_cases

__all__ = ["load_cases"]
