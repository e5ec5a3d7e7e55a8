import pytest


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr("callwright.backends.endpoint.backoff", lambda attempt: 0)
