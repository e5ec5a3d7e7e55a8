"""Draws blocks as text: fitted and coloured in a terminal, plain and unwrapped anywhere else."""

import io
import shutil
import sys
from collections.abc import Iterable
from typing import TextIO

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from callwright.measure.reports.blocks import Block, Facts, Heading, Line, Table
from callwright.measure.reports.words import clipped, one_line

_UNWRAPPED = 100_000
_LONGEST_CELL = 200
_BAR = 12
_TONES = {"plain": "", "strong": "bold", "quiet": "dim", "warning": "yellow"}


def print_blocks(blocks: Iterable[Block]) -> None:
    _draw(blocks, console_for(sys.stdout))


def as_text(blocks: Iterable[Block]) -> str:
    out = io.StringIO()
    _draw(blocks, console_for(out))
    return out.getvalue()


def console_for(stream: TextIO) -> Console:
    terminal = stream.isatty()
    width = shutil.get_terminal_size().columns if terminal else _UNWRAPPED
    return Console(file=stream, width=width, height=25, force_terminal=terminal, force_jupyter=False)


def _draw(blocks: Iterable[Block], console: Console) -> None:
    previous: Block | None = None
    for block in blocks:
        joined = isinstance(previous, Heading) or (isinstance(previous, Line) and isinstance(block, Line))
        if previous and (isinstance(block, Heading) or not joined):
            console.print()
        with console.capture() as capture:
            console.print(_drawn(block, console))
        console.file.write("".join(line.rstrip() + "\n" for line in capture.get().splitlines()))
        previous = block
    console.file.flush()


def _drawn(block: Block, console: Console) -> RenderableType:
    match block:
        case Heading():
            title = _cell(block.text, "bold" if block.level == 1 else "bold cyan")
            if console.is_terminal:
                return title
            return title + "\n" + ("=" if block.level == 1 else "-") * min(title.cell_len, 80)
        case Line():
            return Text(one_line(block.text), _TONES[block.tone])
        case Facts():
            grid = Grid.grid(padding=(0, 2))
            grid.add_column(style="dim", no_wrap=True)
            grid.add_column(overflow="fold")
            for name, value in block.pairs:
                grid.add_row(_cell(name), Text(one_line(value)))
            return grid
        case Table():
            return _table(block, console)


def _table(table: Table, console: Console) -> Grid:
    grid = Grid(box=box.SIMPLE_HEAD if console.is_terminal else None, show_edge=False, pad_edge=False)
    grid.border_style = "dim"
    grid.padding = (0, 1, 0, 0) if console.is_terminal else (0, 1)
    columns = [[_cell(text) for text in column] for column in zip(table.columns, *table.rows, strict=True)]
    widths = [max(cell.cell_len for cell in column) + 2 for column in columns]
    # Words give way first; figures fold only where they alone would crowd the words out.
    figures_fit = sum(widths[table.labels :]) + 8 * table.labels <= console.width
    for index, column in enumerate(columns):
        figure = index >= table.labels
        grid.add_column(
            column[0], justify="right" if figure else "left", no_wrap=figure and figures_fit, overflow="fold"
        )
    if table.bars and console.is_terminal and not console.options.ascii_only and sum(widths) + _BAR <= console.width:
        grid.add_column()
        columns.append([Text(), *map(_bar, table.bars)])
    for row in zip(*(column[1:] for column in columns), strict=True):
        grid.add_row(*row)
    return grid


def _cell(text: str, style: str = "") -> Text:
    return Text(one_line(clipped(text, _LONGEST_CELL)), style)


def _bar(share: float) -> Text:
    filled = round(share * _BAR)
    return Text.assemble(("━" * filled, "cyan"), ("·" * (_BAR - filled), "dim"))
