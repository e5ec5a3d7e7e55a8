"""Choosing how unsure the selector must be before a larger model answers."""

from collections.abc import Mapping
from dataclasses import dataclass

from callwright.measure.reports import words


@dataclass(frozen=True, slots=True)
class Escalation:
    threshold: float
    points: list[tuple[float, float]]
    """The share of the tuning cases that is escalated, and the accuracy then."""
    note: str


def choose_threshold(confidences: Mapping[int, float], small: set[int], large: set[int], wanted: float) -> Escalation:
    """The lowest threshold that reaches the wanted accuracy, or else the best. The sets hold the cases that passed."""

    def outcome(threshold: float) -> tuple[float, float]:
        escalated = {case for case, confidence in confidences.items() if confidence < threshold}
        passed = sum(case in (large if case in escalated else small) for case in confidences)
        return len(escalated) / max(len(confidences), 1), passed / max(len(confidences), 1)

    outcomes = {step / 100: outcome(step / 100) for step in range(101)}
    threshold = max(outcomes, key=lambda each: min(outcomes[each][1], wanted))
    share, accuracy = outcomes[threshold]
    note = f"Below {threshold:g}, {words.percent(share)} of the tuning cases escalate: {words.percent(accuracy)} pass."
    short = "" if accuracy >= wanted else f" No threshold reaches {words.percent(wanted)}."
    return Escalation(threshold, list(dict.fromkeys(outcomes.values())), note + short)
