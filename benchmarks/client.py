"""What Callwright itself costs: 1,000 cases with 67 tools against an instant server, and the start of `--help`.

    python benchmarks/client.py [--cases N] [--rounds N] [--concurrency N]

The baseline is a bare standard-library client that keeps its connection and serialises the tools once.
Each side is a fresh process, measured whole: start-up, loading the cases, storing the trials and the scorecard.
Needs Linux or macOS, for `os.wait4`.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

CATALOGUE = Path(__file__).resolve().parents[1] / "src/callwright/measure/suites/desk.json"
CALLWRIGHT = [sys.executable, "-m", "callwright"]
BARE_CLIENT = """
import http.client, json, sys, urllib.parse
url, cases = urllib.parse.urlsplit(sys.argv[1]), json.load(open(sys.argv[3], "rb"))["cases"]
tools, connection = json.dumps(json.load(open(sys.argv[2], "rb"))).encode(), http.client.HTTPConnection(url.netloc)
for case in cases:
    body = json.dumps({"model": "instant", "messages": [{"role": "user", "content": case["prompt"]}]}).encode()
    connection.request("POST", url.path, b'%s, "tools": %s}' % (body[:-1], tools), {"content-type": "application/json"})
    call = json.load(connection.getresponse())["choices"][0]["message"]["tool_calls"][0]["function"]
    assert call["name"] == case["expect"]["tool"] and json.loads(call["arguments"])
"""


class Cost(NamedTuple):
    cpu_seconds: float
    wall_seconds: float
    megabytes: float


def measure(command: list[str | Path], folder: Path) -> Cost:
    started = time.perf_counter()
    with (folder / "log").open("w+b") as log:
        environment = {**os.environ, "no_proxy": "127.0.0.1"}
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read().decode(errors="replace"))
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, peak_bytes / 1e6)


def instant_server(tool: dict) -> ThreadingHTTPServer:
    arguments = dict.fromkeys(tool["parameters"]["required"], "notes.txt")
    call = {
        "id": "call00001",
        "type": "function",
        "function": {"name": tool["name"], "arguments": json.dumps(arguments)},
    }
    choice = {"message": {"role": "assistant", "content": None, "tool_calls": [call]}, "finish_reason": "tool_calls"}
    body = json.dumps({"choices": [choice], "usage": {"prompt_tokens": 7000, "completion_tokens": 20}}).encode()
    reply = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n%s" % (len(body), body)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def log_message(self, *_) -> None:
            pass

        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["content-length"]))
            self.wfile.write(reply)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def median(costs: list[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--concurrency", default="1")
    flags = parser.parse_args()

    listing = subprocess.check_output([*CALLWRIGHT, "tools", "--tools", CATALOGUE, "--format", "json"])
    tools = [tool["function"] for tool in json.loads(listing)]
    tool = next(tool for tool in tools if tool["parameters"].get("required") == ["path"])
    url = f"http://127.0.0.1:{instant_server(tool).server_port}/v1"
    cases = [
        {"id": f"case-{n}", "prompt": f"Have a look at report {n} for me", "expect": {"tool": tool["name"]}}
        for n in range(flags.cases)
    ]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "tools.json").write_bytes(listing)
        (folder / "cases.json").write_text(json.dumps({"tools": "tools.json", "cases": cases}))
        bare_client = [sys.executable, "-c", BARE_CLIENT, f"{url}/chat/completions", "tools.json", "cases.json"]
        run = [*CALLWRIGHT, "run", "cases.json", "--model", f"openai:instant@{url}", "--min", "1"]
        run += ["--concurrency", flags.concurrency]
        rounds = [
            (measure(bare_client, folder), measure([*run, "--out", f"run-{n}"], folder)) for n in range(flags.rounds)
        ]
        bare, ours = (median(list(side)) for side in zip(*rounds, strict=True))
        start = median([measure([*CALLWRIGHT, "--help"], folder) for _ in range(3 * flags.rounds)])

    print(f"{flags.cases:,} cases, {len(tools)} tools, median of {flags.rounds} rounds")
    print(f"bare client     {bare.cpu_seconds:5.2f} s CPU  {bare.megabytes:4.0f} MB")
    print(f"callwright run  {ours.cpu_seconds:5.2f} s CPU  {ours.megabytes:4.0f} MB")
    print(f"ratio           {ours.cpu_seconds / bare.cpu_seconds:5.1f}x")
    print(f"--help          {start.wall_seconds:5.2f} s, of which CPU {start.cpu_seconds:.2f} s")


if __name__ == "__main__":
    main()
