"""A tag for each argument: Qwen's XML, GLM's key and value pairs, and the `invoke` of DeepSeek and MiniMax."""

import re
from dataclasses import dataclass
from typing import Any

from callwright.models.dialects.bare_values import literal, typed
from callwright.models.dialects.named_json import read_arguments
from callwright.models.dialects.scan import NAME, BrokenError, Dialect, Scan


@dataclass(frozen=True, slots=True)
class _Tags:
    opener: re.Pattern[str]
    """Of a value. Captures `key`."""
    line_opener: re.Pattern[str]
    closer: re.Pattern[str]
    """Of a value. Only a closing tag that the next tag follows is one; any other is part of the value."""
    end: re.Pattern[str]
    framed: bool
    """A line break on each side of a value belongs to the tags."""


def _tags(opener: str, closer: str, next_tag: str, end: str, *, framed: bool = False) -> _Tags:
    end = rf"{end}|(?=</(?:\w+:)?tool_call>)"
    return _Tags(
        re.compile(rf"\s*{opener}"),
        re.compile(rf"\n{opener}"),
        re.compile(rf"{closer}(?=\s*(?:{next_tag}|{end}|\Z))"),
        re.compile(rf"\s*(?:{end})"),
        framed,
    )


_KEY = r'(?P<key>[^<>"\n]{1,200})'
_DSML = r"(?:[｜|]{1,2}DSML[｜|]{1,2})?"
_QWEN = _tags(rf'<parameter(?:=| name=)"?{_KEY}"?>', "</parameter>", "<parameter", "</function>", framed=True)
_GLM = _tags(rf"<arg_key>{_KEY}</arg_key>\s*<arg_value>", "</arg_value>", "<arg_key>", "</tool_call>")
_INVOKE = _tags(
    rf'<{_DSML}parameter name="{_KEY}"(?: string="(?P<string>true|false)")?\s*>',
    rf"</{_DSML}parameter>",
    rf"<{_DSML}parameter",
    rf"</{_DSML}invoke>",
)

_FUNCTION_HEAD = re.compile(rf'<function(?:=| name=)"?({NAME})"?(?:>|(?=\s*\{{))')
_INVOKE_HEAD = re.compile(rf'<{_DSML}invoke name="({NAME})"\s*(/)?>')
_MENTION = re.compile(r"<[^<>\n]{1,220}>(?= ?[\w.,;:)])")
_JSON_BODY = re.compile(r"\s*\{")
_TEXT_END = re.compile(r"\s*\Z")
_FRAME = re.compile(r"\A\r?\n|\r?\n\Z")

PAIRS_HEAD = re.compile(rf"({NAME})(?=\s*(?:<arg_key>|</tool_call>))")


def _read_parameters(scan: Scan, name: str, tags: _Tags) -> None:
    arguments: dict[str, Any] = {}
    while opener := scan.take(tags.opener):
        scan.count_value()
        key = opener["key"].strip()
        if key in arguments:
            raise BrokenError(f"the argument '{key}' is given twice")
        text = _read_text(scan, name, key, tags)
        is_string = opener.groupdict().get("string")
        if is_string is None:
            arguments[key] = typed(text, scan.offered.get(name), key)
        else:
            arguments[key] = text if is_string == "true" else literal(text)
    if not scan.take(tags.end) and (scan.cut or not arguments or not scan.peek(_TEXT_END)):
        raise scan.missing("an argument or the end of the call")
    scan.add_call(name, arguments)


def _read_text(scan: Scan, name: str, key: str, tags: _Tags) -> str:
    closer, following, tool = scan.find(tags.closer), scan.find(tags.line_opener), scan.offered.get(name)
    if not closer:
        raise BrokenError(f"the value of '{key}' is never closed", ran_out=True)
    declared = (tool.parameters.get("properties") if tool else None) or ()
    if following and following.start() < closer.start() and following["key"] in declared:
        raise BrokenError(f"the value of '{key}' is not closed before '{following['key']}' begins")
    text, scan.pos = scan.text[scan.pos : closer.start()], closer.end()
    return _FRAME.sub("", text) if tags.framed else text


def read_pairs(scan: Scan) -> None:
    _read_parameters(scan, scan.need(PAIRS_HEAD, "a tool's name")[1], _GLM)


def _read_element(scan: Scan, pattern: re.Pattern[str], tags: _Tags) -> bool:
    if not scan.starts_line(scan.pos) and scan.take(_MENTION):
        return False
    head = scan.take(pattern)
    if not head:
        raise BrokenError("the call names no tool")
    if head[0].endswith("/>"):
        scan.add_call(head[1], {})
    elif scan.peek(_JSON_BODY):
        read_arguments(scan, head[1])
        scan.take(tags.end)
    else:
        _read_parameters(scan, head[1], tags)
    return True


FUNCTION = Dialect(r"<function(?:=| name=|>(?=\s*<parameter))", lambda scan: _read_element(scan, _FUNCTION_HEAD, _QWEN))
INVOKE = Dialect(
    rf"<{_DSML}invoke(?: name=|>(?=\s*<{_DSML}parameter))", lambda scan: _read_element(scan, _INVOKE_HEAD, _INVOKE)
)
