"""Gemma's `call:name{key:value}`, whose strings stand between quote tokens."""

import re

from callwright.models.dialects.scan import NAME, Dialect, Scan
from callwright.models.dialects.values import GEMMA, read_value

HEAD = re.compile(rf"call:\s*({NAME})\s*(?=\{{)")


def read_call(scan: Scan) -> None:
    name = scan.need(HEAD, "a tool's name")[1]
    scan.add_call(name, read_value(scan, GEMMA))


def _read_bare(scan: Scan) -> bool:
    name = scan.need(HEAD, "a tool's name")[1]
    if not scan.offered.get(name):
        return False
    scan.add_call(name, read_value(scan, GEMMA))
    return True


BARE_CALL = Dialect(rf"call:{NAME}\{{", _read_bare, marked=False)
