import pytest
from support.project import write_cases


@pytest.fixture(autouse=True)
def own_folder(own_folder):
    write_cases(4)
