import pytest
from support.project import command_line, serving
from support.server import MockServer


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()  # Ends the search for callwright.toml.
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(monkeypatch, capsys):
    return command_line(monkeypatch, capsys)


@pytest.fixture
def server():
    """Wrong about case 1 alone."""
    with MockServer(serving(wrong=[1])) as mock:
        yield mock
