"""Calls as JSON objects, alone or listed: Hermes, Granite, Llama, Phi, SmolLM, early Mistral and Apertus."""

import re
from typing import Any

from callwright.models.dialects.scan import NAME, BrokenError, Dialect, Offered, Scan
from callwright.models.dialects.values import JSON, as_arguments, items, read_value

_NAME_KEYS = ("name", "tool", "tool_name", "function")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "params", "input")
_ENVELOPES = ("function", "function_call", "tool_call", "tool_calls")
_LABELS = {*_NAME_KEYS, "id", "tool_call_id", "type", "index"}

_NAMING = re.compile(rf"""\b(?:{"|".join(_NAME_KEYS)})["']?\s*:\s*["']({NAME})["']""")
_ARGUMENTS = re.compile(rf"""\b(?:{"|".join(_ARGUMENT_KEYS)})\b""")
_NEXT_OBJECT = re.compile(r"\s*(?:[;,]\s*)?(?=\{)")
_LIST_GOES_ON = re.compile(r"\s*[,\]]")
_LEFT_OVER = re.compile(r'[ \t]*(?:[}\]]|,\s*"\w+"\s*:)|\s*[}\]]\s*(?:<|\Z)')
_NEAR = 200
"""How far past a syntax error a tool's name may stand and still belong to the broken object."""

NEXT_CALL = re.compile(rf'\{{\s*"name"\s*:\s*"({NAME})"')


def read_calls(scan: Scan, *, keyed: bool = False) -> None:
    """Objects that are known to be meant as calls. Each counts once what follows shows it to be whole.

    `keyed` says that the wrapper is Apertus's, whose calls are `{NAME: ARGUMENTS}`, whatever the name.
    """
    if scan.accept("["):
        scan.declined = scan.accept("]")
        if not scan.declined:
            _read_list(scan, keyed=keyed)
        return
    while True:
        _add(scan, read_object(scan), keyed=keyed)
        if not scan.take(_NEXT_OBJECT):
            return


def read_object(scan: Scan) -> Any:
    """A value that nothing trails: a further brace or key means that it closed too early."""
    value = read_value(scan, JSON)
    if scan.peek(_LEFT_OVER):
        raise scan.missing("the end of the call")
    return value


def _read_list(scan: Scan, *, keyed: bool = False) -> None:
    pending: list[Any] = []
    for _ in items(scan, "]", JSON):
        _add(scan, pending, keyed=keyed)
        pending = [read_value(scan, JSON)]
    _add(scan, pending, keyed=keyed)


def _add(scan: Scan, value: object, *, keyed: bool = False) -> None:
    problem = None
    for entry in _entries(value):
        try:
            call = _keyed_call(entry)
            scan.add_call(*(call if call and (keyed or scan.offered.get(call[0])) else _call(entry)))
        except BrokenError as error:
            problem = error
    if problem:
        raise problem


def _entries(value: object) -> list[Any]:
    """The call objects, out of any lists and envelopes."""
    if isinstance(value, list):
        return [entry for item in value for entry in _entries(item)]
    if isinstance(value, dict) and _name(value) is None:
        for key in _ENVELOPES:
            if isinstance(value.get(key), dict | list) and value[key]:
                inner = value[key]
                beside = {name: value[name] for name in _ARGUMENT_KEYS if name in value}
                return _entries(beside | inner if isinstance(inner, dict) else inner)
    return [value]


def _name(entry: dict[str, Any]) -> str | None:
    return next((entry[key] for key in _NAME_KEYS if isinstance(entry.get(key), str) and entry[key].strip()), None)


def _is_definition(entry: dict[str, Any]) -> bool:
    schema = entry.get("parameters")
    if "arguments" in entry or not isinstance(schema, dict):
        return False
    return (schema.get("type") == "object" and "properties" in schema) or ("description" in entry and not schema)


def _keyed_call(entry: object) -> tuple[str, dict[str, Any]] | None:
    if isinstance(entry, dict) and len(entry) == 1:
        [(name, arguments)] = entry.items()
        if name.strip() and isinstance(arguments, dict):
            return name, arguments
    return None


def _lists_keyed_calls(value: object, offered: Offered) -> bool:
    """Apertus's calls after a server has stripped their wrapper. A lone object of that shape is too often data."""
    calls = map(_keyed_call, value) if isinstance(value, list) and value else [None]
    return all(call and offered.get(call[0]) for call in calls)


def _call(entry: object) -> tuple[str, dict[str, Any]]:
    if not isinstance(entry, dict) or (name := _name(entry)) is None:
        raise BrokenError("the call names no tool")
    if _is_definition(entry):
        raise BrokenError("this is the tool's definition, not a call")
    key = next((key for key in _ARGUMENT_KEYS if key in entry), None)
    if key is None and entry.keys() - _LABELS:
        raise BrokenError("the call has no 'arguments' object")
    return name, as_arguments(entry[key]) if key else {}


def _is_meant_as_call(entry: object, offered: Offered) -> bool:
    tool = offered.get(_name(entry) or "") if isinstance(entry, dict) else None
    if not isinstance(entry, dict) or tool is None or _is_definition(entry):
        return False
    others = entry.keys() - _LABELS
    return any(key in entry for key in _ARGUMENT_KEYS) or others <= set(tool.parameters.get("properties") or ())


def _broke_in_call(scan: Scan, start: int) -> bool:
    naming, arguments = scan.find(_NAMING, start), scan.find(_ARGUMENTS, start)
    if not naming or not arguments or max(naming.start(), arguments.start()) > scan.pos + _NEAR:
        return False
    between = scan.text[max(start, min(scan.pos, scan.last_string[0])) : naming.start()]
    return bool(scan.offered.get(naming[1])) and "<" not in between and "\n\n" not in between


def _read_bare(scan: Scan) -> bool:
    """JSON without a wrapper is data, unless it names an offered tool."""
    start = scan.pos
    try:
        value = read_value(scan, JSON)
        meant = any(_is_meant_as_call(entry, scan.offered) for entry in _entries(value))
        if not (meant or _lists_keyed_calls(value, scan.offered)):
            return False
    except BrokenError as error:
        if not _broke_in_call(scan, start):
            scan.back_out(error)
            return False
    scan.pos = start
    if scan.accept("["):
        _read_list(scan)
    elif scan.broken:  # This may be the rest of a list that broke.
        _add(scan, read_value(scan, JSON))
        scan.take(_LIST_GOES_ON)
    else:
        _add(scan, read_object(scan))
        scan.take(_NEXT_OBJECT)
    return True


BARE_JSON = Dialect(r"""(?:\[\s*)?\{\s*(?:["']|name\s*:)""", _read_bare, marked=False)
