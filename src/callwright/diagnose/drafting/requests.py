"""Requests that call for one tool."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from callwright.core.messages import Message
from callwright.core.tools import Catalogue, Tool
from callwright.diagnose.drafting import prompts, vetting
from callwright.diagnose.drafting.writer import DraftedRequest, Writer, examples_in, together
from callwright.models.selector import BASE_ENCODER

ROUNDS = 4
"""How often the model is asked again for the requests that are still lacking."""
_LEAST_SHARE = 0.2
"""Of the likeliest tool's probability. The check is loose, or only cases that the selector gets right would stay."""

LeadsBack = Callable[[str, Tool], bool]


async def round_trip(tools: Catalogue) -> LeadsBack:
    """Whether a request is plausibly for its own tool, among all the others."""
    from callwright.models.selector.selector import Selector

    selector = await asyncio.to_thread(Selector, BASE_ENCODER, {})

    def leads_back(prompt: str, tool: Tool) -> bool:
        chances = selector.decide([Message("user", prompt)], tools).tools
        return chances[tool.name] >= _LEAST_SHARE * max(chances.values())

    return leads_back


async def write_requests(
    writer: Writer,
    tool: Tool,
    count: int,
    dropped: Counter[str],
    leads_back: LeadsBack,
    earlier: str = "",
    seeds: tuple[str, ...] = (),
) -> list[DraftedRequest]:
    """Each comes with the arguments that it states. `dropped` counts the rejects by reason."""
    kept: list[DraftedRequest] = []
    schema, asked = prompts.request_schema(tool), 0
    for _ in range(ROUNDS):
        numbers = range(asked, asked + count - len(kept))
        asked += len(numbers)
        answers = await together(writer.ask(prompts.for_request(tool, n, earlier, seeds), n, schema) for n in numbers)
        for example in (example for answer in answers for example in examples_in(answer) or [DraftedRequest("")]):
            if len(kept) == count:
                break
            reason = _fault(example, tool, kept, bool(earlier)) or (
                "" if leads_back(example.prompt, tool) else "fit another tool"
            )
            if reason:
                dropped[reason] += 1
            else:
                kept.append(example)
    return [
        replace(
            example,
            arguments=vetting.stated(example.arguments or {}, f"{earlier}\n{example.prompt}"),
            unsaid=_unsaid(example, tool, earlier),
        )
        for example in kept
    ]


def _unsaid(example: DraftedRequest, tool: Tool, earlier: str = "") -> dict[str, object]:
    """Required values that the request does not state. A truth value is put in words that cannot be looked for."""
    arguments, required = example.arguments or {}, tool.parameters.get("required") or ()
    stated = vetting.stated(arguments, f"{earlier}\n{example.prompt}")
    return {
        name: value
        for name, value in arguments.items()
        if name in required and name not in stated and not isinstance(value, bool)
    }


def _fault(example: DraftedRequest, tool: Tool, kept: list[DraftedRequest], follows: bool) -> str:
    if not vetting.is_readable(example.prompt):
        return "unusable"
    if vetting.repeats_name(example.prompt, tool):
        return "repeated the tool's name"
    if vetting.echoes_description(example.prompt, tool):
        return "echoed the description"
    if example.arguments is not None and vetting.argument_faults(tool, example.arguments):
        return "broke the schema"
    if vetting.is_duplicate(example.prompt, [other.prompt for other in kept]):
        return "duplicate"
    unsaid = list(_unsaid(example, tool).values())
    # One plain value can be asked for and given in a next turn.
    if not follows and (
        len(unsaid) > 1 or any(isinstance(value, list | dict) or not str(value).strip() for value in unsaid)
    ):
        return "left out values"
    return ""
