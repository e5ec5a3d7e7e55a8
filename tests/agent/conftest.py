from pathlib import Path

import pytest
from support.project import command_line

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
def own_folder(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()  # Ends the search for callwright.toml.
    monkeypatch.chdir(tmp_path)
    Path("agent_tools.py").write_text(TOOLS)


@pytest.fixture
def cli(monkeypatch, capsys):
    return command_line(monkeypatch, capsys)
