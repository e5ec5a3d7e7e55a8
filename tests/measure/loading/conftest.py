import asyncio

import pytest

from callwright.measure.loading import load_cases
from callwright.tools import read_tools

PARAMETERS = {
    "type": "object",
    "properties": {
        "text": {"type": "string"},
        "number": {"type": "number"},
        "flag": {"type": "boolean"},
        "loose": {},
        "maybe": {"anyOf": [{"type": "string"}, {"type": "null"}]},
        "choice": {"enum": ["1.10", 2]},
        "rows": {"type": "array", "items": {"$ref": "#/$defs/Row"}},
    },
    "$defs": {"Row": {"type": "object", "properties": {"zip": {"type": "string"}, "price": {"type": "number"}}}},
}


@pytest.fixture
def tools():
    return read_tools([{"name": "files.move", "parameters": PARAMETERS}, {"name": "task.create"}], "tools")


@pytest.fixture
def load(tmp_path, tools):
    """Writes a file, unless it is there already, and gives its cases."""

    def load(name, content=None):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return [ready.case for ready in asyncio.run(load_cases([str(tmp_path / name)], tools))]

    return load
