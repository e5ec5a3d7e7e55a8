"""The cells of an XLSX workbook, as the text that a person sees in them."""

import io
import re
import warnings
import zipfile
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

import openpyxl

from callwright.core.errors import InputError
from callwright.core.limits import MAX_VALUES, MAX_WORKBOOK_BYTES, MEGABYTE
from callwright.files.text import read_bytes

Sheet = list[tuple[str, list[str]]]


def read_sheets(path: Path) -> list[Sheet]:
    """For each visible sheet, the place and the cells of every row that holds something."""
    content = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # zipfile reads no more of a member than the size it declares.
            if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
                raise InputError(f"{path}: the workbook unzips past the limit of {MAX_WORKBOOK_BYTES // MEGABYTE} MB.")
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that it drops.
            return _sheets(path, content)
    except InputError:
        raise
    except Exception:  # A damaged workbook can make openpyxl raise nearly anything.
        raise InputError(
            f"{path}: this is not a workbook that can be read: it is damaged, has a password, or is another kind "
            "of file. Save it again as .xlsx or as CSV."
        ) from None


def _sheets(path: Path, content: bytes) -> list[Sheet]:
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    sheets = []
    seen = 0
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()  # type: ignore[attr-defined]  # Many programs state them wrongly.
        rows: Sheet = []
        for number, row in enumerate(sheet.iter_rows(), 1):
            seen += len(row) + 1
            if seen > MAX_VALUES:
                raise InputError(f"{path}: the workbook has more than the limit of {MAX_VALUES:,} cells. Split it.")
            if any(cells := [_text(cell) for cell in row]):
                rows.append((f"sheet '{sheet.title}', row {number}", cells))
        sheets.append(rows)
    return sheets


def _text(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return (value or "").replace("_x000D_", "").replace("\r\n", "\n")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, int | float) and (digits := re.fullmatch(r"(0+)(\.(0+))?", cell.number_format)):
        return f"{value:0{len(digits[0])}.{len(digits[3] or '')}f}"
    return f"{value:.15g}" if isinstance(value, float) else str(value)
