"""Calls in Python's syntax, such as `[files.read(path="a.txt")]`: LFM2, Llama and Gemma's tool_code."""

import re
from typing import Any

from callwright.models.dialects.scan import NAME, BrokenError, BrokenPayload, Dialect, Scan
from callwright.models.dialects.values import PYTHON, items, read_value

CALL_START = re.compile(rf"(?:\[\s*)?{NAME}\(")

_HEAD = re.compile(rf"\s*({NAME})\(")
_PRINT = re.compile(rf"\s*print\(\s*(?={NAME}\()")
_KEY = r"\s*([\w$@][\w.\-$@]*)\s*=(?!=)"
_KEYWORD = re.compile(_KEY)
_FIRST = re.compile(rf"(\[\s*)?({NAME})\((?:{_KEY})?")
_NEXT_STATEMENT = re.compile(rf"\s*(?:[;,]\s*)?(?=(?:\[\s*)?{NAME}\()")
_SIBLING_OR_END = re.compile(rf"\)\s*(?:,\s*(?=({NAME})\()|\])")


def read_calls(scan: Scan) -> None:
    """Lists and statements that are known to be meant as calls."""
    while True:
        if scan.accept("["):
            _read_list(scan)
        else:
            scan.add_call(*_call(scan))
        if not scan.take(_NEXT_STATEMENT):
            return


def _read_list(scan: Scan) -> None:
    while True:
        start = scan.pos
        try:
            call = _call(scan)
            more = scan.accept(",")
            closed = scan.accept("]")
            if not (more or closed):
                raise scan.missing("',' or ']'")
        except BrokenError as error:
            sibling = scan.find(_SIBLING_OR_END)
            if error.ran_out or not sibling or not scan.offered.get(sibling[1] or ""):
                raise
            scan.count_marker()
            scan.broken.append(BrokenPayload(scan.text[start : sibling.start() + 1].strip(), str(error)))
            scan.pos = sibling.end()
            continue
        scan.add_call(*call)
        if closed:
            return


def _call(scan: Scan) -> tuple[str, dict[str, Any]]:
    printed = scan.take(_PRINT)
    name = scan.need(_HEAD, "a call")[1]
    arguments = {}
    for _ in items(scan, ")", PYTHON):
        key = scan.need(_KEYWORD, "a named argument")[1]
        if key in arguments:
            raise BrokenError(f"the argument '{key}' is given twice")
        arguments[key] = read_value(scan, PYTHON)
    if printed and not scan.accept(")"):
        raise scan.missing("')'")
    return scan.offered.without_prefix(name, "default_api."), arguments


def _read_bare_list(scan: Scan) -> bool:
    """Brackets are common in prose, so a list must name an offered tool or have its lines to itself."""
    start, calls, broken = scan.pos, len(scan.calls), len(scan.broken)
    first = scan.need(_FIRST, "a call")
    offered, named, alone = bool(scan.offered.get(first[2])), bool(first[3]), scan.starts_line(start)
    scan.pos = start + 1
    try:
        _read_list(scan)
        if (offered or (alone and scan.ends_line())) and not scan.text.startswith("(", scan.pos):
            return True
    except BrokenError as error:
        if offered + named + alone >= 2:
            raise
        scan.back_out(error)
    del scan.calls[calls:], scan.broken[broken:]
    return False


def _read_bare_statement(scan: Scan) -> bool:
    """Without even brackets, only a whole call to an offered tool, on a line of its own, is one."""
    start = scan.pos
    if not scan.offered.get(scan.need(_HEAD, "a call")[1]):
        return False
    scan.pos = start
    try:
        call = _call(scan)
    except BrokenError as error:
        scan.back_out(error)
        return False
    if scan.ends_line():
        scan.add_call(*call)
    return scan.ends_line()


BARE_LIST = Dialect(rf"\[\s*{NAME}\(", _read_bare_list, marked=False)
BARE_STATEMENT = Dialect(rf"^ ?{NAME}\(", _read_bare_statement, marked=False)
