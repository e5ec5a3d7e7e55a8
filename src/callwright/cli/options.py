"""The flags that commands share.

A single flag is an `Annotated` alias. Flags that travel together are a dataclass, which a command takes as one
parameter under `@flag_groups`:

    @flag_groups
    def doctor(model: ModelFlags, sampling: SamplingFlags, tools: ToolsFlag = None) -> None:
        ...  # open_model(model.model, model.options()); sampling.sampling()
"""

import dataclasses
import functools
import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from callwright.core.limits import MCP_START_SECONDS
from callwright.core.model import DEFAULT_MODEL, Progress, Sampling
from callwright.models.backends.options import ModelOptions, ToolFormat, ToolNames

_OPTIONS = ModelOptions()
_SAMPLING = Sampling()


def finite(value: float | None) -> float | None:
    """A flag's callback: `min` and `max` alone let NaN through."""
    if value is not None and not math.isfinite(value):
        raise typer.BadParameter("give a finite number")
    return value


def positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise typer.BadParameter("give a number above 0")
    return value


def complete_suite(incomplete: str) -> list[str]:
    """Built-in suites. Where none fits, the shell falls back on file names."""
    from callwright.measure.suites import BUILT_IN

    return [name for name in (*BUILT_IN, "all") if name.startswith(incomplete)]


ModelFlag = Annotated[
    str,
    typer.Option(
        metavar="SPEC", help="KIND:NAME[@URL], where KIND is hf, openai, llamacpp, vllm, ollama or openrouter."
    ),
]
ToolsFlag = Annotated[
    list[str] | None,
    typer.Option(metavar="SRC", help="A JSON or YAML file, mcp:COMMAND, mcp:URL or py:module:attribute. Repeatable."),
]
StrategyFlag = Annotated[
    str, typer.Option(metavar="NAME|FILE", help="none, safe, small, auto, layers joined by +, or a strategy file.")
]
FallbackFlag = Annotated[
    str | None,
    typer.Option(
        metavar="SPEC", help="A larger model, for requests where the selector is unsure or the reply invalid."
    ),
]
OutFlag = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder to write. The same command resumes it.")]
LimitFlag = Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the first N cases of each suite.")]
ConcurrencyFlag = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Requests in flight at once. By default, what suits the model.")
]
RetriesFlag = Annotated[int, typer.Option(metavar="N", min=0, help="Further tries after a request fails for now.")]
TimeoutFlag = Annotated[float, typer.Option(metavar="SECONDS", callback=positive, help="The longest wait for a reply.")]
DeviceFlag = Annotated[str, typer.Option(metavar="NAME", help="For hf: models: auto, cpu, cuda or mps.")]
DtypeFlag = Annotated[
    str, typer.Option(metavar="NAME", help="For hf: models: auto, float32, bfloat16, float16 or int8.")
]
MemoryFlag = Annotated[
    float, typer.Option(metavar="GB", callback=positive, help="For hf: models: the budget for cached keys and values.")
]


@dataclass(frozen=True)
class ModelFlags:
    """Which model, and how to reach it."""

    model: ModelFlag = DEFAULT_MODEL
    tool_format: Annotated[
        ToolFormat, typer.Option(help="bracket and json list the tools in the prompt, for models without tool support.")
    ] = _OPTIONS.tool_format
    tool_names: Annotated[
        ToolNames,
        typer.Option(help="safe respells names for strict providers; auto does so for openai and openrouter."),
    ] = _OPTIONS.tool_names
    timeout: TimeoutFlag = _OPTIONS.timeout
    retries: RetriesFlag = _OPTIONS.retries
    api_key_env: Annotated[
        str | None, typer.Option(metavar="NAME", help="The environment variable that holds this server's key.")
    ] = _OPTIONS.api_key_env
    context: Annotated[
        int | None,
        typer.Option(metavar="TOKENS", min=1, help="The context to ask Ollama for, or to hold hf: models to."),
    ] = _OPTIONS.context
    device: DeviceFlag = _OPTIONS.device
    dtype: DtypeFlag = _OPTIONS.dtype
    memory_gb: MemoryFlag = _OPTIONS.memory_gb

    @property
    def tools_timeout(self) -> float:
        """How long an MCP server has to list its tools."""
        return min(self.timeout, MCP_START_SECONDS)

    def options(self, progress: Progress | None = None) -> ModelOptions:
        return ModelOptions(progress=progress, **{name: value for name, value in vars(self).items() if name != "model"})


@dataclass(frozen=True)
class SamplingFlags:
    temperature: Annotated[float, typer.Option(metavar="X", min=0, callback=finite, help="0 is greedy.")] = (
        _SAMPLING.temperature
    )
    top_p: Annotated[
        float, typer.Option(metavar="X", max=1, callback=positive, help="Sample from this much of the probability.")
    ] = _SAMPLING.top_p
    top_k: Annotated[
        int, typer.Option(metavar="N", min=0, help="Sample from the N likeliest tokens; 0 is no limit.")
    ] = _SAMPLING.top_k
    repetition_penalty: Annotated[float, typer.Option(metavar="X", callback=positive, help="1 is no penalty.")] = (
        _SAMPLING.repetition_penalty
    )
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, help="Makes sampling repeatable.")] = _SAMPLING.seed
    max_tokens: Annotated[int, typer.Option(metavar="N", min=1, help="The longest reply.")] = _SAMPLING.max_tokens
    thinking: Annotated[
        bool | None, typer.Option("--thinking/--no-thinking", help="By default, as the model's template has it.")
    ] = _SAMPLING.thinking

    def sampling(self) -> Sampling:
        return Sampling(**vars(self))


def flag_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer each dataclass parameter as its fields, and hands the command the dataclass."""
    groups: dict[str, Any] = {}
    flags: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if dataclasses.is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            flags += inspect.signature(groups[name]).parameters.values()
        else:
            flags.append(parameter)

    @functools.wraps(command)
    def with_groups(**values: Any) -> None:
        built = {
            name: group(**{field.name: values.pop(field.name) for field in dataclasses.fields(group)})
            for name, group in groups.items()
        }
        command(**values, **built)

    signature = inspect.Signature([flag.replace(kind=flag.KEYWORD_ONLY) for flag in flags])
    with_groups.__signature__ = signature  # type: ignore[attr-defined]
    with_groups.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return with_groups
