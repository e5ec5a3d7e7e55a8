"""How long to wait before trying again."""

import random
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

_NUMBER = r"\d{1,15}(?:\.\d+)?"
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}


def backoff(attempt: int) -> float:
    """Seconds after the first failure (0), the second, and so on; spread so that requests do not return together."""
    return min(0.5 * 2.0 ** min(attempt, 10), 30) * random.uniform(1, 1.25)


def asked_wait(headers: Mapping[str, str], now: datetime, *, rate_limited: bool) -> float | None:
    """The seconds that the server asks for, if it does. Header names are in lower case."""
    if re.fullmatch(_NUMBER, milliseconds := headers.get("retry-after-ms", "").strip()):
        return float(milliseconds) / 1000
    if (wait := _seconds(headers.get("retry-after", ""), now)) is not None or not rate_limited:
        return wait
    # These come with every reply, and a limit with room left is not the one to wait for.
    resets = [
        (headers.get(f"x-ratelimit-remaining{limit}") == "0", wait)
        for limit in ("", "-requests", "-tokens")
        if (wait := _seconds(headers.get(f"x-ratelimit-reset{limit}", ""), now)) is not None
    ]
    spent = [wait for is_spent, wait in resets if is_spent]
    return max(spent) if spent else min((wait for _, wait in resets), default=None)


def _seconds(value: str, now: datetime) -> float | None:
    """Reads seconds, a Unix time in seconds or milliseconds, a duration such as `6m0s`, or an HTTP date."""
    value = value.strip()
    if re.fullmatch(_NUMBER, value):
        number = float(value)
        return number if number < 1e9 else max(0, (number if number < 1e12 else number / 1000) - now.timestamp())
    if re.fullmatch(rf"(?:{_NUMBER}(?:ms|s|m|h))+", value):
        return sum(float(number) * _SECONDS[unit] for number, unit in re.findall(rf"({_NUMBER})(ms|s|m|h)", value))
    try:
        when = parsedate_to_datetime(value)
    except (ValueError, OverflowError):
        return None
    return max(0, (when.replace(tzinfo=when.tzinfo or UTC) - now).total_seconds())
