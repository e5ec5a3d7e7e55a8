"""`callwright serve`."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from callwright.cli.options import FallbackFlag, ModelFlags, SamplingFlags, StrategyFlag, flag_groups, positive
from callwright.cli.output import check_output
from callwright.core.limits import MEGABYTE


@dataclass(frozen=True)
class DefaultSamplingFlags(SamplingFlags):
    max_tokens: Annotated[
        int, typer.Option(metavar="N", min=1, help="The longest reply, where the request does not say.")
    ] = 2048


@flag_groups
def serve(
    *,
    strategy: StrategyFlag = "auto",
    fallback: FallbackFlag = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Any but loopback needs --api-key.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 takes a free one.")] = 8642,
    api_key: Annotated[
        str | None, typer.Option(metavar="KEY", envvar="CALLWRIGHT_API_KEY", help="The key that clients must send.")
    ] = None,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Add each answered request to this file, for draft --logs.")
    ] = None,
    concurrency: Annotated[int, typer.Option(metavar="N", min=1, help="Requests worked on at once.")] = 64,
    queue: Annotated[int, typer.Option(metavar="N", min=0, help="Requests that may wait. More get 429.")] = 256,
    max_body_mb: Annotated[
        float, typer.Option(metavar="MB", max=1000, callback=positive, help="The largest request. More gets 413.")
    ] = 10,
    model: ModelFlags,
    sampling: DefaultSamplingFlags,
) -> None:
    """Serve the model, with its strategy, behind the APIs of OpenAI, Anthropic and Ollama.

    The sampling flags fill in what a request leaves out. Exit status: 0 stopped; 2 bad usage; 3 no model.
    """
    import asyncio

    from callwright.models.backends import parse_spec
    from callwright.serve import proxy
    from callwright.strategies import load_strategy

    shown = parse_spec(model.model).shown
    stack = load_strategy(strategy).with_fallback(fallback)
    settings = proxy.ProxySettings(
        model=model.model,
        options=model.options(),
        strategy=stack.for_model(model.model),
        sampling=sampling.sampling(),
        host=host,
        port=port,
        api_key=api_key,
        concurrency=concurrency,
        queue=queue,
        max_body_bytes=int(max_body_mb * MEGABYTE),
        log=log,
    )
    check_output(log, "--log")

    def ready(url: str) -> None:
        print(f"Serving {shown}. Ctrl-C stops it.\n{stack.announce(model.model)}", file=sys.stderr)
        print(url, flush=True)

    with suppress(KeyboardInterrupt):
        asyncio.run(proxy.serve(settings, ready))
