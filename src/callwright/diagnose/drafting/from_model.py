"""Cases that a model writes for a catalogue: requests for each tool, requests for none, and short chains."""

from collections import Counter
from collections.abc import Coroutine, Mapping
from typing import Any, TypeVar

from callwright.core.model import Progress
from callwright.core.tools import Catalogue, Tool
from callwright.diagnose.drafting import prompts, vetting
from callwright.diagnose.drafting.draft import Draft
from callwright.diagnose.drafting.requests import ROUNDS, LeadsBack, round_trip, write_requests
from callwright.diagnose.drafting.writer import DraftedRequest, Writer, examples_in, together
from callwright.models.selector.text import spelled_out

_MOST_CHAINS, _MOST_TALK = 10, 24
_LONGEST_RESULT = 300
_ENOUGH_REQUESTS = 60
"""What `tune` and `train` need to tell a gain from chance."""
_CONFIRMED_ONE_IN = 6
_ANSWERS = (("Yes, go ahead.", True), ("Yes please", True), ("No, leave it.", False), ("Do it", True))

_T = TypeVar("_T")


async def draft_cases(
    writer: Writer,
    tools: Catalogue,
    per_tool: int | None,
    author: str,
    progress: Progress,
    seeds: Mapping[str, tuple[str, ...]] | None = None,
) -> Draft:
    """`author` names the model, without secrets. Raises ModelError where it never answered."""
    per_tool = per_tool or min(max(3, -(-_ENOUGH_REQUESTS // len(tools))), 20)
    drafter = _Drafter(writer, tools, progress, await round_trip(tools), seeds or {})
    draft = Draft(f"Model-written and model-labelled by {author}. To be reviewed before its scores are trusted.", tools)
    singles, talk, chains = await drafter.write(per_tool)
    writer.raise_if_never_answered()

    uncovered, written = [], 0
    for tool, examples in zip(tools, singles, strict=True):
        fresh = [example for example in examples if drafter.is_new(example.prompt)]
        for example in fresh:
            written += 1
            _add_request(draft, tool, example, written)
        if not fresh:
            uncovered.append(tool.name)
    for prompt in filter(drafter.is_new, talk):
        draft.add("no-call", "no-call", prompt=prompt, expect={"no_call": True})
    for steps in chains:
        if steps and drafter.is_new(steps[0]["prompt"]):
            draft.add("chain", "chain", steps=steps)
    draft.notes = _notes(writer, drafter.dropped, uncovered)
    if sum(drafter.dropped.values()) > written:
        draft.notes.append(
            f"{author} is a weak author: most of what it wrote had to be dropped, and the rest needs a close reading. "
            "A model of 7B or more writes far better cases."
        )
    return draft


class _Drafter:
    def __init__(
        self,
        writer: Writer,
        tools: Catalogue,
        progress: Progress,
        leads_back: LeadsBack,
        seeds: Mapping[str, tuple[str, ...]],
    ) -> None:
        self._leads_back, self._seeds = leads_back, seeds
        self._writer, self._tools, self._progress = writer, list(tools), progress
        self._seen: set[frozenset[str]] = set()
        self._done = self._total = 0
        self.dropped: Counter[str] = Counter()

    async def write(self, per_tool: int) -> tuple[list[list[DraftedRequest]], list[str], list[list[dict[str, Any]]]]:
        tools = self._tools
        talk_count = min(max(len(tools) * per_tool // 6, 2), _MOST_TALK)
        chain_count = min(max(len(tools) // 4, 1), _MOST_CHAINS)
        # Spread over the catalogue; neighbours in it tend to work on the same things.
        starts = [index * len(tools) // chain_count for index in range(chain_count)]
        self._total = len(tools) + talk_count + chain_count
        self._progress("Drafting", 0, self._total)
        work: list[Coroutine[Any, Any, Any]] = [
            *(
                write_requests(
                    self._writer,
                    tool,
                    per_tool + (i in starts),
                    self.dropped,
                    self._leads_back,
                    seeds=self._seeds.get(tool.name, ()),
                )
                for i, tool in enumerate(tools)
            ),
            *(self._talk(number, talk_count) for number in range(talk_count)),
        ]
        results = await together(map(self._counted, work))
        singles, talk = results[: len(tools)], [prompt for prompt in results[len(tools) :] if prompt]
        # A chain opens with a request of its own, so that no prompt is scored twice.
        openings = [
            (i, singles[i].pop(0) if len(singles[i]) > 1 and not singles[i][0].unsaid else None) for i in starts
        ]
        return singles, talk, await together(self._counted(self._chain(*opening)) for opening in openings)

    def is_new(self, prompt: str) -> bool:
        words = frozenset(vetting.words(prompt))
        new = words not in self._seen
        self._seen.add(words)
        self.dropped["duplicate"] += not new
        return new

    async def _counted(self, work: Coroutine[Any, Any, _T]) -> _T:
        result = await work
        self._done += 1
        self._progress("Drafting", self._done, self._total)
        return result

    async def _talk(self, number: int, count: int) -> str | None:
        for attempt in range(ROUNDS):
            answer = await self._writer.ask(prompts.for_talk(number), number + attempt * count)
            for example in examples_in(answer)[:1]:
                names_tool = any(vetting.repeats_name(example.prompt, tool) for tool in self._tools)
                if vetting.is_readable(example.prompt) and not example.arguments and not names_tool:
                    return example.prompt
            self.dropped["unusable"] += 1
        return None

    async def _chain(self, index: int, opening: DraftedRequest | None) -> list[dict[str, Any]]:
        if opening is None:
            return []
        first, second = self._tools[index], self._tools[(index + 1) % len(self._tools)]
        answer = await self._writer.ask(prompts.for_result(first, opening.prompt), 0)
        result = " ".join(answer.split())[:_LONGEST_RESULT] or "Done."
        earlier = f"Request: {opening.prompt}\nResult: {result}"
        following = await write_requests(self._writer, second, 1, self.dropped, self._leads_back, earlier)
        if not following or following[0].unsaid or vetting.is_duplicate(following[0].prompt, [opening.prompt]):
            return []
        return [
            {"prompt": opening.prompt, "expect": _expect(first, opening), "result": result},
            {"prompt": following[0].prompt, "expect": _expect(second, following[0])},
        ]


def _expect(tool: Tool, example: DraftedRequest) -> dict[str, Any]:
    return {"tool": tool.name} | ({"args": vetting.as_expected(example.arguments)} if example.arguments else {})


def _add_request(draft: Draft, tool: Tool, example: DraftedRequest, number: int) -> None:
    """A request that lacks a value makes two cases: the question, and the call once the user has answered."""
    asked = {"role": "user", "content": example.prompt}
    for name, value in example.unsaid.items():
        history = [asked, {"role": "assistant", "content": f"What is the {spelled_out(name)}?"}]
        whole = DraftedRequest(example.prompt, {**(example.arguments or {}), name: value})
        draft.add(tool.name, "follow-up", history=history, prompt=str(value), expect=_expect(tool, whole))
        if number % 2:
            draft.add(tool.name, "missing-detail", prompt=example.prompt, expect={"no_call": True})
        return
    draft.add(tool.name, "single", prompt=example.prompt, expect=_expect(tool, example))
    if number % _CONFIRMED_ONE_IN == 0:
        answer, agrees = _ANSWERS[number // _CONFIRMED_ONE_IN % len(_ANSWERS)]
        history = [asked, {"role": "assistant", "content": "Shall I go ahead?"}]
        draft.add(
            tool.name,
            "confirmation",
            history=history,
            prompt=answer,
            expect=_expect(tool, example) if agrees else {"no_call": True},
        )


def _notes(writer: Writer, dropped: Counter[str], uncovered: list[str]) -> list[str]:
    notes = []
    if +dropped:
        notes.append(f"Dropped: {', '.join(f'{count} {reason}' for reason, count in sorted((+dropped).items()))}.")
    if writer.cut_off:
        notes.append(
            f"Answers cut off by the token limit: {writer.cut_off}. Raise --max-tokens, or give --no-thinking."
        )
    if writer.errors:
        causes = ", ".join(sorted({error.cause for error in writer.errors}))
        notes.append(f"Questions that got no answer: {len(writer.errors)} ({causes}).")
    if uncovered:
        notes.append(f"The model wrote no usable request for {', '.join(uncovered)}. Add some of your own.")
    return notes
