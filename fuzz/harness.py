"""What the fuzzers share: seeds, mutations that respect JSON, and going on after a finding."""

import json
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import atheris

ROOT = Path(__file__).resolve().parents[1]
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    1.5,
    10**400,
    1e308,
    "",
    " ",
    "x",
    "(",
    "²",
    "0001-01-01",
    [],
    [[]],
    [None],
    {},
    {"": {}},
]


def fuzz(name: str, check: Callable[[bytes], None], seeds: Iterable[bytes], words: Sequence[str]) -> None:
    """`check` raises for a finding. The first input for each failing line is kept in .cache/fuzz/NAME/findings."""
    folder = ROOT / ".cache/fuzz" / name
    for part in ("corpus", "findings"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"corpus/seed-{number}").write_bytes(seed)
    seen = set()

    def attempt(data: bytes) -> None:
        try:
            check(data)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            frame = next((each for each in reversed(frames) if "callwright" in Path(each.filename).parts), frames[-1])
            if (place := f"{Path(frame.filename).stem}-{frame.lineno}-{type(error).__name__}") not in seen:
                seen.add(place)
                (folder / "findings" / place).write_bytes(data)
                print(f"FINDING {place}: {error!s:.200}", flush=True)

    def mutate(data: bytes, longest: int, seed: int) -> bytes:
        chance = random.Random(seed)
        if (way := chance.random()) < 0.4:
            with suppress(ValueError, RecursionError):
                return data[:1] + json.dumps(_changed(json.loads(data[1:]), chance, words)).encode()[: longest - 1]
        if way < 0.6:
            at = chance.randint(0, len(data))
            return (data[:at] + chance.choice(words).encode() + data[at:])[:longest]
        return atheris.Mutate(data, longest)

    flags = ["-max_len=4096", "-timeout=20", "-rss_limit_mb=2000", f"-artifact_prefix={folder / 'findings'}{os.sep}"]
    atheris.Setup([sys.argv[0], *flags, *sys.argv[1:], str(folder / "corpus")], attempt, custom_mutator=mutate)
    atheris.Fuzz()


def _changed(value: Any, chance: random.Random, words: Sequence[str]) -> Any:
    """The value with one part replaced, added or removed."""
    odd = json.loads(
        json.dumps(chance.choice([*ODD_VALUES, chance.choice(words), [value], {chance.choice(words): value}]))
    )
    if not isinstance(value, dict | list) or not value or chance.random() < 0.08:
        return odd
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, dict) and chance.random() < 0.15:
        value[chance.choice(words)] = value.pop(key) if chance.random() < 0.5 else odd
    else:
        value[key] = _changed(value[key], chance, words)
    return value
