"""`callwright study`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from callwright.cli.options import DeviceFlag, DtypeFlag, MemoryFlag, ToolsFlag, finite, flag_groups
from callwright.core.errors import CallwrightError, InputError
from callwright.interpret.study.settings import STAGES, StudySettings

DEFAULT_OUT = Path("runs/study")
_DEFAULTS = StudySettings()


@dataclass(frozen=True)
class StageFlags:
    """Each concerns one stage, which runs again when it changes."""

    transcoders: Annotated[
        str | None, typer.Option(metavar="NAME|DIR", help="For features: published transcoders. Otherwise it trains.")
    ] = None
    train_tokens: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="For features: tokens to train on. By default, by --pairs.")
    ] = None
    circuit_pairs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="For circuits: pairs on each side. By default, by --pairs.")
    ] = None
    circuit_steps: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="For circuits: ACDC's most trials. By default, by --pairs.")
    ] = None


@dataclass(frozen=True)
class MachineFlags:
    device: DeviceFlag = _DEFAULTS.device
    dtype: DtypeFlag = _DEFAULTS.dtype
    memory_gb: MemoryFlag = _DEFAULTS.memory_gb
    cache_gb: Annotated[
        float, typer.Option(metavar="GB", min=0, callback=finite, help="Disk for keys and values between stages.")
    ] = _DEFAULTS.cache_gb
    keep_cache: Annotated[bool, typer.Option("--keep-cache", help="Keep them for a later call.")] = False


@flag_groups
def study(
    more_tasks: Annotated[list[Path] | None, typer.Argument(metavar="FILE", help="Further files for --tasks.")] = None,
    *,
    model: Annotated[str, typer.Option(metavar="SPEC", help="hf:NAME, a hub name or a folder.")] = _DEFAULTS.model,
    tasks: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE...", help="In HumanEval or MBPP form. By default, built-in tasks."),
    ] = None,
    pairs: Annotated[
        int, typer.Option(metavar="N", min=4, help="Three in five are for fitting. The paper has 500.")
    ] = _DEFAULTS.pairs,
    only: Annotated[
        list[str] | None, typer.Option(metavar="STAGE,...", help=f"These and what they need, of: {', '.join(STAGES)}.")
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder to write. The same command resumes it.")
    ] = DEFAULT_OUT,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="For the split and the controls.")] = _DEFAULTS.seed,
    execution_verbs: Annotated[
        str | None, typer.Option(metavar="VERB,...", help="Verbs to screen that should bring a call.")
    ] = None,
    analysis_verbs: Annotated[
        str | None, typer.Option(metavar="VERB,...", help="Verbs to screen that should bring none.")
    ] = None,
    system: Annotated[str | None, typer.Option(metavar="TEXT", help="A system message for every prompt.")] = None,
    opener: Annotated[
        str | None, typer.Option(metavar="TEXT", help="How the model begins a call. By default, from its template.")
    ] = None,
    conversations: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="For transfer: OpenAI message logs or τ²-bench results. Repeatable."),
    ] = None,
    tools: ToolsFlag = None,
    stages: StageFlags,
    machine: MachineFlags,
) -> None:
    """Find the vector behind a model's decision to call, and how it forms and is read.

    Writes study.json, vector.safetensors and report.html. A model that never flips is a finding, and exits with 0.
    """
    from callwright.cli.logging import tell
    from callwright.cli.progress import progress_display
    from callwright.interpret.study.record import REPORT
    from callwright.interpret.study.report import summary
    from callwright.interpret.study.running import run_study
    from callwright.measure.reports.text import print_blocks

    if more_tasks and not tasks:
        raise InputError(f"'{more_tasks[0]}' follows no flag. Give task files after --tasks, and stages after --only.")
    settings = StudySettings(
        model=model,
        tasks=(*(tasks or ()), *(more_tasks or ())),
        pairs=pairs,
        seed=seed,
        execution_verbs=_words(execution_verbs) or _DEFAULTS.execution_verbs,
        analysis_verbs=_words(analysis_verbs) or _DEFAULTS.analysis_verbs,
        system=system,
        opener=opener,
        conversations=tuple(conversations or ()),
        tools=tuple(tools or ()),
        **vars(stages),
        **vars(machine),
    )
    try:
        with progress_display() as progress:
            record = run_study(settings, out, _words(",".join(only or ())), progress, tell)
    except KeyboardInterrupt:
        raise CallwrightError(f"Interrupted. {out} keeps the work so far; the same command resumes.") from None
    print_blocks(summary(record))
    tell(f"Wrote {out / REPORT}")


def _words(text: str | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word.strip().lower() for word in (text or "").split(",") if word.strip()))
