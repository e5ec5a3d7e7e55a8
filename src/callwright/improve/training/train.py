"""From cases to a trained folder and its proof."""

import asyncio
import gc
import json
import random
import shutil
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from callwright.core.errors import InputError
from callwright.files import write_atomically
from callwright.files.yaml_writer import dump_yaml
from callwright.improve.training.examples import Example, added_no_calls, examples_of, examples_of_attempt
from callwright.improve.training.record import TrainRecord, open_training
from callwright.improve.tuning.proof import prove
from callwright.improve.tuning.split import Group, cases_in, split
from callwright.improve.tuning.tune import BARE, TUNED
from callwright.measure.cases import ReadyCase
from callwright.measure.runner import RunSettings, run_folders
from callwright.measure.runner.settings import describe_run, weights_of
from callwright.measure.store import Snapshot, load_run
from callwright.measure.trials import Run
from callwright.models.adapter import BASE_FINGERPRINT, GENERAL_ADAPTER
from callwright.models.backends import ModelOptions, parse_spec
from callwright.models.backends.local import require_engine
from callwright.models.selector import BASE_ENCODER
from callwright.strategies import Strategy, load_strategy
from callwright.strategies.choose import TINY_COVERAGE
from callwright.strategies.loading import FILE_NAME as STRATEGY_FILE
from callwright.strategies.loading import stored_strategy
from callwright.strategies.presets import SMALL

if TYPE_CHECKING:
    from callwright.models.engine.loading import Loaded

EXPORTS = ("gguf", "jsonl", "merged")
CHECKPOINT, DATA, REJECTED = "checkpoint.bin", "train.jsonl", "rejected"
_ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
_VALIDATION_SHARE, _MOST_VALIDATION = 0.1, 40
_FEWEST_CASES = 5
_OWN_TRIES = 3

Teacher = Callable[[Sequence[ReadyCase], Sequence[ReadyCase]], Awaitable[list[ReadyCase]]]
"""From the training cases and those to keep away from, more cases."""


@dataclass(frozen=True, slots=True)
class TrainSettings:
    budget: float = 900.0
    held_out: float = 0.2
    seed: int = 0
    exports: Sequence[str] = ()
    teacher: str | None = None
    """A spec."""
    execute: bool = False
    """Jobs may run their real tools."""


async def train(
    cases: Sequence[ReadyCase],
    settings: RunSettings,
    plan: TrainSettings,
    folder: Path,
    tell: Callable[[str], None],
    teach: Teacher | None = None,
) -> tuple[TrainRecord, list[Run]]:
    """Trains, or resumes. Gives the record, with its proof, and the held-out runs."""
    name = check_trainable(settings, plan)
    parts = split(cases, plan.held_out, plan.seed) if len(cases) >= _FEWEST_CASES else None
    if parts is None:
        raise InputError(f"{len(cases)} cases are too few to train on. Give 60 or more, or a --teacher to write some.")
    count = min(max(1, round(len(parts.tuning) * _VALIDATION_SHARE)), _MOST_VALIDATION, len(parts.tuning) - 1)
    validation, training = cases_in(parts.tuning[:count]), cases_in(parts.tuning[count:])
    info = describe_run(settings, Snapshot(cases))
    teacher = plan.teacher and parse_spec(plan.teacher).shown
    fresh = TrainRecord(
        config={
            **info.config,
            "budget": plan.budget,
            "held_out": plan.held_out,
            "split_seed": plan.seed,
            "teacher": teacher,
        },
        weights=await weights_of(settings),
        versions=info.versions,
        training=_keys(training),
        validation=_keys(validation),
        held_out=_keys(cases_in(parts.held_out)),
    )
    with open_training(folder, fresh) as record:
        if record.fit is None or "jsonl" in plan.exports:
            writes = any(ready.case.all_steps for ready in training)  # For tasks and jobs, a teacher only attempts.
            taught = await teach(training, [*validation, *cases_in(parts.held_out)]) if teach and writes else []
            sources = {
                "cases": [example for ready in training for example in examples_of(ready)],
                "teacher": [example for ready in taught for example in examples_of(ready)],
                "attempts": await _attempts(
                    [ready for ready in training if ready.case.task or ready.case.job], settings, plan, folder, tell
                ),
            }
            examples = [example for each in sources.values() for example in each]
            if not examples:
                raise InputError(
                    "No case says what a right reply is, and no attempt at a task passed. Give a --teacher."
                )
            sources["added"] = added_no_calls(examples, plan.seed)
            if "jsonl" in plan.exports:
                chats = filter(None, (example.to_chat() for example in (*examples, *sources["added"])))
                write_atomically(folder / DATA, (json.dumps(chat, ensure_ascii=False) + "\n" for chat in chats))
        if record.fit is None:
            checking = [example for ready in validation for example in examples_of(ready)]
            record.examples = {source: len(each) for source, each in sources.items()}
            record.strategy = _strategy([*examples, *sources["added"], *checking]).describe()
            tell(f"Training on {sum(record.examples.values()):,} examples, with {len(record.held_out):,} held out.")
            _fit(name, [*examples, *sources["added"]], checking, record, settings, plan, folder, tell)
            record.save(folder)
        (folder / CHECKPOINT).unlink(missing_ok=True)
        runs = await _prove(record, parts.held_out, settings, folder, tell)
        if record.proof and record.proof.kept and {"gguf", "merged"} & set(plan.exports):
            from callwright.improve.training.export import export

            export(folder, plan.exports, tell)
        return record, runs


