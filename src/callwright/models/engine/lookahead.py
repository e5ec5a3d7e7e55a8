"""Guesses at the next tokens, which the model then checks in the same pass.

A further row in a narrow pass costs about a fifth of the first. Calls repeat the request's words and each other's
punctuation, so the guesses are often right, and a wrong one changes nothing.
"""

from collections.abc import Sequence

_CONTEXTS = (4, 2, 1)
_CHANCES = {4: 0.9, 2: 0.6, 1: 0.35}
"""Roughly how often a guess is right, by the length of the run that it follows."""
_WORTH_A_ROW = 0.3
_RECENT = 400
_REMEMBERED = 200_000

_Table = dict[tuple[int, ...], int]


class Lookahead:
    def __init__(self) -> None:
        self._replies: _Table = {}

    def learn(self, tokens: Sequence[int], start: int) -> None:
        """Remembers the reply that begins at `start`."""
        if len(self._replies) > _REMEMBERED:
            self._replies.clear()
        self._replies.update(_followers(tokens[max(0, start - _CONTEXTS[0]) :]))

    def guess(self, tokens: Sequence[int], count: int) -> list[int]:
        if count <= 0:
            return []
        tables = (_followers(tokens[-_RECENT:]), self._replies)
        text = list(tokens[-_CONTEXTS[0] :])
        known, chance = len(text), 1.0
        while len(text) < known + count:
            found = (
                (table[key], size) for size in _CONTEXTS for table in tables if (key := tuple(text[-size:])) in table
            )
            token, size = next(found, (0, 0))
            if (chance := chance * _CHANCES.get(size, 0)) < _WORTH_A_ROW:
                break
            text.append(token)
        return text[known:]


def _followers(tokens: Sequence[int]) -> _Table:
    """What last followed each short run of tokens."""
    return {tuple(tokens[end - size : end]): tokens[end] for size in _CONTEXTS for end in range(size, len(tokens))}
