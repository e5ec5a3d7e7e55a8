"""Requests that call for one tool."""

from collections import Counter

from callwright.core.model import Model
from callwright.core.tools import Tool
from callwright.drafting import prompts, vetting
from callwright.drafting.writer import Example, Writer, examples_in, together

ROUNDS = 3
"""How often the model is asked again for the requests that are still lacking."""


async def example_requests(model: Model, tool: Tool, n: int) -> list[str]:
    """Up to `n` different things that a person might say to have this tool called. Raises ModelError."""
    writer = Writer(model)
    examples = await write_requests(writer, tool, n, Counter())
    writer.raise_if_never_answered()
    return [example.prompt for example in examples]


async def write_requests(
    writer: Writer, tool: Tool, count: int, dropped: Counter[str], earlier: str = ""
) -> list[Example]:
    """Those that state every required value come first. `dropped` counts the rejects by reason."""
    complete: list[Example] = []
    partial: list[Example] = []
    schema, asked = prompts.request_schema(tool), 0
    for _ in range(ROUNDS):
        numbers = range(asked, asked + count - len(complete))
        asked += len(numbers)
        answers = await together(writer.ask(prompts.for_request(tool, n, earlier), n, schema) for n in numbers)
        for example in (example for answer in answers for example in examples_in(answer) or [Example("")]):
            if len(complete) == count:
                break
            if reason := _fault(example, tool, complete + partial):
                dropped[reason] += 1
                continue
            stated = vetting.stated(example.arguments or {}, f"{earlier}\n{example.prompt}")
            # A truth value is put in words that cannot be looked for.
            unstated = {k for k, v in (example.arguments or {}).items() if k not in stated and not isinstance(v, bool)}
            lacking = unstated.intersection(tool.parameters.get("required") or ())
            (partial if lacking else complete).append(Example(example.prompt, stated))
    return (complete + sorted(partial, key=lambda example: -len(example.arguments or ())))[:count]


def _fault(example: Example, tool: Tool, kept: list[Example]) -> str | None:
    if not vetting.is_readable(example.prompt):
        return "unusable"
    if vetting.repeats_name(example.prompt, tool):
        return "repeated the tool's name"
    if example.arguments is not None and vetting.argument_faults(tool, example.arguments):
        return "broke the schema"
    if vetting.is_duplicate(example.prompt, [other.prompt for other in kept]):
        return "duplicate"
    return None
