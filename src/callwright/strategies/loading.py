"""A strategy from its name, or from a file."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from callwright.core.errors import InputError, did_you_mean
from callwright.files.data import read_document
from callwright.files.faults import Fault, fault_from
from callwright.files.scalars import settled
from callwright.strategies.migration import FORMAT
from callwright.strategies.presets import PRESETS
from callwright.strategies.strategy import LAYERS, Strategy

FILE_NAME = "strategy.yaml"


def load_strategy(name_or_file: str | Path) -> Strategy:
    """`none`, `safe`, `small`, `auto`, names joined by `+` or commas, a file, or the folder that `tune` wrote."""
    given = str(name_or_file).strip()
    names = [name.strip() for name in re.split(r"[+,]", given)]
    known = [*PRESETS, "auto", *LAYERS]
    if all(name in known for name in names):
        try:
            return Strategy.named(names)
        except ValidationError as error:
            raise InputError(fault_from(error, Strategy).problem) from None
    with suppress(OSError, RuntimeError):  # An overlong name, or the home of an unknown user.
        path = Path(given).expanduser()
        if given and (path.exists() or path.suffix or len(path.parts) > 1):
            return _read(path / FILE_NAME if path.is_dir() else path)
    unknown = next(name for name in names if name not in known)
    raise InputError(
        f"There is no strategy '{unknown}'.{did_you_mean(unknown, known)} "
        f"Give one of {', '.join(known)}, several joined by +, or a strategy file."
    )


def stored_strategy(data: object) -> Strategy:
    """From what `Strategy.describe` gave. A file that it names may be gone or changed since."""
    try:
        return Strategy.model_validate(data)
    except ValidationError as error:
        raise InputError(fault_from(error, Strategy).problem) from None


def _read(path: Path) -> Strategy:
    document = read_document(path)
    data = settled(document.data)
    if not isinstance(data, dict):
        raise InputError(f"{path}: a strategy file is a mapping, such as 'retrieve: {{top_k: 8}}'.")
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InputError(f"{document.place(['format'])}: format {data['format']} is newer. Upgrade Callwright.")
    try:
        return strategy_from({"name": path.stem, **data}, path.parent)
    except Fault as fault:
        raise InputError(fault.message(document)) from None


def strategy_from(data: dict[str, Any], folder: Path) -> Strategy:
    """From what a strategy file holds. Raises Fault."""
    # `repair:` with nothing after it asks for the defaults.
    data = {key: {} if key in LAYERS and (value is None or value is True) else value for key, value in data.items()}
    data = {key: value for key, value in data.items() if not (key in LAYERS and value is False)}
    try:
        return Strategy.model_validate(data, context={"folder": folder})
    except ValidationError as error:
        raise fault_from(error, Strategy) from None
