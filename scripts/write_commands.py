"""Writes docs/commands.md from the commands' own help: `python scripts/write_commands.py`."""

import io
from contextlib import redirect_stdout
from pathlib import Path

import typer

from callwright.cli.app import app

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
OPENING = """# Commands

The output of `--help`. To refresh this page, run `make generated`.
Any flag can also be set in [`callwright.toml`](measure.md#project-settings).
"""


def section(*words):
    with redirect_stdout(io.StringIO()) as output:
        app(["--no-config", *words, "--help"], prog_name="callwright", standalone_mode=False, terminal_width=118)
    return f"\n## {' '.join(['callwright', *words])}\n\n```text\n{output.getvalue().rstrip()}\n```\n"


def page():
    return OPENING + section() + "".join(section(name) for name in typer.main.get_command(app).commands)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
