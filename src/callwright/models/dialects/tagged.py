"""A tag for each argument: Qwen's and MiniCPM's XML, GLM's key and value pairs, DeepSeek's `invoke`, and Kimi K3."""

import re
from dataclasses import dataclass
from typing import Any

from callwright.models.dialects.bare_values import literal, typed
from callwright.models.dialects.named_json import read_arguments
from callwright.models.dialects.scan import NAME, BrokenError, Dialect, Scan, tag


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
    end = rf"{end}|(?=</{tag('tool_call')}>)"
    return _Tags(
        re.compile(rf"\s*{opener}"),
        re.compile(rf"\n{opener}"),
        re.compile(rf"{closer}(?=\s*(?:{next_tag}|{end}|\Z))"),
        re.compile(rf"\s*(?:{end})"),
        framed,
    )


_KEY = r'(?P<key>[^<>"\n]{1,200})'
_ARG_KEY, _ARG_TYPE, _ARG_VALUE = tag("arg_key"), tag("arg_type"), tag("arg_value")
_INVOCATION, _PARAMETER = tag("invoke"), tag("parameter")
_OPEN, _CLOSE, _SEP = r"<\|open\|>", r"<\|close\|>", r"<\|sep\|>"

_QWEN = _tags(rf'<parameter(?:=| name=)"?{_KEY}"?>', "</parameter>", "<parameter", "</function>", framed=True)
_MINICPM = _tags(rf"""<param name=["']{_KEY}["']\s*>""", "</param>", "<param ", "</function>")
_GLM = _tags(
    rf"<{_ARG_KEY}>{_KEY}</{_ARG_KEY}>\s*(?:<{_ARG_TYPE}>[^<]{{0,200}}</{_ARG_TYPE}>\s*)?<{_ARG_VALUE}>",
    f"</{_ARG_VALUE}>",
    f"<{_ARG_KEY}>",
    f"</{tag('tool_call')}>",
)
_INVOKE = _tags(
    rf'<{_PARAMETER} name="{_KEY}"(?: string="(?P<string>true|false)")?\s*>',
    f"</{_PARAMETER}>",
    f"<{_PARAMETER}",
    f"</{_INVOCATION}>",
)
_KIMI = _tags(
    rf'{_OPEN}argument key="{_KEY}" type="(?P<string>\w+)"{_SEP}',
    f"{_CLOSE}argument{_SEP}",
    f"{_OPEN}argument",
    f"{_CLOSE}call{_SEP}",
)

_FUNCTION_HEAD = re.compile(rf"""<function(?:=| name=)["']?({NAME})["']?(?: ?/?>|(?=\s*\{{))""")
_INVOKE_HEAD = re.compile(rf'<{_INVOCATION} name="({NAME})"\s*(/)?>')
_KIMI_HEAD = re.compile(rf'{_OPEN}call tool="({NAME})"(?: index="\d+")?{_SEP}')
_CDATA = re.compile(r"\s*<!\[CDATA\[")
_CDATA_END = re.compile(r"\]\]>\s*</param>")
_MENTION = re.compile(r"<[^<>\n]{1,220}>(?= ?[\w.,;:)])")
_JSON_BODY = re.compile(r"\s*\{")
_TEXT_END = re.compile(r"\s*\Z")
_FRAME = re.compile(r"\A\r?\n|\r?\n\Z")

PAIRS_HEAD = re.compile(rf"({NAME})(?:<{tag('tool_sep')}>)?(?=\s*(?:<{_ARG_KEY}>|</{tag('tool_call')}>))")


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
            arguments[key] = text if is_string in ("true", "string") else literal(text)
    if not scan.take(tags.end) and (scan.cut or not arguments or not scan.peek(_TEXT_END)):
        raise scan.missing("an argument or the end of the call")
    scan.add_call(name, arguments)


def _read_text(scan: Scan, name: str, key: str, tags: _Tags) -> str:
    if tags is _MINICPM and scan.take(_CDATA):
        return _read_cdata(scan, key)
    closer, following, tool = scan.find(tags.closer), scan.find(tags.line_opener), scan.offered.get(name)
    if not closer:
        raise BrokenError(f"the value of '{key}' is never closed", ran_out=True)
    declared = (tool.parameters.get("properties") if tool else None) or ()
    if following and following.start() < closer.start() and following["key"] in declared:
        raise BrokenError(f"the value of '{key}' is not closed before '{following['key']}' begins")
    text, scan.pos = scan.text[scan.pos : closer.start()], closer.end()
    return _FRAME.sub("", text) if tags.framed else text


def _read_cdata(scan: Scan, key: str) -> str:
    closer = scan.find(_CDATA_END)
    if not closer:
        raise BrokenError(f"the value of '{key}' is never closed", ran_out=True)
    text, scan.pos = scan.text[scan.pos : closer.start()], closer.end()
    return text.replace("]]]]><![CDATA[>", "]]>")  # How XML writes the section's end inside a section.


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
        _read_parameters(scan, head[1], _MINICPM if scan.peek(_MINICPM.opener) and tags is _QWEN else tags)
    return True


FUNCTION = Dialect(r"<function(?:=| name=|>(?=\s*<param))", lambda scan: _read_element(scan, _FUNCTION_HEAD, _QWEN))
INVOKE = Dialect(
    rf"<{_INVOCATION}(?: name=|>(?=\s*<{_PARAMETER}))", lambda scan: _read_element(scan, _INVOKE_HEAD, _INVOKE)
)
KIMI = Dialect(f"{_OPEN}call ", lambda scan: _read_element(scan, _KIMI_HEAD, _KIMI))
