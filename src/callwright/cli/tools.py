"""`callwright tools`."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from callwright.cli.options import ModelFlag, ToolsFlag, positive
from callwright.core.limits import MCP_START_SECONDS
from callwright.core.model import DEFAULT_MODEL

if TYPE_CHECKING:
    from callwright.core.tools import Catalogue, Tool
    from callwright.diagnose.linting import Cost
    from callwright.measure.reports.blocks import Block

_USUAL_CONTEXTS = (4096, 8192, 32768)
_LINTS_OF_A_KIND = 10


def tools(
    tools: ToolsFlag = None,
    model: ModelFlag = DEFAULT_MODEL,
    context: Annotated[
        int | None, typer.Option(metavar="TOKENS", min=1, help="The context to measure the catalogue against.")
    ] = None,
    output_format: Annotated[
        Literal["text", "json"], typer.Option("--format", help="json prints only an OpenAI tools array.")
    ] = "text",
    every_lint: Annotated[bool, typer.Option("--all", help="List every lint, not the first ten of a kind.")] = False,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", callback=positive, help="The longest wait for an MCP server's tools.")
    ] = MCP_START_SECONDS,
) -> None:
    """List a catalogue with its cost in tokens, and lint it. Without --tools, the built-in desk catalogue."""
    import asyncio

    from callwright.models.backends import parse_spec
    from callwright.tools import DESK, load_catalogue

    spec = parse_spec(model)
    catalogue = asyncio.run(load_catalogue(tools or [DESK], timeout=timeout))
    if output_format == "json":
        print(json.dumps(catalogue.to_openai(), indent=2))
        return

    from callwright.diagnose.linting import token_cost
    from callwright.measure.reports.text import print_blocks

    cost = token_cost(catalogue, spec, context)
    print_blocks([*_listing(catalogue, cost, spec.name), *_lints(catalogue, every_lint), *_confusions(catalogue)])


def _listing(catalogue: "Catalogue", cost: "Cost", model: str) -> Iterator["Block"]:
    from callwright.measure.reports.blocks import Heading, Line, Table
    from callwright.measure.reports.words import counted

    yield Heading(counted(len(catalogue), "tool"), 1)
    rows = [(tool.name, _parameters(tool), _summary(tool), f"{cost.tokens[tool.name]:,}") for tool in catalogue]
    yield Table(("Tool", "Parameters", "Description", "Tokens"), rows, labels=3)
    if cost.counted:
        yield Line(f"{cost.total:,} tokens in every request, by the tokenizer of {model}.", "strong")
    else:
        yield Line(
            f"About {cost.total:,} tokens in every request (an estimate: no tokenizer here for {model}).", "strong"
        )
    if cost.context is None:
        shares = ", ".join(f"{cost.total / size:.0%} of {size:,}" for size in _USUAL_CONTEXTS)
        yield Line(f"The model's context is unknown; give --context. That is {shares} tokens.")
    elif cost.total < cost.context:
        yield Line(f"That is {cost.total / cost.context:.0%} of its context of {cost.context:,} tokens.")
    else:
        yield Line(f"That does not fit its context of {cost.context:,} tokens. Offer fewer tools.", "warning")


def _summary(tool: "Tool") -> str:
    text = " ".join(tool.description.split())
    return text if len(text) <= 80 else f"{text[:77]}..."


def _parameters(tool: "Tool") -> str:
    required = tool.parameters.get("required", ())
    return ", ".join(name if name in required else f"{name}?" for name in tool.parameters.get("properties", ()))


def _lints(catalogue: "Catalogue", every_lint: bool) -> Iterator["Block"]:
    from callwright.diagnose.linting import lint
    from callwright.measure.reports.blocks import Heading, Line, Table
    from callwright.measure.reports.words import counted

    lints = lint(catalogue)
    if not lints:
        yield Heading("Lints")
        yield Line("None.")
    for rule in dict.fromkeys(found.rule for found in lints):
        rows = [(found.tool, found.message) for found in lints if found.rule == rule]
        yield Heading(f"Lint: {rule} ({counted(len(rows), 'time')})")
        yield Table(("Tool", "Finding"), rows if every_lint else rows[:_LINTS_OF_A_KIND], labels=2)
        if not every_lint and len(rows) > _LINTS_OF_A_KIND:
            yield Line(f"And {len(rows) - _LINTS_OF_A_KIND:,} more, which --all lists.", "quiet")


def _confusions(catalogue: "Catalogue") -> Iterator["Block"]:
    from callwright.diagnose.linting import likely_confusions
    from callwright.measure.reports.blocks import Heading, Line, Table

    if pairs := likely_confusions(catalogue):
        yield Heading("Most likely to be confused")
        rows = [(pair.first, pair.second, ", ".join(pair.shared), f"{pair.similarity:.2f}") for pair in pairs]
        yield Table(("Tool", "With", "Shared words", "Similarity"), rows, labels=3)
        yield Line("Judged by wording alone. `callwright run` measures what a model really confuses.", "quiet")
