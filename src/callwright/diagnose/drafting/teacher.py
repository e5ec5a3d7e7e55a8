"""A teacher's cases for `train`: written from the catalogue, varied from the user's, and kept in a file."""

from collections.abc import Sequence
from pathlib import Path

from callwright.core.errors import CallwrightError
from callwright.core.model import Progress
from callwright.core.tools import Catalogue
from callwright.diagnose.drafting.from_model import draft_cases
from callwright.diagnose.drafting.output import write_draft
from callwright.diagnose.drafting.vetting import is_duplicate
from callwright.diagnose.drafting.writer import Writer
from callwright.measure.cases import ReadyCase
from callwright.measure.loading import load_cases
from callwright.models.backends import ModelOptions, open_model, parse_spec

_PER_TOOL = 10


async def teachers_cases(
    spec: str,
    options: ModelOptions,
    tools: Catalogue,
    file: Path,
    seeds: Sequence[ReadyCase],
    avoided: Sequence[ReadyCase],
    progress: Progress,
) -> tuple[list[ReadyCase], list[str]]:
    """The cases and notes on them. The teacher never sees `avoided`, and a case that comes out like one is dropped."""
    notes = []
    if not file.exists():
        by_tool: dict[str, tuple[str, ...]] = {}
        for step in (ready.case.all_steps[0] for ready in seeds if ready.case.all_steps and not ready.case.history):
            for call in step.expect.wanted[:1]:
                by_tool[call.tool[0]] = (*by_tool.get(call.tool[0], ()), step.prompt)
        async with open_model(spec, options) as model:
            draft = await draft_cases(Writer(model), tools, _PER_TOOL, parse_spec(spec).shown, progress, by_tool)
        if not draft.cases:
            raise CallwrightError(" ".join(["The teacher wrote nothing usable. Try another --teacher.", *draft.notes]))
        write_draft(file, draft, [])
        notes = draft.notes
    kept_back = [prompt for ready in avoided for prompt in _prompts(ready)]
    cases = await load_cases([str(file)])
    return [ready for ready in cases if not any(is_duplicate(prompt, kept_back) for prompt in _prompts(ready))], notes


def _prompts(ready: ReadyCase) -> list[str]:
    earlier = [str(message["content"]) for message in ready.case.history if message["role"] == "user"]
    return earlier[:1] or [step.prompt for step in ready.case.all_steps]
