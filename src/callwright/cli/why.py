"""`callwright why`."""

import dataclasses
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from callwright.cli.options import ModelFlags, StrategyFlag, ToolsFlag, flag_groups
from callwright.cli.output import OutFile, check_output, format_for, write
from callwright.core.errors import InputError

if TYPE_CHECKING:
    from callwright.interpret.why import Explanation, Question
    from callwright.strategies import Strategy


@flag_groups
def why(
    invocation: typer.Context,
    prompt: Annotated[str, typer.Argument(metavar="PROMPT|RUN", help="A request in quotes, or a run folder.")],
    case: Annotated[str | None, typer.Argument(metavar="CASE", help="With RUN: a case's id, or SUITE/ID.")] = None,
    *,
    tools: ToolsFlag = None,
    direction: Annotated[
        Path | None, typer.Option("--direction", "--study", metavar="PATH", help="A study's folder, or its vector.")
    ] = None,
    system: Annotated[str | None, typer.Option(metavar="TEXT", help="A system prompt to put before PROMPT.")] = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Which reply of the trial, from 1. By default, the last.")
    ] = None,
    strategy: StrategyFlag = "none",
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="How many competing tools the text lists.")] = 8,
    output_format: Annotated[
        Literal["text", "json"] | None, typer.Option("--format", help="By default, as the suffix of --out says.")
    ] = None,
    out: OutFile = None,
    model: ModelFlags,
) -> None:
    """Explain why a prompt does or does not get a call, and which tools compete.

    Needs an hf: model. Without --tools, the built-in desk catalogue. A case has its run's model, strategy and tools,
    unless the command line gives others.
    """
    import asyncio

    from callwright.cli.progress import progress_display
    from callwright.files.direction import direction_file, load_direction
    from callwright.interpret.why import explain

    if direction:
        load_direction(direction := direction_file(direction))  # Before the model loads.
    if case is None:
        question, stack = _typed(invocation, prompt, system, tools, model), _strategy(strategy, model)
    else:
        question, model, stack = _stored(invocation, prompt, case, turn, tools, model, strategy)
    if not len(question.request.tools):
        raise InputError("No tool is offered, so there is no call to explain. Give --tools.")
    check_output(out, "--out")
    with progress_display() as progress:
        work = explain(question, model.model, model.options(progress), stack, str(direction) if direction else None)
        explanation = asyncio.run(work)
    _show(explanation, format_for(output_format, out), out, limit)


def _typed(
    invocation: typer.Context, prompt: str, system: str | None, tools: list[str] | None, model: ModelFlags
) -> "Question":
    import asyncio
    import os

    from callwright.core.messages import Message
    from callwright.core.model import Request
    from callwright.interpret.why import Question, check_model
    from callwright.measure.store.reading import INFO
    from callwright.tools import DESK, load_catalogue

    if not prompt.strip():
        raise InputError('The prompt is empty. Give a request in quotes: callwright why "Email Ana the minutes".')
    if os.path.isfile(Path(prompt, INFO)):  # noqa: PTH113 - never raises
        raise InputError(f"{prompt} is a run. Add the id of a case; 'callwright show {prompt}' lists the failures.")
    if _given(invocation, "turn"):
        raise InputError("--turn picks a reply of a stored trial. Give RUN and CASE, or leave it out.")
    check_model(model.model)
    catalogue = asyncio.run(load_catalogue(tools or [DESK], timeout=model.tools_timeout))
    # Bytes of another encoding arrive as lone surrogates, which no tokenizer takes.
    system, prompt = (text.encode(errors="replace").decode() for text in (system or "", prompt))
    return Question(Request((*([Message("system", system)] if system else []), Message("user", prompt)), catalogue))


def _stored(
    invocation: typer.Context,
    folder: str,
    case: str,
    turn: int | None,
    tools: list[str] | None,
    model: ModelFlags,
    strategy: str,
) -> tuple["Question", ModelFlags, "Strategy"]:
    """The run's settings win over those of callwright.toml, and lose to the command line."""
    import asyncio
    import os

    from callwright.interpret.why import check_model, question_from_trial
    from callwright.measure.reports.explain import trials_of
    from callwright.measure.store import load_run
    from callwright.strategies.loading import stored_strategy
    from callwright.tools import load_catalogue

    if not os.path.exists(folder):  # noqa: PTH110 - never raises
        raise InputError(f"There is no run folder {folder}. A prompt of several words needs quotes.")
    if _given(invocation, "system"):
        raise InputError("A case has its own system prompt. Leave out --system.")
    run = load_run(folder)
    question, config = question_from_trial(run, trials_of(run, case), turn), run.info.config
    own = [name for name in ("model", "tool_format", "dtype") if name in config and not _given(invocation, name)]
    model = dataclasses.replace(model, **{name: config[name] for name in own})
    check_model(model.model, folder if "model" in own else None)
    if tools and _given(invocation, "tools"):
        catalogue = asyncio.run(load_catalogue(tools, timeout=model.tools_timeout))
        question = dataclasses.replace(question, request=dataclasses.replace(question.request, tools=catalogue))
    stack = _strategy(strategy, model) if _given(invocation, "strategy") else stored_strategy(config["strategy"])
    return question, model, stack


def _given(invocation: typer.Context, name: str) -> bool:
    source = invocation.get_parameter_source(name)
    return source is not None and source.name == "COMMANDLINE"


def _strategy(name_or_file: str, model: ModelFlags) -> "Strategy":
    from callwright.strategies import load_strategy

    return load_strategy(name_or_file).for_model(model.model)


def _show(explanation: "Explanation", output_format: str, out: Path | None, limit: int) -> None:
    from callwright.cli.why_report import why_blocks
    from callwright.interpret.why.findings import WHY_FORMAT
    from callwright.measure.reports.text import as_text, print_blocks

    if output_format == "json":
        write(json.dumps({"format": WHY_FORMAT, **dataclasses.asdict(explanation)}, indent=2) + "\n", out)
    elif out:
        write(as_text(why_blocks(explanation, limit)), out)
    else:
        print_blocks(why_blocks(explanation, limit))
