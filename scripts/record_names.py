"""Adds today's public names to tests/promises/names.txt: `python scripts/record_names.py`. It never removes one."""

import inspect
import re
from pathlib import Path

import typer

import callwright
from callwright.cli.app import app
from callwright.strategies.strategy import Strategy

PAGE = Path(__file__).parents[1] / "docs" / "python.md"
RECORD = Path(__file__).parents[1] / "tests" / "promises" / "names.txt"


def flags():
    root = typer.main.get_command(app)
    for name, command in {"": root, **root.commands}.items():
        lead = f"callwright {name}".strip()
        yield lead
        for parameter in command.params:
            yield from (f"{lead} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts) if flag[0] == "-")


def python_names():
    """What the page on Python shows: any other member may change."""
    shown = set(re.findall(r"\w+", PAGE.read_text(encoding="utf-8")))
    for name in callwright.__all__:
        thing = getattr(callwright, name)
        yield f"callwright.{name}"
        if inspect.isfunction(thing):
            yield from (f"callwright.{name}({argument})" for argument in inspect.signature(thing).parameters)
        elif name in shown:
            members = {*vars(thing), *getattr(thing, "model_fields", ()), *getattr(thing, "__dataclass_fields__", ())}
            yield from (f"callwright.{name}.{member}" for member in members & shown)


def strategy_settings():
    schema = Strategy.model_json_schema()
    for layer, described in schema["properties"].items():
        for choice in described.get("anyOf", ()):
            settings = schema["$defs"].get(choice.get("$ref", "").rpartition("/")[2], {}).get("properties", ())
            yield from (f"strategy {layer} {setting}".strip() for setting in ("", *settings))


def names():
    return {*flags(), *python_names(), *strategy_settings()}


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    RECORD.write_text("\n".join(sorted(recorded() | names())) + "\n", encoding="utf-8")
