"""Being told to stop ends a command as Ctrl-C does, so that it ends the servers that it started."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_stack
from types import FrameType


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # A signal that is ignored, as under nohup, stays ignored.
    taken = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]
    for number in taken:
        signal.signal(number, _interrupt)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


def _interrupt(_number: int, frame: FrameType | None) -> None:
    # While a loop runs, this is asyncio's handler, which cancels the work in good order.
    handler = signal.getsignal(signal.SIGINT)
    if callable(handler):
        handler(signal.SIGINT, frame)
    elif any(each.f_globals.get("__name__") == "asyncio.base_subprocess" for each, _ in walk_stack(frame)):
        # A server that is being started has no owner yet, and would be left running.
        import asyncio

        asyncio.get_running_loop().call_soon_threadsafe(signal.default_int_handler, signal.SIGINT, None)
    else:
        raise KeyboardInterrupt
