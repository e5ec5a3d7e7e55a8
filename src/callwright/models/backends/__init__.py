"""Models by their spec: on a server, or in this process. The work is imported late, so that `--help` starts fast."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace

from callwright.core.model import Model, Reply
from callwright.core.tools import Catalogue
from callwright.models.backends.names import own_names, sends_safe_names
from callwright.models.backends.options import ModelOptions
from callwright.models.backends.spec import ModelSpec, parse_spec

__all__ = ["ModelOptions", "ModelSpec", "open_model", "parse_spec", "reread"]


@asynccontextmanager
async def open_model(spec: str, options: ModelOptions) -> AsyncIterator[Model]:
    """The model that `spec` names. Nothing is sent to a server before the first request."""
    from callwright.models.backends.prompted import PromptedModel

    async with _open(parse_spec(spec), options) as model:
        yield model if options.tool_format == "native" else PromptedModel(model, options.tool_format)


def reread(reply: Reply, tools: Catalogue, spec: str, options: ModelOptions) -> Reply:
    """Reads a stored reply's raw message again, as the model that gave it would today."""
    from callwright.models.dialects import read_reply

    kind = spec.strip().partition(":")[0]
    again = read_reply(
        reply.raw,
        reply.finish_reason,
        tools,
        aliases=own_names(tools) if sends_safe_names(kind, options) else None,
        expect_native=kind != "hf" and options.tool_format == "native" and bool(tools),
    )
    return replace(again, usage=reply.usage, notes=reply.notes)


def _open(spec: ModelSpec, options: ModelOptions) -> AbstractAsyncContextManager[Model]:
    if spec.kind == "hf":
        from callwright.models.backends.local import open_local

        return open_local(spec.name, options)
    from callwright.models.backends.remote import open_remote

    return open_remote(spec, options)
