"""A trial's temporary folder, with the commands and the tools that work in it."""

import asyncio
import contextlib
import hashlib
import os
import re
import shlex
import shutil
import signal
import sqlite3
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from callwright.core.errors import InputError
from callwright.core.limits import MCP_START_SECONDS
from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue, Toolbox, ToolResult
from callwright.measure.jobs.spec import Job
from callwright.tools import open_toolbox
from callwright.tools.masking import SECRET_NAME

SHOWN_FOLDER = "/trial-folder"
"""What the model sees in place of the folder's random path, so that a run can be repeated and resumed."""

CASE_FOLDER = "${caseFolder}"
COMMAND_SECONDS = 120.0

_GIT_LOCATIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
"""Inside a git hook, these would turn a job's commands on the user's own repository."""
_GIT_STATE = re.compile(r"(?:.*/)?\.git/(?!HEAD$|config$|packed-refs$|refs/|hooks/)")
"""The rest of a repository's files change when it is only read, or follow from these."""


@dataclass(frozen=True, slots=True)
class CommandResult:
    status: int | None
    """None where it ran out of time."""
    output: str
    errors: str

    @property
    def failure(self) -> str:
        if self.status is None:
            return f"did not finish within {COMMAND_SECONDS:g} s"
        said = (self.errors or self.output)[-300:]
        return f"exited with status {self.status}{': ' * bool(said)}{said}" if self.status else ""


class Workspace:
    def __init__(self, job: Job, folder: Path, case_folder: Path) -> None:
        self.job = job
        self.folder = folder
        self.case_folder = case_folder

    async def fill(self) -> None:
        job = self.job
        try:
            if job.copy_from:
                # Links are copied as their targets, so that no write reaches the originals through one.
                shutil.copytree(self.case_folder / job.copy_from, self.folder, dirs_exist_ok=True)
            for name in (*job.files, *job.databases):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            for name, text in job.files.items():
                (self.folder / name).write_bytes(text.encode())
        except OSError as error:
            raise InputError(f"cannot make the starting files: {self.hide(str(error))}.") from None
        for name, script in job.databases.items():
            try:
                with contextlib.closing(sqlite3.connect(self.folder / name)) as database:
                    database.executescript(script)
            except sqlite3.Error as error:
                raise InputError(f"the script for {name} failed: {error}.") from None
        for command in job.setup:
            if failure := (await self.run(command)).failure:
                raise InputError(f"the setup command '{command}' {failure}")

    async def run(self, command: str) -> CommandResult:
        inherited = {k: v for k, v in os.environ.items() if k not in _GIT_LOCATIONS and not SECRET_NAME.search(k)}
        environment = inherited | {"PATH": _search_path(), "caseFolder": str(self.case_folder)} | self.job.env
        # Files, since a child left in the background would hold a pipe open.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            process = await asyncio.create_subprocess_shell(
                command,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                cwd=self.folder,
                env=environment,
                start_new_session=True,
            )
            try:
                status = await asyncio.wait_for(process.wait(), COMMAND_SECONDS)
            except TimeoutError:
                status = None
            finally:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    process.kill() if sys.platform == "win32" else os.killpg(process.pid, signal.SIGKILL)
                await process.wait()
            output.seek(0)
            errors.seek(0)
            return CommandResult(status, self.as_text(output.read()), self.as_text(errors.read()))

    def snapshot(self, within: str = "") -> dict[str, str]:
        """Every file, link and folder, with a digest of its content."""
        top = self.folder / within
        found = [*([top] if within and os.path.lexists(top) else []), *top.rglob("*")]
        paths = {path.relative_to(self.folder).as_posix(): path for path in found}
        return {name: self._digest(path) for name, path in paths.items() if not _GIT_STATE.match(name)}

    def _digest(self, path: Path) -> str:
        try:
            if path.is_symlink():
                return f"link to {path.readlink()}"
            if not path.is_file():
                return "folder"
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError:
            return "unreadable"

    def as_text(self, content: bytes) -> str:
        text: str = self.hide(content.decode("utf-8-sig", "replace").replace("\r\n", "\n").strip())
        return text

    def hide(self, value: Any) -> Any:
        return _map_text(value, lambda text: text.replace(str(self.folder), SHOWN_FOLDER))

    def reveal(self, value: Any) -> Any:
        return _map_text(value, lambda text: text.replace(SHOWN_FOLDER, str(self.folder)))

    @contextlib.asynccontextmanager
    async def toolbox(self, timeout: float = MCP_START_SECONDS) -> AsyncIterator[Toolbox]:
        """The job's tools. Their processes are stopped when the block ends, however it ends."""
        async with open_toolbox(list(map(self._as_server, self.job.tools)), self.folder, timeout=timeout) as real:
            yield _WorkspaceToolbox(real, self)

    def _as_server(self, source: str) -> str:
        if source.startswith("py:"):
            # A process of their own gives Python tools the trial's folder to work in, and no state from another trial.
            command = [sys.executable, "-P", "-m", "callwright.tools.python_server", source, str(self.case_folder)]
            return f"mcp:{shlex.join(command)}"
        words = shlex.split(source.removeprefix("mcp:")) if CASE_FOLDER in source else None
        return f"mcp:{shlex.join(w.replace(CASE_FOLDER, str(self.case_folder)) for w in words)}" if words else source


class _WorkspaceToolbox:
    def __init__(self, real: Toolbox, workspace: Workspace) -> None:
        self._real, self._workspace = real, workspace
        self.tools = Catalogue(
            replace(tool, description=workspace.hide(tool.description), parameters=workspace.hide(tool.parameters))
            for tool in real.tools
        )

    async def call(self, call: ToolCall) -> ToolResult:
        result = await self._real.call(replace(call, arguments=self._workspace.reveal(call.arguments)))
        return replace(result, value=self._workspace.hide(result.value))


@contextlib.asynccontextmanager
async def open_workspace(job: Job, case_folder: Path) -> AsyncIterator[Workspace]:
    """A new folder in the job's starting state, which is removed when the block ends. Raises InputError."""
    with tempfile.TemporaryDirectory(prefix="callwright-job-", ignore_cleanup_errors=True) as folder:
        workspace = Workspace(job, Path(folder).resolve(), case_folder)
        await workspace.fill()
        yield workspace


def check_requirements(job: Job) -> None:
    for program, remedy in job.requires.items():
        if not shutil.which(program, path=_search_path()):
            raise InputError(f"the job needs the program '{program}', which was not found. {remedy}")


def _search_path() -> str:
    """Our own environment's programs are found even where it was never activated."""
    return os.pathsep.join((os.environ.get("PATH", os.defpath), str(Path(sys.executable).parent)))


def _map_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {_map_text(key, change): _map_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_map_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
