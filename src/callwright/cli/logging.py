"""What a command of many runs says on standard error while it works."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


def tell(message: str) -> None:
    from callwright.measure.reports.words import one_line

    print(one_line(message), file=sys.stderr, flush=True)


@contextmanager
def each_warning_once() -> Iterator[None]:
    """Every run builds its layers anew, and they would all warn of the same things."""
    import logging

    told: set[str] = set()

    class Once(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if (message := record.getMessage()) not in told:
                told.add(message)
                tell(message)

    logger, handler = logging.getLogger("callwright"), Once(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
