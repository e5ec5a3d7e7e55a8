import pytest
from support.project import command_line


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    (tmp_path / ".git").mkdir()  # Ends the search for callwright.toml.
    monkeypatch.chdir(tmp_path)
    return command_line(monkeypatch, capsys)
