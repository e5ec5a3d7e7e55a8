import asyncio
import shutil

import pytest
from support.replies import TOOLS_FILE
from typer.testing import CliRunner

from callwright.cli.app import app
from callwright.measure.loading import load_cases


@pytest.fixture
def draft(tmp_path, monkeypatch):
    """Runs the command in a folder that holds tools.json."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(TOOLS_FILE, "tools.json")
    return lambda *flags: CliRunner().invoke(app, ["--no-config", "draft", *flags], catch_exceptions=False)


@pytest.fixture
def load():
    return lambda path="cases.yaml": asyncio.run(load_cases([path]))
