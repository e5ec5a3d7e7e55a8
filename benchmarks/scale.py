"""How CPU time and peak memory grow with ten times the cases, and with ten times the tools. Linear is a ratio of 10.

    python benchmarks/scale.py [--cases 100000] [--tool-cases 1000] [--keep FOLDER]

Each figure is one whole `callwright` process. `resume` finds nine tenths of the trials stored, `compare` pairs the run
with the resumed one, and `report` writes the HTML page. The tools go to an instant server on loopback. The cases get
the same reply without the socket, which would take most of the time and is the same for every request.
Needs Linux or macOS, for `os.wait4`.
"""

import argparse
import json
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import islice
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from client import CALLWRIGHT, CATALOGUE, Cost, instant_server, measure

WITHOUT_SOCKET = """
import httpx2, pathlib
from callwright.models.backends.endpoint import Endpoint
from callwright.cli import main

reply = httpx2.Response(200), pathlib.Path("reply.json").read_text()
async def exchange(*_):
    return reply
Endpoint._exchange = exchange
main()
"""
TOOLS = json.loads(CATALOGUE.read_bytes())
CALLED = TOOLS[0]["function"]


def write_project(folder: Path, cases: int, copies: int) -> None:
    """A YAML file, the slowest kind to read. Every fourth case expects another tool than the one that is called."""
    renamed = [
        tool["function"] | {"name": f"copy{n}.{tool['function']['name']}"} for n in range(1, copies) for tool in TOOLS
    ]
    (folder / "tools.json").write_text(json.dumps(TOOLS + renamed))
    with (folder / "cases.yaml").open("w") as file:
        file.write("tools: tools.json\nsystem: You are a desk assistant.\ncases:\n")
        for n in range(cases):
            other = TOOLS[1 + n % (len(TOOLS) - 1)]["function"]["name"]
            expect = f"{CALLED['name']}, args: {{path: notes.txt}}" if n % 4 else other
            file.write(f"  - id: case-{n}\n    category: category-{n % 13}\n")
            file.write(f"    prompt: Have a look at report {n} for me\n    expect: {{tool: {expect}}}\n")


def costs(folder: Path, url: str, cases: int, copies: int, *, socket: bool) -> dict[str, Cost]:
    folder.mkdir(parents=True)
    write_project(folder, cases, copies)
    with build_opener(ProxyHandler({})).open(f"{url}/chat/completions", b"{}") as response:
        (folder / "reply.json").write_bytes(response.read())
    run = CALLWRIGHT if socket else [sys.executable, "-c", WITHOUT_SOCKET]
    run = [*run, "run", "cases.yaml", "--model", f"openai:instant@{url}", "--min", "0.7", "--out"]
    found = {"run": measure([*run, "whole"], folder)}
    shutil.copytree(folder / "whole", folder / "resumed")
    with (folder / "whole/trials.jsonl").open("rb") as whole, (folder / "resumed/trials.jsonl").open("wb") as part:
        part.writelines(islice(whole, cases * 9 // 10))
    with ThreadPoolExecutor() as beside:
        report = beside.submit(measure, [*CALLWRIGHT, "report", ".", "--out", "../report.html"], folder / "whole")
        found["resume"] = measure([*run, "resumed"], folder)
        found["compare"] = measure([*CALLWRIGHT, "compare", "whole", "resumed"], folder)
    return found | {"report": report.result()}


def print_table(title: str, small: dict[str, Cost], large: dict[str, Cost]) -> None:
    print(f"{title}\n{'':8}{'CPU seconds':>16}{'ratio':>7}{'peak MB':>14}{'ratio':>7}")
    for name, (seconds, _, megabytes) in large.items():
        few_seconds, _, few_megabytes = small[name]
        print(
            f"{name:8}{few_seconds:8.1f}{seconds:8.1f}{seconds / few_seconds:7.1f}"
            f"{few_megabytes:7.0f}{megabytes:7.0f}{megabytes / few_megabytes:7.1f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=int, default=100_000, help="the larger number of cases; 0 skips them")
    parser.add_argument("--tool-cases", type=int, default=1000, help="cases to run with each catalogue; 0 skips them")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the runs and the pages")
    flags = parser.parse_args()

    url = f"http://127.0.0.1:{instant_server(CALLED).server_port}/v1"
    with nullcontext(flags.keep) if flags.keep else tempfile.TemporaryDirectory() as name:
        if cases := flags.cases:
            found = [costs(Path(name, f"cases-{n}"), url, n, 1, socket=False) for n in (cases // 10, cases)]
            print_table(f"{cases // 10:,} against {cases:,} cases, with {len(TOOLS)} tools", *found)
        if cases := flags.tool_cases:
            found = [costs(Path(name, f"tools-{n * len(TOOLS)}"), url, cases, n, socket=True) for n in (1, 10)]
            print_table(f"{len(TOOLS)} against {10 * len(TOOLS)} tools, with {cases:,} cases", *found)


if __name__ == "__main__":
    main()
