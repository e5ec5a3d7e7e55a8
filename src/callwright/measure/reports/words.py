"""Numbers and untrusted text, made fit to read."""

import re

from callwright.measure.statistics import Difference, Rate

UNKNOWN = "-"

# Control characters, the bidirectional overrides, and the code points that UTF-8 or XML cannot hold.
_HIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def visible(text: str) -> str:
    """Spells out, as `\\x1b`, each character that could drive a terminal or break a file. Keeps lines and tabs."""
    return _HIDDEN.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n").replace("\t", " ")


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}... ({len(text) - limit:,} more characters)"


def percent(share: float | None) -> str:
    if share is None:
        return UNKNOWN
    # One failure in ten thousand must not read as a perfect score.
    if 0 < share < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < share < 1 else f"{share:.1%}"


def share(rate: Rate | None) -> str:
    return percent(rate.value if rate else None)


def count(rate: Rate | None) -> str:
    return f"{round(rate.hits, 1):.10g}/{rate.count}" if rate else UNKNOWN


def interval(rate: Rate | None) -> str:
    return f"{rate.low * 100:.1f}-{rate.high:.1%}" if rate else UNKNOWN


def figures(rate: Rate | None) -> list[str]:
    return [share(rate), count(rate), interval(rate)]


def in_full(rate: Rate) -> str:
    return f"{share(rate)} ({count(rate)}), 95% interval {interval(rate)}"


def points(difference: float) -> str:
    return f"{difference * 100:+z.1f}"


def points_interval(difference: Difference) -> str:
    return f"{points(difference.low)} to {points(difference.high)}"


def p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else f"{value:.3f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return UNKNOWN
    if seconds < 0.9995:
        return f"{seconds * 1000:.3g} ms"
    if seconds < 119.5:
        return f"{seconds:.3g} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def dollars(cost: float | None) -> str:
    if cost is None:
        return UNKNOWN
    return "<$0.0001" if 0 < cost < 0.0001 else f"${cost:,.{4 if cost < 1 else 2}f}"


def gigabytes(size: int | None) -> str:
    return f"{size / 1e9:.3g} GB" if size else UNKNOWN


def billions(parameters: int | None) -> str:
    return f"{parameters / 1e9:.3g}B" if parameters else UNKNOWN


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
