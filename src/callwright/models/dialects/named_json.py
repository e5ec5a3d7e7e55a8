"""A tool's name between markers, then its arguments as JSON: Mistral, DeepSeek V3, Kimi K2 and Solar."""

import re

from callwright.models.dialects.json_calls import read_object
from callwright.models.dialects.scan import NAME, BrokenError, Dialect, Scan
from callwright.models.dialects.values import as_arguments

OPEN_FENCE = re.compile(r"\s*```[\w-]*\s*")
CLOSE_FENCE = re.compile(r"\s*```(?!\w)")
NAME_THEN_JSON = re.compile(rf"({NAME})(?:\[CALL_ID\]\w+)?(?:\s*\[ARGS\]|(?=\s*\{{))")

_BAR, _GAP = "[｜|]", "[▁_]"
_DEEPSEEK_BEGIN = rf"<{_BAR}tool▁call▁begin{_BAR}>"
_DEEPSEEK_SEPARATOR = rf"<{_BAR}tool{_GAP}sep{_BAR}>"
_DEEPSEEK_HEAD = re.compile(
    rf"{_DEEPSEEK_BEGIN}\s*(?:function{_DEEPSEEK_SEPARATOR}\s*({NAME})|(?!function<)({NAME})\s*{_DEEPSEEK_SEPARATOR})"
)
_KIMI_BEGIN = r"<\|tool_call_begin\|>"
_KIMI_HEAD = re.compile(rf"{_KIMI_BEGIN}\s*({NAME})(:\d+)?\s*(?:<\|tool_call_argument_begin\|>|(?=\{{))")
_SOLAR_BEGIN = r"<\|tool_call:begin\|>"
_SOLAR_HEAD = re.compile(rf"{_SOLAR_BEGIN}[^<]{{0,200}}<\|tool_call:name\|>\s*({NAME})\s*<\|tool_call:args\|>")
_CALL_END = re.compile(rf"\s*(?:<{_BAR}(?:tool{_GAP}call[▁_:]end|call){_BAR}>|</function>)")


def read_arguments(scan: Scan, name: str) -> None:
    """The JSON that follows a tool's name, perhaps in a fence."""
    if scan.peek(_CALL_END):
        scan.add_call(name, {})
        return
    fenced = scan.take(OPEN_FENCE)
    scan.add_call(name, as_arguments(read_object(scan)))
    if fenced:
        scan.take(CLOSE_FENCE)


def read_call(scan: Scan) -> None:
    read_arguments(scan, scan.need(NAME_THEN_JSON, "a tool's name")[1])


def _read_bare(scan: Scan) -> bool:
    """Mistral's form, after a server has dropped its marker."""
    scan.skip_space()
    name = scan.need(NAME_THEN_JSON, "a tool's name")[1]
    if not scan.offered.get(name):
        return False
    read_arguments(scan, name)
    while (following := scan.peek(NAME_THEN_JSON)) and scan.offered.get(following[1]):
        read_call(scan)
    return True


def _read_headed(scan: Scan, pattern: re.Pattern[str]) -> bool:
    head = scan.take(pattern)
    if not head:
        raise BrokenError("the call names no tool")
    read_arguments(scan, head[1] or head[2])
    return True


def _read_kimi(scan: Scan) -> bool:
    # The name lives inside the call's id, `functions.NAME:0`. Any other id names nothing.
    head = scan.take(_KIMI_HEAD)
    if not head or not (head[2] or head[1].startswith("functions.") or scan.offered.get(head[1])):
        raise BrokenError("the call names no tool")
    read_arguments(scan, scan.offered.without_prefix(head[1], "functions."))
    return True


BARE_NAME = Dialect(rf'^ ?{NAME}(?:\[ARGS\]|\{{\s*["}}])', _read_bare, marked=False)
DEEPSEEK = Dialect(_DEEPSEEK_BEGIN, lambda scan: _read_headed(scan, _DEEPSEEK_HEAD))
SOLAR = Dialect(_SOLAR_BEGIN, lambda scan: _read_headed(scan, _SOLAR_HEAD))
KIMI = Dialect(_KIMI_BEGIN, _read_kimi)
