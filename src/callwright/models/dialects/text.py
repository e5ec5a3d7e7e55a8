"""Splits a reply's text into prose, reasoning, calls and broken payloads.

One pass, left to right: the earliest opener picks a dialect, whose reader consumes its whole payload. A marker inside
a string is therefore never seen as one, and no stretch of text is read more than a few times.
"""

import re
from dataclasses import dataclass, field

from callwright.core.messages import ToolCall
from callwright.models.dialects import (
    gemma,
    harmony,
    json_calls,
    named_json,
    pythonic,
    reasoning_spans,
    tagged,
    wrappers,
)
from callwright.models.dialects.scan import BrokenError, BrokenPayload, Offered, Scan, TooMuchError

# Of two that open at the same place, the earlier wins.
DIALECTS = (
    reasoning_spans.THOUGHT,
    reasoning_spans.THOUGHT_END,
    wrappers.WRAPPED,
    wrappers.CLOSER,
    tagged.FUNCTION,
    tagged.INVOKE,
    tagged.KIMI,
    named_json.DEEPSEEK,
    named_json.SOLAR,
    named_json.KIMI,
    harmony.MESSAGE,
    harmony.STRIPPED,
    reasoning_spans.FENCE,
    reasoning_spans.SPAN,
    json_calls.BARE_JSON,
    pythonic.BARE_LIST,
    pythonic.BARE_STATEMENT,
    gemma.BARE_CALL,
    named_json.BARE_NAME,
)

_OPENER = re.compile("|".join(f"({dialect.opener})" for dialect in DIALECTS), re.MULTILINE)
_MARKER = re.compile("|".join(dialect.opener for dialect in DIALECTS if dialect.marked))
_ANY_SIGN = re.compile(r"[<\[{(`◁]|analysis|assistant|Here are my reasoning")
_EMPTIED_WRAPPER = re.compile(r"```[\w-]*\s*```|<tools>\s*</tools>|\A``\Z")


@dataclass(frozen=True, slots=True)
class Markup:
    """A stretch of the text that is not prose, and what was read from it."""

    start: int
    end: int
    marked: bool
    is_reasoning: bool = False
    calls: list[ToolCall] = field(default_factory=list)
    broken: list[BrokenPayload] = field(default_factory=list)

    @property
    def has_payload(self) -> bool:
        return bool(self.calls or self.broken)


def read_text(text: str, offered: Offered, *, cut: bool = False, thought: bool = False) -> Scan:
    """`thought` says that the server has taken the reasoning out already."""
    return read_markup(text, offered, cut=cut, thought=thought)[0]


def read_markup(text: str, offered: Offered, *, cut: bool = False, thought: bool = False) -> tuple[Scan, list[Markup]]:
    scan = Scan(text, offered, cut, reasoning=[""] if thought else [])
    try:
        return scan, _read(scan)
    except TooMuchError as error:
        scan.broken = [BrokenPayload(text, str(error))]
        return scan, []


def _read(scan: Scan) -> list[Markup]:
    text = scan.text
    markup: list[Markup] = []
    while opener := _next_opener(scan):
        scan.count_marker()
        start = opener.start()
        scan.prose.append(text[scan.pos : start])
        scan.pos = start
        dialect = DIALECTS[(opener.lastindex or 0) - 1]
        calls, broken, thoughts = len(scan.calls), len(scan.broken), len(scan.reasoning)
        try:
            is_markup = dialect.read(scan)
        except BrokenError as error:
            _pass_broken(scan, start, error)
            is_markup = True
        if not is_markup:
            scan.pos = max(scan.pos, start + 1)
            scan.prose.append(text[start : scan.pos])
        elif dialect is reasoning_spans.THOUGHT_END and not thoughts:
            markup = [Markup(0, scan.pos, marked=True, is_reasoning=True)]
        else:
            is_reasoning = len(scan.reasoning) > thoughts
            markup.append(
                Markup(start, scan.pos, dialect.marked, is_reasoning, scan.calls[calls:], scan.broken[broken:])
            )
    scan.prose.append(text[scan.pos :])
    return markup


def prose_of(scan: Scan) -> str:
    """Text without markup comes back exactly as it was."""
    prose = "".join(scan.prose)
    if len(prose) == len(scan.text):
        return prose
    return (_EMPTIED_WRAPPER.sub("", prose) if scan.calls else prose).strip()


def _next_opener(scan: Scan) -> re.Match[str] | None:
    """Plain prose is spared the large pattern."""
    return _OPENER.search(scan.text, scan.pos) if scan.find(_ANY_SIGN) else None


def _pass_broken(scan: Scan, start: int, error: BrokenError) -> None:
    """A broken payload reaches to the next marker, or to the next JSON call to an offered tool."""
    scan.back_out(error)
    scan.pos = max(scan.pos, start + 1)
    marker = scan.find(_MARKER)
    end = marker.start() if marker else len(scan.text)
    # The object's own name may stand just behind the error, as in `{{"name": ...`.
    sibling = scan.find(json_calls.NEXT_CALL, scan.pos + 1)
    while sibling and sibling.start() < end and not scan.offered.get(sibling[1]):
        sibling = scan.find(json_calls.NEXT_CALL, sibling.end())
    scan.pos = min(end, sibling.start()) if sibling else end
    scan.broken.append(BrokenPayload(scan.text[start : scan.pos].strip(), str(error)))
