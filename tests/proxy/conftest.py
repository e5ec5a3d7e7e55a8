import pytest
from support.project import command_line
from support.proxy import proxied
from support.server import MockServer


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()  # Ends the search for callwright.toml.
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CALLWRIGHT_API_KEY", raising=False)


@pytest.fixture
def cli(monkeypatch, capsys):
    return command_line(monkeypatch, capsys)


@pytest.fixture(scope="module")
def _pair():
    with MockServer(["unset"]) as server, proxied(server.spec()) as client:
        yield server, client


@pytest.fixture
def upstream(_pair):
    """A test sets its `script`."""
    _pair[0].script = ["Hello."]
    _pair[0].requests.clear()
    return _pair[0]


@pytest.fixture
def client(_pair, upstream):
    return _pair[1]
