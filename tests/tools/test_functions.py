import asyncio
import sys
from dataclasses import dataclass
from datetime import date
from typing import Literal

import pytest

from callwright.core.errors import InputError
from callwright.core.messages import ToolCall
from callwright.core.schemas import schema_violations
from callwright.core.tools import ToolResult
from callwright.tools import load_catalogue, python_toolbox

MODULE = """
print("loading")
def add(a: int, b: int = 1): raise SystemExit("never run")
class Notes:
    def read(self, name: str): ...
    def _private(self): ...
LIST, MAPPING, NOTES, PLAIN, NUMBER = [add], {"math.add": add}, Notes(), [{"name": "plain"}], 3
"""


@dataclass
class Guest:
    name: str


def book(day: date, /, guests: list[Guest], title: Literal["lunch", "tea"] | None = None, **rest):
    """Book a table.

    Args:
        day: When to
            come.
        guests (list): Who comes.
    """
    return {"weekday": day.weekday(), "first": guests[0].name, "day": day}


async def echo(schema: str):
    """Say it again.

    :param schema: What to say.
    """
    return schema


def test_signatures_become_schemas():
    tools = python_toolbox([book, echo]).tools
    properties = tools["book"].parameters["properties"]
    assert (tools["book"].description, tools["book"].parameters["required"]) == ("Book a table.", ["day", "guests"])
    assert properties["day"] == {"type": "string", "format": "date", "description": "When to come."}
    assert properties["title"]["anyOf"][0]["enum"] == ["lunch", "tea"]
    assert schema_violations(tools["book"], {"day": "x", "guests": [{}]}) == ["guests.0: 'name' is a required property"]
    assert tools["echo"].parameters["properties"] == {"schema": {"type": "string", "description": "What to say."}}


def test_calls_get_python_values_and_failures_are_results():
    def call(name, **arguments):
        return asyncio.run(python_toolbox([book, echo]).call(ToolCall(name, arguments)))

    booked = {"weekday": 1, "first": "Ada", "day": "2031-03-04"}
    assert call("book", day="2031-03-04", guests=[{"name": "Ada"}]) == ToolResult(booked)
    assert call("echo", schema="hi") == ToolResult("hi")
    assert call("book", day="2031-03-04", guests=[]) == ToolResult("IndexError: list index out of range", failed=True)
    assert call("echo", shema="hi").value.endswith("Did you mean 'schema'?")
    assert call("ecko") == ToolResult("There is no tool 'ecko'. Did you mean 'echo'?", failed=True)


def test_a_type_without_a_schema_is_refused():
    def odd(loop: asyncio.Event): ...

    with pytest.raises(InputError, match="the parameters of 'odd' have no JSON Schema"):
        python_toolbox([odd])


@pytest.fixture
def names(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "own_tools.py").write_text(MODULE)
    (tmp_path / "broken_tools.py").write_text("1 / 0")
    yield lambda *sources: asyncio.run(load_catalogue(sources, tmp_path)).names
    sys.modules.pop("own_tools", None)


def test_what_a_source_may_name(names, capsys):
    sources = [f"py:own_tools:{name}" for name in ("LIST", "MAPPING", "NOTES", "PLAIN")]
    assert names(*sources) == ["add", "math.add", "read", "plain"]
    assert names("py:own_tools.py:add") == ["add"]
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("py:own_tools", "py:module:attribute"),
        ("py:own_tools:LSIT", "Did you mean 'LIST'"),
        ("py:own_tools:NUMBER", "name a function"),
        ("py:broken_tools:x", "ZeroDivisionError"),
        ("py:absent_tools:x", "No module named"),
    ],
)
def test_bad_sources(names, source, message):
    with pytest.raises(InputError, match=message):
        names(source)
