import pytest


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr("callwright.models.backends.endpoint.backoff", lambda attempt: 0)
