"""Where a prompt lies along the direction, and how much of it changes the decision."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from callwright.core.model import Request, Scorer
from callwright.interpret.why.ablations import Score, margin_of
from callwright.interpret.why.findings import Along
from callwright.strategies.directions import direction_for, scaled, unit

GAINS = (0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0)
_FINER = 8


async def along(model: Scorer, score: Score, request: Request, path: str) -> Along:
    """Each gain costs the prompt's last token alone, and a round of them one pass."""
    direction = direction_for(model, path)
    margins = {0.0: margin_of(await score(replace(request, steering=None), []))}
    calls = margins[0] > 0

    async def attempt(gain: float) -> None:
        margins[gain] = margin_of(await score(replace(request, steering=scaled(direction, gain)), []))

    async def least_flip(gains: Iterable[float]) -> float | None:
        await asyncio.gather(*map(attempt, gains))
        return min((gain for gain, margin in margins.items() if (margin > 0) != calls), key=abs, default=None)

    flip = await least_flip(-gain if calls else gain for gain in GAINS)
    if flip is not None:
        held = max((gain for gain in margins if abs(gain) < abs(flip)), key=abs)
        flip = await least_flip(round(held + (flip - held) * step / _FINER, 2) for step in range(1, _FINER))
    projection = (await model.project(request, unit(direction))).value
    return Along(path, direction.layer, projection, direction.position(projection), flip, sorted(margins.items()))
