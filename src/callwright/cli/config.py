"""`callwright.toml`: a project's defaults for the flags of every command."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import typer

from callwright.core.errors import InputError, did_you_mean

NAME = "callwright.toml"

OWN_MEANING = ("out", "format")
"""Flags that mean something else in each command, so that one value for all would do harm."""

Flags = Mapping[str, Any]
"""A command's parameters, by their keys in the file."""


def find_config(start: Path) -> Path | None:
    """In this folder or one above it, no further up than the repository's root."""
    for folder in (start, *start.parents):
        if (folder / NAME).is_file():
            return Path(os.path.relpath(folder / NAME, start))
        if (folder / ".git").exists():
            break
    return None


def apply_config(context: typer.Context, path: Path) -> None:
    """Makes the file's values the defaults of the command about to run, so that flags win."""
    commands = {name: _flags(command) for name, command in getattr(context.command, "commands", {}).items()}
    name = context.invoked_subcommand or ""
    flags = commands[name]
    values = _values_for(name, _read(path), commands, path)
    context.default_map = {name: {flags[k].name: _checked(context, path, k, v, flags[k]) for k, v in values.items()}}
    if values:
        print(f"Using {', '.join(values)} from {path}.", file=sys.stderr)


def _flags(command: Any) -> Flags:
    return {next((o[2:] for o in p.opts if o.startswith("--")), p.name).replace("_", "-"): p for p in command.params}


def _read(path: Path) -> dict[str, Any]:
    import tomllib

    from callwright.files import read_text

    try:
        return tomllib.loads(read_text(path))
    except (ValueError, RecursionError) as error:  # A number of thousands of digits is a plain ValueError.
        raise InputError(f"{path} is not valid TOML: {error}.") from None


def _values_for(command: str, data: Mapping[str, Any], commands: Mapping[str, Flags], path: Path) -> dict[str, Any]:
    """Checks the keys of the whole file. A command's own table wins over the top level."""
    tables = {name: table for name, table in data.items() if isinstance(table, dict)}
    shared = _known({k: v for k, v in data.items() if k not in tables}, set().union(*commands.values()), str(path))
    for key in OWN_MEANING:
        if key in shared:
            raise InputError(f"{path}: '{key}' means something else in each command. Put it in a table, such as [run].")
    for name, table in tables.items():
        if name not in commands:
            raise InputError(f"{path}: [{name}] is not a command.{did_you_mean(name, commands)}")
        tables[name] = _known(table, set(commands[name]), f"{path}, in [{name}]")
    return {key: value for key, value in shared.items() if key in commands[command]} | tables.get(command, {})


def _known(table: Mapping[str, Any], keys: set[str], place: str) -> dict[str, Any]:
    values = {}
    for written, value in table.items():
        key = written.replace("_", "-")
        if key not in keys:
            raise InputError(f"{place}: '{written}' is not a setting.{did_you_mean(key, keys)}")
        if key in values:
            raise InputError(f"{place}: '{key}' is given twice, with - and with _. Keep one.")
        values[key] = value
    return values


def _checked(context: typer.Context, path: Path, key: str, value: object, flag: Any) -> object:
    """The value as it would have been typed, so that it meets the same checks."""
    from callwright.files.locating import located

    items = value if isinstance(value, list) else [value]
    many = flag.multiple or flag.nargs == -1
    if any(isinstance(item, list | dict) for item in items) or (isinstance(value, list) and not many):
        raise InputError(f"{path}: '{key}' takes {'a value or a list of values' if many else 'a single value'}.")
    try:
        typed = [located(key, str(item), path.parent, _is_path(context, flag, str(item), many)) for item in items]
    except typer.BadParameter as error:
        raise InputError(f"{path}: {key} = {value!r}: {error.message}") from None
    return typed if many else typed[0]


def _is_path(context: typer.Context, flag: Any, value: str, many: bool) -> bool:
    converted = flag.process_value(context, [value] if many else value)
    return isinstance(converted[0] if many else converted, Path)
