"""What every strategy is made of: settings that a file can hold, and a layer that wraps a model."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from typing import Any, cast

from pydantic import BaseModel, ConfigDict

from callwright.core.errors import ModelError
from callwright.core.messages import Message
from callwright.core.model import (
    Capabilities,
    LayerVector,
    Model,
    Note,
    Projection,
    Reply,
    Request,
    Scorer,
    ToolScores,
    Usage,
)
from callwright.models.backends import open_model
from callwright.models.backends.options import ModelOptions

# Failures that a follow-up of ours may have caused. After one, the first reply still stands.
_CAUSED_BY_FOLLOW_UP = ("bad_request", "context_overflow", "server_parse_failure")


@dataclass(frozen=True, slots=True)
class BuildContext:
    """What a layer may need beside the model that it wraps."""

    options: ModelOptions
    bare: Model
    """The model under all layers."""
    resources: AsyncExitStack
    """Closed when the strategy is."""
    selector: Any = None
    """The selector's settings, where the stack has one."""
    inner: tuple["LayerSettings", ...] = ()
    """The layers under this one, from the model outwards."""

    async def open(self, spec: str) -> Model:
        """A further model. The first one's key, context and tool format are not its own."""
        own = self.options
        options = ModelOptions(timeout=own.timeout, retries=own.retries, device=own.device, memory_gb=own.memory_gb)
        return await self.resources.enter_async_context(open_model(spec, options))


class LayerSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False)

    @abstractmethod
    async def wrap(self, model: Model, context: BuildContext) -> Model:
        """Raises InputError, saying what is needed, where the model cannot carry this strategy."""


class Layer:
    """A model that passes everything on. A strategy overrides `complete`."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @property
    def capabilities(self) -> Capabilities:
        return self.model.capabilities

    async def complete(self, request: Request) -> Reply:
        return await self.model.complete(request)

    async def score_tools(self, request: Request, names: Sequence[str]) -> ToolScores:
        return await cast(Scorer, self.model).score_tools(request, names)

    async def project(self, request: Request, onto: LayerVector) -> Projection:
        return await cast(Scorer, self.model).project(request, onto)


def may_call(request: Request) -> bool:
    """Other requests pass through every layer untouched."""
    return bool(len(request.tools)) and request.tool_choice != "none" and request.schema is None


def noted(reply: Reply, strategy: str, action: str, spent: Usage | None = None, /, **data: Any) -> Reply:
    """The reply with a note of what a strategy did, and with the tokens that it spent on the way."""
    usage = reply.usage + spent if spent else reply.usage
    return replace(reply, notes=(*reply.notes, Note(strategy, action, data)), usage=usage)


def superseded(dropped: Reply, kept: Reply, strategy: str, action: str, /, **data: Any) -> Reply:
    """The kept reply, with the notes and the tokens of both."""
    return noted(replace(kept, notes=(*dropped.notes, *kept.notes)), strategy, action, dropped.usage, **data)


def unstreamed(request: Request) -> Request:
    """For a reply that the client may never get."""
    return replace(request, listener=None)


async def ask_again(model: Model, request: Request, follow_up: Sequence[Message] = ()) -> Reply | None:
    """None where the server refuses the longer conversation."""
    try:
        return await model.complete(replace(unstreamed(request), messages=(*request.messages, *follow_up)))
    except ModelError as error:
        if error.cause not in _CAUSED_BY_FOLLOW_UP:
            raise
        return None
