"""What a planner is asked, and how its plan is read. It needs no tool support, and may be very small."""

import json
import re
from functools import lru_cache

from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.strategies.plan.context import GoalContext, joined

MOST_STEPS = 12
MOST_TOKENS = 256

_MOST_DESCRIBED = 150
_LONGEST_DESCRIPTION = 100
_LONGEST_STEP = 400
_BRIEF = (
    "You split a goal into the fewest steps. Each step is one use of one tool. "
    "Write a numbered list of short orders that keep the goal's names and numbers, and nothing else. "
    "If no tool is needed, write NONE."
)
# Without the later two, a small planner lists what a person would do: open, copy, paste and save.
_EXAMPLES = {
    "Send Omar the total of invoice 12.": ("Look up invoice 12.", "Send Omar a message with the total."),
    "Put the gate code, which is in Yard/keys.txt, into a new note called Gate.": (
        "Read Yard/keys.txt.",
        "Create a note called Gate with the gate code.",
    ),
    "Make Talk/intro.wav into intro.txt, in French. Tell nobody.": (
        "Transcribe Talk/intro.wav.",
        "Translate the transcript into French.",
        "Write the translation to intro.txt.",
    ),
}
_REMAINING = "List only the steps that remain. If none remains, or nothing else can be tried, write NONE."

_MARKED = re.compile(r"[ \t#*]*(?:(?:step\s*)?\d{1,2}\s*(?:[.):](?!\d)|-\s)|[-*•]\s)[\s*]*(.*)", re.I)
_INLINE_NUMBER = re.compile(r"(?<=[.;!]) +(?=\d{1,2}[.)] +[A-Z])")
_NONE = re.compile(r"\W*(?:(?:none|done)\W*(?:\n|$)|no (?:\w+ )?(?:tools?|steps?)\b)", re.I)
_WORDING_KEYS = ("description", "instruction", "do", "step", "action", "task")


def planning_messages(context: GoalContext, chars: int) -> tuple[Message, ...]:
    """All but the last message depend on the catalogue alone, so that their cache is shared."""
    results = context.results(chars)
    asked = joined(context.background(chars), f"Goal: {context.goal}", results, _REMAINING if results else "")
    return (
        Message("system", joined(_listing(context.request.tools), _BRIEF, *(m.content for m in context.system))),
        *(message for goal, steps in _EXAMPLES.items() for message in _example(goal, steps)),
        Message("user", asked),
    )


def read_plan(text: str, *, cut: bool = False) -> tuple[str, ...] | None:
    """The steps, none where the planner says that none is needed, or None where the text is no plan."""
    written = _from_json(text)
    if written is None:
        written = _from_lines(text.rpartition("\n")[0] if cut else text)
    if not written or _NONE.match(written[0]):
        return () if written or _NONE.match(text) or text.strip() == "[]" else None
    plain = (step.replace("**", "").strip()[:_LONGEST_STEP] for step in written)
    steps = [step for step in plain if step and not _NONE.match(step)]
    # A small model that runs into the limit is going round in circles.
    steps = list(dict.fromkeys(steps)) if cut else steps
    return None if tuple(steps) in _EXAMPLES.values() else tuple(steps[:MOST_STEPS]) or None


def _example(goal: str, steps: tuple[str, ...]) -> tuple[Message, Message]:
    listed = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    return Message("user", f"Goal: {goal}"), Message("assistant", listed)


@lru_cache(maxsize=16)
def _listing(tools: Catalogue) -> str:
    if len(tools) > _MOST_DESCRIBED:
        return f"Tools: {', '.join(tools.names)}"
    gists = (" ".join(tool.description.split()).partition(". ")[0][:_LONGEST_DESCRIPTION] for tool in tools)
    return "\n".join(["Tools:", *(f"{name}: {gist}" for name, gist in zip(tools.names, gists, strict=True))])


def _from_lines(text: str) -> list[str]:
    """The first list. Bullets under a numbered step are its details."""
    steps: list[str] = []
    numbered = False
    for line in _INLINE_NUMBER.sub("\n", text).splitlines():
        if not (marked := _MARKED.match(line)):
            if steps and line.startswith("Goal:"):
                break
            continue
        number = re.search(r"\d+", line[: marked.start(1)])
        if numbered and number and number[0] == "1" and len(steps) > 1:
            break
        if numbered and not number:
            steps[-1] += f" {marked[1]}"
        else:
            steps.append(marked[1])
            numbered = bool(number)
    return steps


def _from_json(text: str) -> list[str] | None:
    try:
        data = json.loads(text.strip().removeprefix("```json").strip("`"))
    except (ValueError, RecursionError):
        return None
    data = data.get("steps", data.get("plan")) if isinstance(data, dict) else data
    return [_wording(entry) for entry in data] if isinstance(data, list) else None


def _wording(entry: object) -> str:
    said = [entry.get(key) for key in _WORDING_KEYS] if isinstance(entry, dict) else [entry]
    return next((words for words in said if isinstance(words, str)), json.dumps(entry, ensure_ascii=False))
