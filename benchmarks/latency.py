"""The selector's speed, and that of a lone request with `auto` on the default model, against an earlier commit.

    python -m benchmarks.latency [--before CHECKOUT] [--cases 12]

The 1,000 tools are Seal-Tools', in ../shared. Run this on a quiet machine.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.engine import request_seconds, show
from callwright.core.messages import Message
from callwright.core.tools import Catalogue, Tool
from callwright.measure.loading import load_cases
from callwright.models.selector import BASE_ENCODER
from callwright.models.selector.selector import Selector
from training import public


def decision_seconds(selector, prompt, tools):
    started = time.perf_counter()
    selector.decide([Message("user", prompt)], tools)
    return time.perf_counter() - started


def time_selector():
    cases, selector = asyncio.run(load_cases(["selection"])), Selector(BASE_ENCODER, {})
    apis = public.lines(public.PUBLIC / "seal-tools/tool.jsonl.gz")[:1000]
    many = Catalogue(Tool(api["api_name"], api["api_description"], public.schema(api["parameters"])) for api in apis)
    for tools, some in ((cases[0].tools, cases[:50]), (many, cases[50:])):
        first, *later = (decision_seconds(selector, ready.case.prompt, tools) for ready in some)
        show(tools=len(tools), index_seconds=first, decision_ms=1000 * statistics.median(later))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--before", type=Path, help="a checkout of an earlier commit")
    parser.add_argument("--cases", default="12")
    arguments = parser.parse_args()
    flags = ["--strategy", "auto", "--sample", arguments.cases, "--concurrency", "1"]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CALLWRIGHT_CACHE_DIR"] = f"{scratch}/cache"
        time_selector()
        ours = statistics.median(request_seconds(Path(scratch, "now"), *flags)[0])
        show(lone_seconds=ours)
        if arguments.before:
            each, _ = request_seconds(Path(scratch, "before"), *flags, PYTHONPATH=str(arguments.before / "src"))
            show(before_seconds=statistics.median(each), ratio=statistics.median(each) / ours)


if __name__ == "__main__":
    main()
