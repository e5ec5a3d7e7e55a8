"""What a study is asked to do, and the stages that it has."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from callwright.core.errors import InputError, did_you_mean
from callwright.core.model import DEFAULT_MODEL

# The paper's five of each kind come first. A small model heeds only one or two of them, and a vector fitted on so few
# would be about those words, hence the others.
PAPER_EXECUTION_VERBS = ("add", "build", "complete", "save", "write")
EXECUTION_VERBS = (*PAPER_EXECUTION_VERBS, "insert", "append", "store", "update", "submit", "send", "commit", "apply")
ANALYSIS_VERBS = ("discuss", "explore", "inspect", "review", "study", "explain", "describe", "summarize", "interpret")


@dataclass(frozen=True, slots=True)
class StudySettings:
    model: str = DEFAULT_MODEL
    tasks: tuple[Path, ...] = ()
    pairs: int = 100
    seed: int = 0
    execution_verbs: tuple[str, ...] = EXECUTION_VERBS
    analysis_verbs: tuple[str, ...] = ANALYSIS_VERBS
    system: str | None = None
    opener: str | None = None
    device: str = "auto"
    dtype: str = "auto"
    memory_gb: float = 1.5
    cache_gb: float = 20.0
    keep_cache: bool = False
    conversations: tuple[Path, ...] = ()
    tools: tuple[str, ...] = ()
    transcoders: str | None = None
    train_tokens: int | None = None
    circuit_pairs: int | None = None
    circuit_steps: int | None = None


@dataclass(frozen=True, slots=True)
class Stage:
    needs: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    """The settings that only this stage reads. Giving one a new value runs the stage again."""


STAGES = {
    "pairs": Stage(),
    "vector": Stage(("pairs",)),
    "transfer": Stage(("vector",), ("conversations", "tools")),
    "scaffold": Stage(("pairs",)),
    "formation": Stage(("vector",)),
    "features": Stage(("formation",), ("transcoders", "train_tokens")),
    "readout": Stage(("vector",)),
    "timing": Stage(("vector",)),
    "circuits": Stage(("vector",), ("circuit_pairs", "circuit_steps")),
}


def stages_for(names: Iterable[str]) -> list[str]:
    """The named stages and all that they need, in order. No names means every stage."""
    wanted = set(names) or set(STAGES)
    for name in sorted(wanted - set(STAGES)):
        raise InputError(f"--only {name}: the stages are {', '.join(STAGES)}.{did_you_mean(name, STAGES)}")
    for name in reversed(STAGES):
        if name in wanted:
            wanted.update(STAGES[name].needs)
    return [name for name in STAGES if name in wanted]
