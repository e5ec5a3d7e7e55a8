"""Why one prompt does or does not get a call, and which tools compete for it."""

from callwright.interpret.why.explain import check_model, explain
from callwright.interpret.why.findings import Explanation
from callwright.interpret.why.question import Question, question_from_trial

__all__ = ["Explanation", "Question", "check_model", "explain", "question_from_trial"]
