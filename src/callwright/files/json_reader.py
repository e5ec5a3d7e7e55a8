"""JSON and JSON Lines, without what Python's reader lets through: repeated keys, NaN and half characters."""

import json
import math
import re
from typing import Any

from callwright.core.errors import InputError
from callwright.core.limits import MAX_NESTING

TOO_DEEP = f"the data nests deeper than the limit of {MAX_NESTING} levels."

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*+")(\s*+:)?|[{}]|NaN|-?Infinity|-?\d++(?:\.\d++)?(?:[eE][-+]?\d++)?')


class _NotFinite(Exception):
    pass


class _RepeatedKey(Exception):
    pass


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise _RepeatedKey
    return mapping


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise _NotFinite(text)
    return number


_DECODER = json.JSONDecoder(object_pairs_hook=_mapping, parse_float=_finite, parse_constant=_finite)


def parse_json(text: str, where: str, *, line: int | None = 1) -> Any:
    """`line` is where the text starts in its file; None for a text that has no lines to speak of, such as a cell."""
    offset = None
    try:
        return _checked(text)
    except json.JSONDecodeError as error:
        offset, problem = error.pos, f"this is not valid JSON: {_syntax_problem(error)}"
    except _RepeatedKey:
        offset, key = _repeated_key(text)
        problem = f"the key '{key}' is repeated. Remove one."
    except _NotFinite as error:
        offset = next(token.start() for token in _TOKEN.finditer(text) if token[0] == str(error))
        problem = f"{str(error)[:30]} is not a number that JSON can hold."
    except RecursionError:
        problem = TOO_DEEP
    except UnicodeEncodeError:
        problem = "a \\u escape stands for half a character. Remove it, or write the character itself."
    except ValueError:
        problem = "a number has thousands of digits. Put it in quotes."
    if line is not None and (offset is not None or "\n" not in text):
        where += ", line " + str(line + text.count("\n", 0, offset))
    raise InputError(f"{where}: {problem}")


def parse_json_lines(text: str, where: str) -> list[tuple[int, Any]]:
    """Each value with its line number. Blank lines are skipped."""
    # Not splitlines(): JSON strings may hold U+2028 and its kin.
    lines = enumerate(text.split("\n"), 1)
    return [(number, parse_json(line, where, line=number)) for number, line in lines if line.strip()]


def is_json_lines(text: str) -> bool:
    """Whether a whole JSON object or list on the first line is followed by another."""
    return bool(re.match(r"\s*+(?:\{[^\n]*\}[ \t]*+\n\s*+\{|\[[^\n]*\][ \t]*+\n\s*+\[)", text))


def _checked(text: str) -> Any:
    data = _DECODER.decode(text)
    if text.count("[") + text.count("{") > MAX_NESTING and nests_too_deeply(data):
        raise RecursionError
    if _SURROGATE.search(text):
        json.dumps(data, ensure_ascii=False).encode()
    return data


def nests_too_deeply(data: Any) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_NESTING):
        if not level:
            break
        inner = (value for item in level for value in (item.values() if isinstance(item, dict) else item))
        level = [value for value in inner if isinstance(value, dict | list)]
    return bool(level)


def _repeated_key(text: str) -> tuple[int, str]:
    open_keys: list[set[str]] = []
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            open_keys.append(set())
        elif token[0] == "}":
            open_keys.pop()
        elif token[2]:
            if (key := json.loads(token[1])) in open_keys[-1]:
                break
            open_keys[-1].add(key)
    return token.start(), key


def _syntax_problem(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not after:
        return "it ends too early. Is it cut off, or a closing bracket missing?"
    if re.match(r",\s*[\]}]", before[-1:] + after[:1]) or re.match(r",\s*[\]}]", after):
        return "a comma stands before a closing bracket. Remove it."
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments. Remove this one, or use YAML."
    if after[0] in "'‘’“”„":
        return f'JSON needs straight double quotes ("), not {after[0]}.'
    if "escape" in error.msg:
        return "a backslash must be written twice (\\\\)."
    return f"{error.msg.removesuffix(' at').lower()} at column {error.colno}."
