"""An MCP server as a child process.

The SDK's transport tells neither the exit status nor what the server printed in place of a message, and leaves
the server's own children running when it exits by itself. A clear error and a clean exit need all three, as
`test_a_bad_server_is_explained_and_ended` shows.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import anyio
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter

from callwright.core.errors import InputError
from callwright.core.limits import MAX_MCP_MESSAGE_BYTES, MEGABYTE
from callwright.tools.servers import Server

_STDERR_BYTES = 20_000
_STRAY_LINES = 10_000
_GRACE_SECONDS = 2.0
_CLOSED = (anyio.BrokenResourceError, anyio.ClosedResourceError, anyio.IncompleteRead, OSError)


class ServerProcess:
    """The transport, and what the process left as evidence."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self.stderr = b""
        self.stray = b""
        """The first line of standard output that was no message. Many servers print a banner, so it is no fault."""
        self.ending = ""
        """Why its messages stopped, where that was not our doing."""

    @contextlib.asynccontextmanager
    async def transport(self) -> AsyncIterator[tuple[Any, Any]]:
        process = await self._start()
        to_client, from_server = anyio.create_memory_object_stream[SessionMessage]()
        to_server, from_client = anyio.create_memory_object_stream[SessionMessage]()
        try:
            with to_client, from_server, to_server, from_client:
                async with anyio.create_task_group() as pipes:
                    pipes.start_soon(self._keep_stderr, process)
                    pipes.start_soon(self._read, process, to_client)
                    pipes.start_soon(self._write, process, from_client)
                    pipes.start_soon(self._outlive, process)
                    yield from_server, to_server
                    pipes.cancel_scope.cancel()
            assert process.stdin
            with anyio.move_on_after(_GRACE_SECONDS), contextlib.suppress(*_CLOSED):
                await process.stdin.aclose()
                await _exited(process)
        finally:
            await _stop(process)

    async def _start(self) -> Process:
        server, environment = self._server, self._server.environment
        name = os.path.expanduser(server.command[0])  # noqa: PTH111 - Path would drop the ./ of ./server.
        # Our own environment's programs are found even where it was never activated.
        folders = os.pathsep.join((environment.get("PATH", os.defpath), str(Path(sys.executable).parent)))
        is_path = Path(name).name != name
        program = shutil.which((Path(server.cwd or "") / name).absolute() if is_path else name, path=folders)
        if program is None:
            raise InputError(f"the command '{name}' was not found. Install it, or give its full path.")
        try:
            command = [program, *server.command[1:]]
            return await anyio.open_process(command, env=environment, cwd=server.cwd, start_new_session=True)
        except (OSError, ValueError) as error:
            raise InputError(f"the command '{name}' cannot be started: {error}.") from None

    async def _keep_stderr(self, process: Process) -> None:
        assert process.stderr
        with contextlib.suppress(*_CLOSED):
            async for chunk in process.stderr:
                self.stderr = (self.stderr + chunk)[-_STDERR_BYTES:]

    async def _read(self, process: Process, to_client: Any) -> None:
        assert process.stdout
        lines = BufferedByteReceiveStream(process.stdout)
        strays = 0
        with to_client, contextlib.suppress(*_CLOSED):
            try:
                while strays < _STRAY_LINES:
                    line = await lines.receive_until(b"\n", MAX_MCP_MESSAGE_BYTES)
                    try:
                        message = jsonrpc_message_adapter.validate_json(line.decode(errors="replace"), by_name=False)
                    except ValueError:
                        self.stray, strays = self.stray or line.strip(), strays + 1
                    else:
                        strays = 0
                        await to_client.send(SessionMessage(message))
                self.ending = f"printed {_STRAY_LINES:,} lines that are not MCP messages"
            except anyio.DelimiterNotFound:
                self.ending = f"printed a line longer than the limit of {MAX_MCP_MESSAGE_BYTES // MEGABYTE} MB"
            except anyio.IncompleteRead:
                self.stray = self.stray or lines.buffer.strip()
                with anyio.move_on_after(_GRACE_SECONDS):
                    await _exited(process)
                status = process.returncode
                self.ending = "closed its output" if status is None else f"exited with status {status}"

    @staticmethod
    async def _write(process: Process, from_client: Any) -> None:
        assert process.stdin
        async for sent in from_client:
            # The reader reports a server that is gone, and knows more about why.
            with contextlib.suppress(*_CLOSED):
                await process.stdin.send(
                    sent.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n"
                )

    @staticmethod
    async def _outlive(process: Process) -> None:
        """A dead server's children may hold its output open, so that nobody would notice its death."""
        await _exited(process, poll_seconds=0.25)
        _signal_tree(process, force=True)


async def _exited(process: Process, poll_seconds: float = 0.02) -> None:
    # wait() would also wait for the pipes, which a grandchild can hold.
    while process.returncode is None:
        await anyio.sleep(poll_seconds)


async def _stop(process: Process) -> None:
    try:
        _signal_tree(process, force=False)
        with anyio.move_on_after(_GRACE_SECONDS, shield=True):
            await _exited(process)
    finally:
        _signal_tree(process, force=True)
    with anyio.move_on_after(_GRACE_SECONDS, shield=True), contextlib.suppress(*_CLOSED):
        await process.aclose()


def _signal_tree(process: Process, *, force: bool) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL if force else signal.SIGTERM)
    elif process.returncode is None:
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
