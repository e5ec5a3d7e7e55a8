"""How many of BFCL's right answers `small` keeps: a model can give one only where it is shown the tools.

    python -m benchmarks.right_answers

Only even ids count, which no shipped weight has seen. It needs BFCL's files in ../shared, as training/README.md says.
"""

import asyncio

from callwright.core.model import Capabilities, Reply, Request
from callwright.measure.runner.conversation import Conversation
from callwright.models.backends import ModelOptions
from callwright.strategies import load_strategy
from training.selector_data import bfcl


class Offered:
    """A tiny model, so that `choose` narrows as far as it ever does. It answers with the names of its tools."""

    capabilities = Capabilities(active_parameters=350_000_000)

    async def complete(self, request):
        return Reply("\n".join(request.tools.names) or "No tools.")


async def count_kept(cases):
    kept = 0
    async with load_strategy("small").wrap(Offered(), ModelOptions()) as model:
        for ready in cases:
            reply = await model.complete(Request(tuple(Conversation(ready.case).messages), ready.tools))
            kept += {call.tool[0] for call in ready.case.expect.wanted} <= set(reply.text.splitlines())
    return kept


if __name__ == "__main__":
    calling = [ready for ready in (*bfcl(0), *bfcl(2)) if ready.case.expect.wanted]
    print(f"kept {asyncio.run(count_kept(calling))} of {len(calling)}")
