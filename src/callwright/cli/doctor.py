"""`callwright doctor`."""

import sys
from typing import Annotated, Literal

import typer

from callwright.cli.options import ModelFlags, SamplingFlags, ToolsFlag, flag_groups
from callwright.core.errors import CallwrightError


@flag_groups
def doctor(
    model: ModelFlags,
    sampling: SamplingFlags,
    tools: ToolsFlag = None,
    prompt_tokens: Annotated[
        int, typer.Option(metavar="N", min=200, max=2_000_000, help="The length of the long prompt.")
    ] = 8000,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print the findings.")] = "text",
) -> None:
    """Probe what an endpoint really honours, and say what to change.

    Exit status: 0 every check ran; 2 bad usage; 3 the endpoint is not there, or takes no tools.
    """
    import asyncio

    from callwright.diagnose.doctor import examine
    from callwright.tools import load_catalogue

    checkup = asyncio.run(
        examine(
            model.model,
            model.options(),
            sampling.sampling(),
            prompt_tokens=prompt_tokens,
            tools=asyncio.run(load_catalogue(tools, timeout=model.tools_timeout)) if tools else None,
            announce=lambda check: print(f"Checking {check}", file=sys.stderr),
        )
    )
    print(checkup.to_json() if output == "json" else checkup.to_text())
    if not checkup.finished:
        raise typer.Exit(CallwrightError.exit_status)