def check_trainable(settings: RunSettings, plan: TrainSettings) -> str:
    """The base model's name, as an adapter's folder must write it."""
    spec = parse_spec(settings.model_name)
    if spec.kind != "hf" or settings.options.tool_format != "native":
        raise InputError(
            "train needs an hf: model whose template takes tools. For any other, `callwright tune` teaches the "
            "selector your requests, which needs no torch."
        )
    if unknown := next((kind for kind in plan.exports if kind not in EXPORTS), None):
        raise InputError(f"--export {unknown} is not one of {', '.join(EXPORTS)}.")
    require_engine(spec.name)
    path = Path(spec.name).expanduser()
    return str(path.resolve()) if path.is_dir() else spec.name


def _keys(cases: Sequence[ReadyCase]) -> list[tuple[str, str]]:
    return [(ready.suite, ready.case.id) for ready in cases]


async def _attempts(
    tasks: list[ReadyCase], settings: RunSettings, plan: TrainSettings, folder: Path, tell: Callable[[str], None]
) -> list[Example]:
    """For each task, the shortest attempt that passed: the teacher's, or else one of the model's own."""
    if not tasks:
        return []
    if plan.teacher:
        trying = replace(
            settings,
            model=plan.teacher,
            options=ModelOptions(progress=settings.options.progress),
            strategy=load_strategy("safe"),
        )
    else:
        sampling = replace(settings.sampling, temperature=0.7, seed=plan.seed)
        trying = replace(settings, strategy=load_strategy("small"), sampling=sampling, repeats=_OWN_TRIES)
    (run,) = await run_folders({folder / "attempts": tasks}, replace(trying, alone=0), tell)
    passed = sorted((trial for trial in run.trials if trial.outcome == "pass"), key=lambda trial: -len(trial.turns))
    shortest = {trial.position: trial for trial in passed}
    return [
        example
        for at, trial in sorted(shortest.items())
        for example in examples_of_attempt(trial.turns, tasks[at].tools)
    ]


def _strategy(examples: Sequence[Example]) -> Strategy:
    """`small`, with the selector taught the opening requests."""
    by_tool: dict[str, dict[str, None]] = {}
    for example in examples:
        if example.is_opening and len(example.calls) < 2:
            by_tool.setdefault(example.calls[0].name if example.calls else "", {})[example.messages[-1].content] = None
    no_call = list(by_tool.pop("", ()))
    retrieve = {"examples": {name: list(texts) for name, texts in sorted(by_tool.items())}, "no_call_examples": no_call}
    # Stated, so that an export behind a server, whose size is unknown, is offered the same tools.
    layers = SMALL | {"retrieve": retrieve, "gate": {"threshold": 0.3}, "choose": {"coverage": TINY_COVERAGE}}
    return Strategy.model_validate({"name": "trained", **layers, "adapter": None})


