"""The latency of a lone request on the default model, bare against `auto`, in one process.

    python benchmarks/latency.py [--cases N]

"First" is the first request on a catalogue that is new to the process. Loading the models is left out of both.
Run this on a quiet machine.
"""

import argparse
import asyncio
import statistics
import time

from callwright.core.model import DEFAULT_MODEL, Request
from callwright.measure.loading import load_cases
from callwright.measure.runner.conversation import Conversation
from callwright.models.backends import ModelOptions, open_model
from callwright.strategies import load_strategy


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=15)
    cases = (await load_cases(["selection"]))[: parser.parse_args().cases + 1]
    options = ModelOptions()
    async with open_model(DEFAULT_MODEL, options) as bare, load_strategy("auto").wrap(bare, options) as auto:
        times = {auto: [], bare: []}
        for ready in cases:
            # In turns, so that a slow minute of the machine falls on both.
            for model, seconds in times.items():
                started = time.perf_counter()
                await model.complete(Request(tuple(Conversation(ready.case).messages), ready.tools))
                seconds.append(time.perf_counter() - started)
    (auto_first, *auto_warm), (bare_first, *bare_warm) = times.values()
    print(f"first: bare {bare_first:.1f} s, auto {auto_first:.1f} s, {bare_first / auto_first:.1f}x sooner")
    with_auto, without = statistics.median(auto_warm), statistics.median(bare_warm)
    print(f"warm median: bare {without:.1f} s, auto {with_auto:.1f} s, {with_auto / without:.2f}x")


if __name__ == "__main__":
    asyncio.run(main())
