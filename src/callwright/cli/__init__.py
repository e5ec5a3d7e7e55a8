"""The command line: one thin module a command. Each imports its work late, so that `--help` starts fast."""

from callwright.cli.app import main

__all__ = ["main"]
