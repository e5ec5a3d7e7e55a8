"""Standard output and error that survive a closed pipe and any character."""

import io
import sys
from typing import Any


class _PipeEnd(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            # The reader has seen enough. The command goes on, so that its files and exit status stay true.
            return len(data)


def protect_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper) or stream is not getattr(sys, f"__{name}__"):
            continue
        if stream.isatty():
            stream.reconfigure(errors="backslashreplace")
        else:
            buffer = io.BufferedWriter(_PipeEnd(stream.fileno(), "w", closefd=False))
            setattr(sys, name, io.TextIOWrapper(buffer, stream.encoding, "backslashreplace", line_buffering=True))
