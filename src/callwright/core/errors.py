"""Errors that reach the user as a message, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

ErrorCause = Literal[
    "tools_unsupported",
    "context_overflow",
    "rate_limited",
    "auth",
    "model_not_found",
    "bad_request",
    "server_parse_failure",
    "server_error",
    "unreachable",
    "timeout",
]

_LONGEST_SLIP = 500
"""Characters. Comparing two texts takes time with the square of their length."""


class CallwrightError(Exception):
    """The work could not finish."""

    exit_status = 3


class InputError(CallwrightError):
    """Bad usage or a bad file. The message names the file, the place and the remedy."""

    exit_status = 2


class ModelError(CallwrightError):
    """A request got no reply. This is never counted against the model."""

    def __init__(
        self, cause: ErrorCause, message: str, *, advice: str = "", retry: bool = False, fatal: bool = False
    ) -> None:
        super().__init__(f"{message} {advice}".strip())
        self.cause: ErrorCause = cause
        self.message = message
        self.advice = advice
        self.retry = retry
        """Whether the same request may succeed later."""
        self.fatal = fatal
        """Whether every other request will fail in the same way, so that a run should stop."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest choice; empty where none is near."""
    if len(word) > _LONGEST_SLIP:
        return ""
    by_folded = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.5)
    return f" Did you mean '{by_folded[nearest[0]]}'?" if nearest else ""
