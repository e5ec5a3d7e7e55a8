"""Verdicts on single cases and chains: pure functions of a case and its replies."""

from callwright.measure.judge.verdicts import judge, judge_step

__all__ = ["judge", "judge_step"]
