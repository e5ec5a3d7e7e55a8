import pytest
from support.project import serving
from support.server import MockServer


@pytest.fixture(autouse=True)
def own_folder(own_folder):
    """Every test here works in a folder of its own."""


@pytest.fixture
def server():
    """Wrong about case 1 alone."""
    with MockServer(serving(wrong=[1])) as mock:
        yield mock
