"""A program written against a release keeps working."""

import runpy
from pathlib import Path

SCRIPT = runpy.run_path(Path(__file__).parents[2] / "scripts" / "record_names.py")


def test_no_released_name_is_gone():
    assert SCRIPT["recorded"]() - SCRIPT["names"]() == set()


def test_every_public_name_is_recorded():
    assert SCRIPT["names"]() - SCRIPT["recorded"]() == set(), "Run: make generated"
