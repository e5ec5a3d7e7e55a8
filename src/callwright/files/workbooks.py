"""The cells of an XLSX workbook, as the text that a person sees in them."""

import io
import logging
import re
import unicodedata
import warnings
import zipfile
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string

from callwright.core.errors import InputError
from callwright.core.limits import MAX_VALUES, MAX_WORKBOOK_BYTES, MEGABYTE
from callwright.files.text import read_bytes

_log = logging.getLogger(__name__)

Sheet = list[tuple[str, list[str]]]
Grid = dict[int, list[str]]
"""The cells of each row that holds something, by its number."""

_UNCALCULATED = re.compile(r'<c r="([A-Z]{1,2})(\d+)"[^<>]*><f[^<>]*>(?:[^<]*</f>)?(?:<v ?/>|<v></v>)?</c>')
_CELL_TAGS = ("<c ", "<c>", "<c/")
_MERGED_DOWN = re.compile(r'<mergeCell ref="([A-Z]{1,2})(\d+):\1(\d+)"')


def read_sheets(path: Path) -> list[Sheet]:
    """For each visible sheet, the place and the cells of every row that holds something."""
    content = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # zipfile reads no more of a member than the size it declares.
            if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise InputError(f"{path}: the workbook unzips past the limit of {MAX_WORKBOOK_BYTES // MEGABYTE} MB.")
            with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that it drops.
                return _sheets(path, content, archive)
    except InputError:
        raise
    except Exception:  # A damaged workbook can make openpyxl raise nearly anything.
        raise InputError(
            f"{path}: this is not a workbook that can be read: it is damaged, has a password, or is another kind "
            "of file. Save it again as .xlsx or as CSV."
        ) from None


@dataclass(slots=True)
class _Size:
    path: Path
    cells: int = 0
    characters: int = 0
    """Counted apart from the bytes, since any number of cells can share one long text."""

    def check(self, more_cells: int = 0) -> None:
        if self.cells + more_cells > MAX_VALUES:
            raise InputError(f"{self.path}: the workbook has more than the limit of {MAX_VALUES:,} cells. Split it.")
        if self.characters > MAX_WORKBOOK_BYTES:
            megabytes = MAX_WORKBOOK_BYTES // MEGABYTE
            raise InputError(f"{self.path}: the cells hold more than the limit of {megabytes} MB of text. Split it.")


def _sheets(path: Path, content: bytes, archive: zipfile.ZipFile) -> list[Sheet]:
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    visible: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for hidden in (sheet for sheet in book.worksheets if sheet not in visible):
        _log.warning("%s: ignoring sheet '%s', which is hidden.", path, hidden.title)
    sheets = []
    size = _Size(path)
    for sheet in visible:
        xml = archive.read(sheet._worksheet_path).decode(errors="replace")
        size.check(sum(map(xml.count, _CELL_TAGS)))  # At once: reading that many cells would take minutes.
        sheet.reset_dimensions()  # Many programs state them wrongly.
        grid: Grid = {}
        for number, row in enumerate(sheet.iter_rows(), 1):
            size.cells += max(len(row), 4)
            size.characters += sum(len(cell.value) for cell in row if isinstance(cell.value, str))
            size.check()
            if any(cells := [_text(cell) for cell in row]):
                grid[number] = cells
        # The read-only mode, which alone has a bounded cost, tells nothing of formulas or of merged cells.
        _mark_uncalculated(grid, xml)
        _fill_merged(grid, xml, size)
        sheets.append([(f"sheet '{sheet.title}', row {number}", grid[number]) for number in sorted(grid)])
    return sheets


def _mark_uncalculated(grid: Grid, xml: str) -> None:
    """A formula that a script wrote has no value until a spreadsheet program saves it. It must not read as empty."""
    for found in _UNCALCULATED.finditer(xml):
        if 't="str"' not in found[0]:  # That one was calculated, and gave empty text.
            _put(grid.setdefault(int(found[2]), []), found[1], "#UNCALCULATED!")


def _fill_merged(grid: Grid, xml: str, size: _Size) -> None:
    """A cell that is merged down its column, such as a category, belongs to each row beside it."""
    room = MAX_VALUES
    for column, first, last in _MERGED_DOWN.findall(xml):
        text = "".join(grid.get(int(first), [])[column_index_from_string(column) - 1 :][:1])
        below = range(int(first) + 1, int(last) + 1)[:room]
        room -= len(below)
        for number in filter(grid.__contains__, below):
            _put(grid[number], column, text)
            size.characters += len(text)
    size.check()


def _put(cells: list[str], column: str, text: str) -> None:
    index = column_index_from_string(column) - 1
    cells += [""] * (index + 1 - len(cells))
    cells[index] = text


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value).replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, int | float) and (digits := re.fullmatch(r"(0+)(\.(0+))?", cell.number_format)):
        return f"{value:0{len(digits[0])}.{len(digits[3] or '')}f}"
    return f"{value:.15g}" if isinstance(value, float) else str(value)
