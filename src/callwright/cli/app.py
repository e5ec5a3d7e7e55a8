"""Gathers the commands, and turns errors into messages and exit statuses."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from callwright.cli.agent import agent
from callwright.cli.compare import compare
from callwright.cli.config import apply_config, find_config
from callwright.cli.doctor import doctor
from callwright.cli.draft import draft
from callwright.cli.report import report
from callwright.cli.rescore import rescore
from callwright.cli.run import run
from callwright.cli.schema import schema
from callwright.cli.serve import serve
from callwright.cli.show import show
from callwright.cli.signals import stopping_cleanly
from callwright.cli.streams import protect_streams
from callwright.cli.study import study
from callwright.cli.sweep import sweep
from callwright.cli.tools import tools
from callwright.cli.train import train
from callwright.cli.tune import tune
from callwright.cli.why import why
from callwright.core.errors import CallwrightError

app = typer.Typer(
    help="Measure how well a language model calls your tools, and find out why it fails.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(run)
app.command()(show)
app.command()(why)
app.command()(report)
app.command()(compare)
app.command()(draft)
app.command()(tune)
app.command()(train)
app.command()(serve)
app.command()(agent)
app.command()(study)
app.command()(sweep)
app.command()(rescore)
app.command()(doctor)
app.command()(tools)
app.command()(schema)


def _print_version(wanted: bool) -> None:
    if wanted:
        from callwright import __version__

        print(f"callwright {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    context: typer.Context,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Defaults for flags. By default, the nearest callwright.toml.")
    ] = None,
    no_config: Annotated[bool, typer.Option("--no-config", help="Read no callwright.toml.")] = False,
    version: Annotated[
        bool, typer.Option("--version", is_eager=True, callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    if not no_config and (path := config or find_config(Path.cwd())):
        apply_config(context, path)


def main() -> None:
    from callwright.files.inputs import recording_inputs

    protect_streams()
    try:
        with stopping_cleanly(), recording_inputs():
            app(prog_name="callwright")
    except (CallwrightError, OSError) as error:
        from callwright.measure.reports.words import visible  # A message can quote a server or a file.

        print(f"callwright: {visible(str(error))}", file=sys.stderr)
        sys.exit(getattr(error, "exit_status", CallwrightError.exit_status))
