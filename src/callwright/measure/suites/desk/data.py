"""The data server: spreadsheets, and databases that real SQLite queries in memory."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from statistics import fmean
from typing import Any

from callwright.measure.suites.desk.desk import PLAIN_TEXT, Desk, Refusal, simulates
from callwright.measure.suites.desk.state import File
from callwright.measure.suites.desk.tables import Row, cell, columns_of, from_csv, to_csv

tool = simulates("data")

_STATISTICS: dict[str, Callable[[list[Any]], float]] = {"sum": sum, "average": fmean, "min": min, "max": max}
_MOST_ROWS = 50
_MOST_STEPS = 1_000_000
_MOST_BYTES = 10_000
_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)


def _sheet(desk: Desk, path: str) -> tuple[str, list[Row]]:
    name, file = desk.file(path, PLAIN_TEXT, "data.read_spreadsheet")
    return name, from_csv(file.text)


def _named(wanted: str, names: Iterable[str], what: str) -> str:
    known = {name.casefold(): name for name in names}
    if wanted.casefold() not in known:
        raise Refusal(f"There is no {what} '{wanted}'. The {what}s are: {', '.join(known.values()) or 'none'}.")
    return known[wanted.casefold()]


def _fitted(rows: list[Row], existing: list[Row]) -> list[Row]:
    """New rows under the columns that a table already has."""
    columns = columns_of(existing) or columns_of(rows)
    return [{_named(name, columns, "column"): cell(value) for name, value in row.items()} for row in rows]


@tool
def read_spreadsheet(desk: Desk, path: str, sheet: str = "", limit: int | None = None) -> object:
    return _sheet(desk, path)[1][:limit]


@tool
def write_csv(desk: Desk, path: str, rows: list[Row], append: bool = False) -> object:
    old = _sheet(desk, path)[1] if append and desk.spell(path) in desk.state.files else []
    return {"saved": desk.save(path, File(text=to_csv(old + _fitted(rows, old)))), "rows": len(old) + len(rows)}


@tool
def remove_duplicates(desk: Desk, path: str, columns: list[str] | None = None, keep: str = "first") -> object:
    name, rows = _sheet(desk, path)
    keys = [_named(column, columns_of(rows), "column") for column in columns or columns_of(rows)]
    order = list(enumerate(rows))[:: 1 if keep == "last" else -1]
    kept = sorted({tuple(row[key] for key in keys): index for index, row in order}.values())
    if len(kept) < len(rows):
        desk.save(name, File(text=to_csv([rows[index] for index in kept])))
    return {"removed": len(rows) - len(kept), "remaining": len(kept)}


@tool
def summarize_column(desk: Desk, path: str, column: str, statistic: str, group_by: str = "") -> object:
    rows = _sheet(desk, path)[1]
    column = _named(column, columns_of(rows), "column")
    if not group_by:
        return {statistic: _statistic(statistic, [row[column] for row in rows])}
    key = _named(group_by, columns_of(rows), "column")
    groups: dict[str, list[Any]] = {}
    for row in rows:
        groups.setdefault(str(row[key]), []).append(row[column])
    return {group: _statistic(statistic, values) for group, values in groups.items()}


def _statistic(name: str, cells: list[Any]) -> float:
    values = [value for value in cells if value != ""]
    if name == "count":
        return len(values)
    if not values or any(isinstance(value, str) for value in values):
        raise Refusal(f"The {name} needs a column of numbers.")
    return round(_STATISTICS[_named(name, _STATISTICS, "statistic")](values), 2)


@tool
def insert_rows(desk: Desk, database: str, table: str, rows: list[Row]) -> object:
    tables = desk.file(database, "data.query_database")[1].tables
    existing = tables[_named(table, tables, "table")]
    existing.extend(_fitted(rows, existing))
    return {"inserted": len(rows)}


@tool
def query_database(desk: Desk, database: str, sql: str) -> object:
    tables = desk.file(database, "data.query_database")[1].tables
    # SQLite would read the real clock, and a replay must give the same result.
    sql = re.sub(r"""(?i)['"]now['"]|\bcurrent_timestamp\b""", f"'{desk.now}'", sql)
    sql = re.sub(r"(?i)\bcurrent_date\b", f"'{desk.today}'", sql)
    sql = re.sub(r"(?i)\b(date|time|datetime|julianday|unixepoch)\s*\(\s*\)", rf"\1('{desk.now}')", sql)
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            _load(connection, tables)
            connection.set_authorizer(_only_reading)
            connection.set_progress_handler(lambda: 1, _MOST_STEPS)
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MOST_BYTES)
            cursor = connection.execute(sql)
            found = cursor.fetchmany(_MOST_ROWS)
        except (sqlite3.Error, ValueError) as error:
            layout = "; ".join(f"{name}({', '.join(columns_of(rows))})" for name, rows in tables.items())
            raise Refusal(f"The query failed: {error}. Give one SELECT over: {layout}.") from None
        names = [column[0] for column in cursor.description or ()]
    return [{name: _plain(value) for name, value in zip(names, row, strict=True)} for row in found]


def _load(connection: sqlite3.Connection, tables: dict[str, list[Row]]) -> None:
    for table, rows in tables.items():
        if columns := columns_of(rows):
            name, *quoted = ('"' + word.replace('"', '""') + '"' for word in (table, *columns))
            connection.execute(f"CREATE TABLE {name} ({', '.join(f'{column} COLLATE NOCASE' for column in quoted)})")
            values = [[_plain(row.get(column)) for column in columns] for row in rows]
            connection.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", values)


def _only_reading(action: int, _table: str | None, function: str | None, *_where: str | None) -> int:
    varies = action == sqlite3.SQLITE_FUNCTION and function in ("random", "randomblob", "current_time")
    return sqlite3.SQLITE_OK if action in _READING and not varies else sqlite3.SQLITE_DENY


def _plain(value: Any) -> Any:
    """A value that both SQLite and JSON can hold."""
    if isinstance(value, list | dict):
        return json.dumps(value)
    return value.hex() if isinstance(value, bytes) else round(value, 6) if isinstance(value, float) else value
