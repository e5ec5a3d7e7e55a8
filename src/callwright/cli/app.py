"""Gathers the commands, and turns errors into messages and exit statuses."""

import sys

import typer

from callwright.core.errors import CallwrightError

app = typer.Typer(
    help="Measure how well a language model calls your tools, and find out why it fails.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def _root() -> None:
    pass


def main() -> None:
    try:
        app(prog_name="callwright")
    except CallwrightError as error:
        print(f"callwright: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
