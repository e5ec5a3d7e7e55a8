import pytest
from support.project import command_line, write_cases


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()  # Ends the search for callwright.toml.
    monkeypatch.chdir(tmp_path)
    write_cases(4)


@pytest.fixture
def cli(monkeypatch, capsys):
    return command_line(monkeypatch, capsys)
