"""Requests that call for one tool."""

import json
from collections import Counter

from callwright.core.model import Model
from callwright.core.tools import Tool
from callwright.diagnose.drafting import prompts, vetting
from callwright.diagnose.drafting.writer import Example, Writer, examples_in, together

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
    """Each comes with the arguments that it states. `dropped` counts the rejects by reason."""
    kept: list[Example] = []
    schema, asked = prompts.request_schema(tool), 0
    for _ in range(ROUNDS):
        numbers = range(asked, asked + count - len(kept))
        asked += len(numbers)
        answers = await together(writer.ask(prompts.for_request(tool, n, earlier), n, schema) for n in numbers)
        for example in (example for answer in answers for example in examples_in(answer) or [Example("")]):
            if len(kept) == count:
                break
            if reason := _fault(example, tool, kept):
                dropped[reason] += 1
            else:
                kept.append(example)
    return [_answerable(example, tool, earlier) for example in kept]


def _answerable(example: Example, tool: Tool, earlier: str) -> Example:
    """Small models forget to state the values they chose. Without the required ones, asking back would be right."""
    arguments = example.arguments or {}
    stated = vetting.stated(arguments, f"{earlier}\n{example.prompt}")
    required = tool.parameters.get("required")
    # A truth value is put in words that cannot be looked for.
    lacking = {
        name: value
        for name, value in arguments.items()
        if isinstance(required, list) and name in required and name not in stated and not isinstance(value, bool)
    }
    prompt = f"{example.prompt} {_in_words(lacking)}" if lacking else example.prompt
    if not vetting.is_readable(prompt):
        return Example(example.prompt, stated)
    return Example(prompt, vetting.stated(arguments, f"{earlier}\n{prompt}"))


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return f"({'; '.join(f'{_spaced(name)}: {_in_words(item)}' for name, item in value.items())})"
    if isinstance(value, list):
        return ", ".join(map(_in_words, value)) or "none"
    is_word = isinstance(value, str) and value.split() == [value]
    return str(value) if is_word else json.dumps(value, ensure_ascii=False)


def _spaced(name: str) -> str:
    return " ".join(vetting.words(name))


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
