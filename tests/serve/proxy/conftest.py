import pytest
from support.proxy import proxied
from support.server import MockServer


@pytest.fixture(autouse=True)
def own_folder(own_folder, monkeypatch):
    monkeypatch.delenv("CALLWRIGHT_API_KEY", raising=False)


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