def _fit(
    name: str,
    examples: list[Example],
    validation: list[Example],
    record: TrainRecord,
    settings: RunSettings,
    plan: TrainSettings,
    folder: Path,
    tell: Callable[[str], None],
) -> None:
    import torch

    from callwright.improve.training.fitting import Trainer
    from callwright.improve.training.network import AdaptedModel
    from callwright.improve.training.packing import Packer
    from callwright.models.engine.template import Template
    from callwright.models.selector.selector import Selector

    loaded = _load(name, settings.options)
    template = Template(loaded.tokenizer, loaded.end_tokens)
    if template.fault or template.syntax is None:
        raise InputError(f"{name} cannot be trained here: its chat template {template.fault or 'marks no calls'}.")
    if "gguf" in plan.exports:
        from callwright.improve.training.export import check_exportable

        check_exportable(loaded, template)
    selector = Selector(BASE_ENCODER, {})

    rankings: dict[int, list[str]] = {}

    def rank(example: Example) -> list[str]:
        if id(example) not in rankings:
            rankings[id(example)] = list(selector.decide(example.messages, example.tools).tools)
        return rankings[id(example)]

    torch.manual_seed(plan.seed)
    model = AdaptedModel(loaded.model, name)
    if loaded.fingerprint == BASE_FINGERPRINT:  # What `small` has learned is not learned again.
        model.load(GENERAL_ADAPTER)
    packer = Packer(template, rank, shares=model.shares, context=loaded.context)
    packs = packer.schedule(examples, plan.budget, random.Random(plan.seed))
    held = packer.packs(validation, random.Random(plan.seed))
    trainer = Trainer(model, folder / CHECKPOINT, plan.budget)

    def progress(label: str, done: int, total: int) -> None:
        # Ctrl-C only cancels the task, which awaits nothing until the training ends.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError
        if settings.options.progress:
            settings.options.progress(label, done, total)

    record.fit = trainer.fit(packs, held, progress, tell)
    model.save(folder)
    del trainer, model, loaded
    gc.collect()


def _load(name: str, options: ModelOptions) -> "Loaded":
    from callwright.models.engine import precision
    from callwright.models.engine.loading import load

    on_cpu = options.dtype == "auto" and options.device in ("auto", "cpu") and precision.has_bfloat16()
    return load(name, options.device, options.dtype, prefer="bfloat16" if on_cpu else None)


async def _prove(
    record: TrainRecord, held_out: Sequence[Group], settings: RunSettings, folder: Path, tell: Callable[[str], None]
) -> list[Run]:
    strategy = stored_strategy(record.strategy)
    home = folder / REJECTED if (folder / REJECTED).is_dir() else folder
    sides = {
        BARE: replace(settings, strategy=Strategy()),
        TUNED: replace(settings, model=f"hf:{folder}", strategy=strategy),
    }
    runs = []
    for side, own in sides.items():
        if record.proof and not record.proof.kept:
            runs.append(load_run(folder / side))
        else:
            runs += await run_folders({folder / side: cases_in(held_out)}, own, tell)
    first = record.proof is None
    record.proof = prove(held_out, runs[0], runs[1], compared=True)
    record.save(folder)
    if not record.proof.kept and home == folder:
        _reject(folder)
    if first or not (folder / STRATEGY_FILE).exists():
        write_atomically(folder / STRATEGY_FILE, dump_yaml((strategy if record.proof.kept else Strategy()).describe()))
    return runs


def _reject(folder: Path) -> None:
    """The folder then gives the base model as it was, and keeps the worse adapter aside."""
    from safetensors.torch import load_file, save

    (aside := folder / f".{REJECTED}").mkdir(exist_ok=True)
    for file in _ADAPTER_FILES:
        shutil.copy(folder / file, aside)
    blank = {name: tensor * 0 for name, tensor in load_file(aside / _ADAPTER_FILES[1]).items()}
    write_atomically(folder / _ADAPTER_FILES[1], save(blank, {"format": "pt"}))
    aside.rename(folder / REJECTED)
