"""Draws blocks as GitHub-flavoured Markdown."""

import html
import re
from collections.abc import Iterable, Sequence

from callwright.measure.reports.blocks import Block, Facts, Heading, Line, Table
from callwright.measure.reports.words import one_line

# An underscore inside a word is never emphasis, so tool names stay readable in the source.
_MARKUP = re.compile(r"[\\`*\[\]|~#!$]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=\d)[.)](?= )|:(?=//)|(?<=www)\.", re.I)
_MENTION = re.compile(r"(?<![^\W_])@(?=\w)")


def as_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_drawn, blocks)) + "\n"


def _drawn(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * block.level} {_plain(block.text)}"
        case Line():
            return {"strong": "**{}**", "warning": "> {}"}.get(block.tone, "{}").format(_plain(block.text))
        case Facts():
            return "\n".join(f"- **{_plain(name)}:** {_plain(value)}" for name, value in block.pairs)
        case Table():
            rule = " | ".join("---" if index < block.labels else "---:" for index in range(len(block.columns)))
            return "\n".join([_row(block.columns), f"| {rule} |", *map(_row, block.rows)])


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(map(_plain, cells))} |"


def _plain(text: str) -> str:
    escaped = html.escape(_MARKUP.sub(r"\\\g<0>", one_line(text).strip()), quote=False)
    # The word joiner keeps a pasted report from notifying whoever a model names.
    return _MENTION.sub("@&NoBreak;", escaped)
