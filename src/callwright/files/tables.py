"""CSV, TSV and XLSX tables: finding the header among titles and empty rows, whatever the separator."""

import csv
import io
import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from callwright.core.errors import InputError, did_you_mean
from callwright.core.limits import MAX_FILE_BYTES
from callwright.files.text import read_values

_log = logging.getLogger(__name__)

_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", *_WORKBOOKS, *_OTHER_WORKBOOKS)
_HEADER_WITHIN = 200
_FORMULA_FAULT = re.compile(r"#(REF!|N/A|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|UNCALCULATED!)")

Cells = tuple[str, list[str]]
"""A row's place, such as 'line 4', and its cells."""


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    cells: dict[str, str]
    """The cells that hold something, by column."""


@dataclass(frozen=True, slots=True)
class Columns:
    required: Sequence[str]
    optional: Sequence[str] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Other headings for a column, without spaces and in lower case."""
    vital: Mapping[str, str] = field(default_factory=dict)
    """Words that show a heading to mean a column that changes verdicts. It is refused if it is not used."""

    @property
    def all(self) -> list[str]:
        return [*self.required, *self.optional]

    def found_in(self, cells: Iterable[str]) -> int:
        return len(set(self.required).intersection(map(_heading, cells)))


def read_table(path: Path, columns: Columns) -> list[Row]:
    """The rows under the header, of every sheet that has one. Other columns and sheets are named and left out."""
    if path.suffix.lower() in _OTHER_WORKBOOKS:
        raise InputError(f"{path}: {path.suffix} workbooks cannot be read. Save it as .xlsx or as CSV.")
    in_workbook = path.suffix.lower() in _WORKBOOKS
    if in_workbook:
        from callwright.files.workbooks import read_sheets

        sheets = read_sheets(path)
    else:
        sheets = [_text_rows(path, columns)]
    tables = [(rows, start) for rows in sheets if (start := _header_index(rows, columns)) is not None]
    if not tables:
        raise _no_header(path, [row for rows in sheets for row in rows[:_HEADER_WITHIN]], columns)
    for rows in sheets:
        if rows and not any(rows is used for used, _ in tables):
            sheet, needed = rows[0][0].rpartition(", row")[0], " and ".join(columns.required)
            _log.warning("%s: ignoring %s, which has no header row with %s.", path, sheet, needed)
    return [row for rows, start in tables for row in _body(path, rows[start:], columns, in_workbook)]


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]+", "", cell).casefold() if len(cell) < 100 else ""


def _header_index(rows: list[Cells], columns: Columns) -> int | None:
    found = (columns.found_in(cells) == len(columns.required) for _, cells in rows[:_HEADER_WITHIN])
    return next((index for index, is_header in enumerate(found) if is_header), None)


def _no_header(path: Path, rows: list[Cells], columns: Columns) -> InputError:
    if not rows:
        return InputError(f"{path}: the table is empty.")
    place, cells = max(rows, key=lambda row: columns.found_in(row[1]))
    missing = next(name for name in columns.required if name not in map(_heading, cells))
    near = [cell.strip() for cell in cells if len(cell) < 30 and did_you_mean(_heading(cell), [missing])]
    hint = f" Did you mean '{missing}' for '{near[0]}'?" if near else ""
    return InputError(
        f"{path}, {place}: there is no column '{missing}'.{hint} A table needs a header row with "
        f"{' and '.join(columns.required)}, and may have {', '.join(columns.optional)}."
    )


def _body(path: Path, rows: list[Cells], columns: Columns, in_workbook: bool) -> Iterator[Row]:
    header_place, header = rows[0]
    indexes = _indexes(f"{path}, {header_place}", header, columns)
    headings = {name: _heading(header[index]) for name, index in indexes.items()}
    unheaded = {
        at
        for _, cells in rows[1:]
        for at, cell in enumerate(cells)
        if cell.strip() and not "".join(header[at : at + 1]).strip()
    }
    for at in sorted(unheaded):
        if in_workbook or at < len(header):
            _log.warning("%s, %s: ignoring column %d, which has no heading.", path, header_place, at + 1)
    for place, cells in rows[1:]:
        if not in_workbook and any(cell.strip() for cell in cells[len(header) :]):
            raise InputError(
                f"{path}, {place}: this row has {len(cells)} cells, but the header has {len(header)}. "
                "Put double quotes around a cell that holds the separator, and double any quotes within it."
            )
        named = {name: text for name, index in indexes.items() if index < len(cells) and (text := cells[index].strip())}
        for name, text in named.items():
            if _FORMULA_FAULT.fullmatch(text):
                raise InputError(
                    f"{path}, {place}, {name}: the cell's formula has no value ({text}). "
                    "Correct it in a spreadsheet program, and save the file again."
                )
        if named and {name: _heading(text) for name, text in named.items()} != headings:
            yield Row(place, named)


def _indexes(where: str, header: list[str], columns: Columns) -> dict[str, int]:
    indexes: dict[str, int] = {}
    for index, heading in enumerate(map(_heading, header)):
        if (name := columns.aliases.get(heading, heading)) in indexes:
            raise InputError(
                f"{where}: the column '{name}' is repeated, as '{header[index].strip()}'. Remove or rename one."
            )
        if name in columns.all:
            indexes[name] = index
    absent = [name for name in columns.optional if name not in indexes]
    for cell in (cell.strip() for index, cell in enumerate(header) if cell.strip() and index not in indexes.values()):
        for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", cell[:100]):
            vital = get_close_matches(word.casefold(), columns.vital, n=1, cutoff=0.85)
            if vital and (meant := columns.vital[vital[0]]) in absent:
                raise InputError(
                    f"{where}: the column '{cell}' would be ignored. "
                    f"Head it '{meant}' to use it, or 'notes' to leave it out."
                )
        near = get_close_matches(_heading(cell), absent, n=1, cutoff=0.6)
        _log.warning("%s: ignoring the column %r.%s", where, cell, f" Did you mean '{near[0]}'?" if near else "")
    return indexes


def _text_rows(path: Path, columns: Columns) -> list[Cells]:
    text = read_values(path)
    declared = re.match(r'\s*"?sep=(.)"?[^\w\n]*\n', text, re.IGNORECASE)
    separators = declared[1] if declared and declared[1] != '"' else ",;\t|"
    csv.field_size_limit(MAX_FILE_BYTES)
    # csv.Sniffer is misled by a title and by JSON in cells. So the header is looked for line by line, under each
    # separator, and quotes count only from there on.
    lines = list(islice(io.StringIO(text), _HEADER_WITHIN))
    tries = ((index, separator) for index in range(len(lines)) for separator in separators)
    start, separator = max(tries, key=lambda t: columns.found_in(lines[t[0]].split(t[1])), default=(0, ","))
    if sum(line.count('"') for line in lines[start : start + 1]) % 2:
        start = 0  # A heading with a line break in it.
    reader = csv.reader(islice(io.StringIO(text), start, None), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Cells] = []
    line = start + 1
    try:
        for cells in reader:
            if any(cells):
                rows.append((f"line {line}", cells))
            line = start + reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"{path}, line {line}: a cell opens with a double quote, but does not end with one. "
            'Put quotes around the whole cell, and double ("") those within it.'
        ) from None
    return rows
