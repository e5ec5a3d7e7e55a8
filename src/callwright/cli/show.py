"""`callwright show`."""

from pathlib import Path
from typing import Annotated

import typer


def show(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")],
    case: Annotated[str | None, typer.Argument(metavar="CASE", help="A case's id, or SUITE/ID.")] = None,
) -> None:
    """Explain one case, or list a run's failures.

    With CASE: the request, the raw reply, the verdict and the reason for it.
    """
    from callwright.measure.reports.explain import print_case, print_failures
    from callwright.measure.store import load_run

    if case is None:
        print_failures(load_run(run))
    else:
        print_case(load_run(run), case)
