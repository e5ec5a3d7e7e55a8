"""`callwright draft`."""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from callwright.cli.options import ConcurrencyFlag, ModelFlags, ToolsFlag, flag_groups
from callwright.core.errors import CallwrightError, InputError
from callwright.core.model import Sampling
from callwright.core.tools import Catalogue

if TYPE_CHECKING:
    from callwright.diagnose.drafting.draft import Draft


@flag_groups
def draft(
    *,
    tools: ToolsFlag = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The file to write. It is never overwritten.")] = Path(
        "cases.yaml"
    ),
    per_tool: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=100, help="Requests for each tool. By default 3, or enough for 60 in all."
        ),
    ] = None,
    logs: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Take the cases from logged conversations, without a model. Repeatable."),
    ] = None,
    model: ModelFlags,
    concurrency: ConcurrencyFlag = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=100_000, help="Another seed gives other cases.")] = 0,
    max_tokens: Annotated[int, typer.Option(metavar="N", min=1, help="The longest answer to one question.")] = 300,
    thinking: Annotated[
        bool | None, typer.Option("--thinking/--no-thinking", help="By default, as the model's template has it.")
    ] = None,
) -> None:
    """Write a starter case file for your tools, with a model or from logs. No tool is executed."""
    import asyncio

    from callwright.diagnose.drafting.from_logs import cases_from_logs
    from callwright.diagnose.drafting.output import destination, printable, write_draft
    from callwright.diagnose.drafting.sources import sources_from
    from callwright.diagnose.drafting.writer import SAMPLING
    from callwright.tools import load_catalogue

    if not tools and not logs:
        raise InputError("draft needs --tools, such as --tools tools.json or --tools mcp:COMMAND, or --logs FILE.")
    path = destination(out)
    catalogue = asyncio.run(load_catalogue(tools or (), timeout=model.tools_timeout))
    sources = asyncio.run(sources_from(path.parent, tools or (), catalogue))
    if logs:
        drafted = cases_from_logs(logs, catalogue)
    else:
        sampling = replace(SAMPLING, seed=seed, max_tokens=max_tokens, thinking=thinking)
        drafted = asyncio.run(_with_model(model, catalogue, per_tool, sampling, concurrency))
    if tools and not sources:
        drafted.notes.append(
            "The tools' definitions are copied into this file, because their source may hold a secret or does not "
            "work from its folder. Give run --tools to use the source itself."
        )
    for note in drafted.notes:
        print(printable(note), file=sys.stderr)
    if not drafted.cases:
        raise CallwrightError("The model wrote nothing usable, so no file was written. Try another --model.")
    write_draft(path, drafted, sources)
    counts = ", ".join(f"{n} {name}" for name, n in Counter(case["category"] for case in drafted.cases).items())
    print(f"Wrote {path}: {counts}. Review the cases, then: callwright run {path}")


async def _with_model(
    flags: ModelFlags, tools: Catalogue, per_tool: int | None, sampling: Sampling, concurrency: int | None
) -> "Draft":
    from callwright.cli.progress import progress_display
    from callwright.diagnose.drafting.from_model import draft_cases
    from callwright.diagnose.drafting.writer import Writer
    from callwright.models.backends import open_model, parse_spec

    spec = parse_spec(flags.model)
    with progress_display() as progress:
        async with open_model(flags.model, flags.options(progress)) as model:
            writer = Writer(model, sampling, concurrency)
            return await draft_cases(writer, tools, per_tool, f"{spec.kind}:{spec.name}", progress)
