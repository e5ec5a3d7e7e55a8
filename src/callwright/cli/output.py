"""Where a command writes a single file, and in which format."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from callwright.core.errors import InputError

OutFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Write here instead of to standard output.")]

_SUFFIXES = {
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xml": "junit",
    ".csv": "csv",
}
_STORED = {
    "a run": ("run.json", "trials.jsonl", "cases.jsonl", "catalogues.jsonl"),
    "a study's record": ("study.json",),
    "a tuning": ("tune.json",),
    "a sweep": ("sweep.json",),
    "a training": ("train.json", "modelfile"),
    "a model": ("config.json", "*config.json", "tokenizer*", "vocab.*", "merges.txt", "*.index.json", "*.jinja"),
    "an adapter": ("adapter_config.json",),
}
"""The file by which each kind of folder is known, and then its other parts."""
_NEVER_WRITTEN = (
    ".yaml",
    ".yml",
    ".toml",
    ".tsv",
    ".xlsx",
    ".xlsm",
    ".gz",
    ".safetensors",
    ".gguf",
    ".py",
    ".js",
    ".ts",
)
"""No report or log has these suffixes. They also cover inputs that a library or an MCP server reads for us."""


def format_for(format: str | None, out: Path | None) -> str:
    """The format that was asked for, or else the one that the file's suffix names, or else text."""
    return format or _SUFFIXES.get(out.suffix.lower() if out else "", "text")


def write(text: str, out: Path | None) -> None:
    """Always UTF-8, which is what the HTML and the XML declare, whatever the terminal's encoding."""
    from callwright.files import write_atomically

    if out is None:
        typer.echo(text.encode("utf-8"), nl=False)
        return
    check_output(out, "--out")
    write_atomically(out, text)
    print(f"Wrote {out}", file=sys.stderr)


def check_output(path: Path | None, flag: str) -> None:
    """Refuses a file that holds somebody's work. Call it once the inputs are read, and before any slow work."""
    from callwright.files.inputs import refuse_input

    if path is None:
        return
    if path.is_dir():
        raise InputError(f"{flag} {path} is a folder. Give the name of a file.")
    if file := next((parent for parent in path.parents if parent.is_file()), None):
        raise InputError(f"{flag} {path} cannot be written, because {file} is a file.")
    refuse_input(path, flag)
    target = path.resolve()
    for kind, (marker, *parts) in _STORED.items():
        if any(map(Path(target.name.lower()).match, (marker, *parts))) and target.with_name(marker).exists():
            raise InputError(f"{flag} {path} is part of {kind}, which it would destroy. Give {flag} another name.")
    if target.suffix.lower() in _NEVER_WRITTEN and target.is_file() and target.stat().st_size:
        raise InputError(f"{flag} {path} exists, and is not a file that {flag} wrote. Give {flag} another name.")
