"""`callwright agent`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from callwright.cli.options import (
    FallbackFlag,
    ModelFlags,
    SamplingFlags,
    StrategyFlag,
    ToolsFlag,
    flag_groups,
    positive,
)
from callwright.core.errors import CallwrightError, InputError


@flag_groups
def agent(
    task: Annotated[str, typer.Argument(metavar="TASK", help="What to do, in words.")],
    *,
    tools: ToolsFlag = None,
    allow: Annotated[
        list[str] | None,
        typer.Option(metavar="PATTERN", help="Call this tool without asking; * matches any text. Repeatable."),
    ] = None,
    allow_read_only: Annotated[
        bool, typer.Option("--allow-read-only", help="Call the tools that their server marks read-only without asking.")
    ] = False,
    strategy: StrategyFlag = "auto",
    fallback: FallbackFlag = None,
    system: Annotated[str | None, typer.Option(metavar="TEXT", help="A system prompt in place of ours.")] = None,
    max_steps: Annotated[int, typer.Option(metavar="N", min=1, help="The most replies of the model.")] = 20,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", callback=positive, help="For the task, not counting waits for you.")
    ] = 900,
    max_result: Annotated[
        int, typer.Option(metavar="N", min=1, help="The most characters of one result that the model is shown.")
    ] = 20_000,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the transcript.")] = Path("runs/agent"),
    model: ModelFlags,
    sampling: SamplingFlags,
) -> None:
    """Carry a task out with real tools, asking before each call.

    Exit status: 0 the model answered; 2 bad usage, or a call that needs --allow; 3 not finished.
    """
    import asyncio

    from callwright.cli.steps import ask_at_terminal, has_terminal, show_event
    from callwright.measure.reports.words import visible
    from callwright.serve.agent import AgentSettings, Limits, carry_out
    from callwright.strategies import load_strategy

    if not task.strip():
        raise InputError("The task is empty. Say what to do, in quotes.")
    if not tools:
        raise InputError("An agent needs tools. Give --tools mcp:COMMAND, mcp:URL or py:module:attribute.")
    stack = load_strategy(strategy).with_fallback(fallback)
    settings = AgentSettings(
        model=model.model,
        options=model.options(),
        strategy=stack.for_model(model.model),
        sampling=sampling.sampling(),
        tools=tools,
        allow=allow or (),
        limits=Limits(max_steps, time_limit, max_result),
        folder=out,
        system=system,
        allow_read_only=allow_read_only,
    )
    print(stack.announce(model.model), file=sys.stderr)
    ask = ask_at_terminal if has_terminal() else None
    try:
        with redirect_stdout(sys.stderr):  # What Python tools print is no part of the answer.
            ending, transcript = asyncio.run(carry_out(task, settings, ask, show_event))
    except (KeyboardInterrupt, asyncio.CancelledError):
        raise CallwrightError("Interrupted.") from None
    print(f"Transcript: {transcript}", file=sys.stderr)
    if ending.exit_status:
        print(f"callwright: {visible(ending.text)}", file=sys.stderr)
        raise typer.Exit(ending.exit_status)
    print(visible(ending.text))
