"""What moves the decision, found by leaving it out: each word of the request, and each tool's description."""

import asyncio
import math
import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from callwright.core.model import Request, ToolScores
from callwright.core.tools import Catalogue
from callwright.interpret.why.findings import DescriptionEffect, Descriptions, WordEffect, Words

Score = Callable[[Request, Sequence[str]], Awaitable[ToolScores]]

WHOLE_CATALOGUE = 6
"""Blanking a description means reading all that follows it again, which only so few tools leave affordable."""
_COMPETING = 4
_MOST_PARTS = 40
_FEWEST_PARTS = 4
_CHARACTERS_TO_REREAD = 6000
# Scripts that write no spaces go by the character.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\s{_UNSPACED}]+")


def margin_of(scores: ToolScores) -> float:
    assert scores.margin is not None
    return scores.margin


async def word_effects(score: Score, request: Request, whole: ToolScores, between: list[str]) -> Words:
    """The tools come first in a prompt, so only the rest of the request is read again."""
    messages = request.messages
    place = max(place for place, message in enumerate(messages) if message.role == "user")
    text, later = messages[place].content, sum(len(message.content) for message in messages[place + 1 :])
    words = [found.span() for found in _WORD.finditer(text)]
    affordable = min(max(_CHARACTERS_TO_REREAD // (len(text) // 2 + later + 1), _FEWEST_PARTS), _MOST_PARTS)
    size = math.ceil(len(words) / affordable) or 1
    spans = [(words[first][0], words[first : first + size][-1][1]) for first in range(0, len(words), size)]

    async def effect(start: int, end: int) -> WordEffect:
        rest = text[:start] + text[end:].lstrip(" ") if text[end:] else text[:start].rstrip(" ")
        shorter = (*messages[:place], replace(messages[place], content=rest), *messages[place + 1 :])
        without = await score(replace(request, messages=shorter), between)
        return WordEffect(text[start:end], start, end, *_changes(whole, without, between))

    return Words(between, size > 1, list(await asyncio.gather(*(effect(*span) for span in spans))))


async def description_effects(
    score: Score, request: Request, whole: ToolScores, ranked: Sequence[str], expected: Sequence[str]
) -> Descriptions:
    everything = len(request.tools) <= WHOLE_CATALOGUE
    competing = [*ranked[:_COMPETING], *expected[: WHOLE_CATALOGUE - _COMPETING]]
    names = [name for name in request.tools.names if everything or name in competing]
    tools = request.tools.only(names)
    base = whole if everything else await score(replace(request, tools=tools), names)

    async def effect(name: str) -> DescriptionEffect:
        blanked = Catalogue(replace(tool, description="") if tool.name == name else tool for tool in tools)
        without = await score(replace(request, tools=blanked), names)
        return DescriptionEffect(name, *_changes(base, without, [name, *(other for other in names if other != name)]))

    described = [name for name in ranked if name in tools and tools[name].description]
    return Descriptions(names, everything, margin_of(base), list(await asyncio.gather(*map(effect, described))))


def _changes(whole: ToolScores, without: ToolScores, names: Sequence[str]) -> tuple[float, float | None]:
    """In the margin, and in the log-odds of the first name against the others."""
    odds = _log_odds(whole, names) - _log_odds(without, names) if len(names) > 1 else None
    return margin_of(whole) - margin_of(without), odds


def _log_odds(scores: ToolScores, names: Sequence[str]) -> float:
    first, *others = (scores.names[name] for name in names)
    best = max(others)
    return first - best - math.log(sum(math.exp(other - best) for other in others))
