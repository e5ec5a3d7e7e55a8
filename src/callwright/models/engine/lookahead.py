"""Guesses at the next tokens, which the model then checks in the same pass.

A pass over a few rows costs about what one row does, since reading the weights dominates. Calls repeat the request's
words and each other's punctuation, so the guesses are often right, and a wrong one changes nothing.
"""

from collections.abc import Sequence

_CONTEXTS = (4, 2, 1)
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
        known = len(text)
        while len(text) < known + count:
            found = (table[key] for size in _CONTEXTS for table in tables if (key := tuple(text[-size:])) in table)
            if (token := next(found, None)) is None:
                break
            text.append(token)
        return text[known:]


def _followers(tokens: Sequence[int]) -> _Table:
    """What last followed each short run of tokens."""
    return {tuple(tokens[end - size : end]): tokens[end] for size in _CONTEXTS for end in range(size, len(tokens))}
