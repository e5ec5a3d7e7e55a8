from pathlib import Path

import pytest

TOOLS = '''
import time
from pathlib import Path


def write(name: str, text: str = "") -> str:
    """Writes a file."""
    print("chatter")
    Path(name).write_text(text)
    return f"wrote {name}"


def read(name: str) -> str:
    """Reads a file."""
    return Path(name).read_text()


def hang() -> None:
    """Never returns."""
    time.sleep(600)


tools = [write, read, hang]
'''


@pytest.fixture(autouse=True)
def own_folder(own_folder):
    Path("agent_tools.py").write_text(TOOLS)
