"""What a run costs beside a bare client, against a server that answers at once.

    python benchmarks/runner.py                  # 1,000 cases with 67 tools
    python benchmarks/runner.py 10000 100000     # growth

Needs a POSIX system, for the CPU time and peak memory of a child process.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TOOLS = Path(__file__).parents[1] / "src" / "callwright" / "evals" / "suites" / "desk.json"
TOOL = "task.list_overdue"
CALL = {"id": "1", "type": "function", "function": {"name": TOOL, "arguments": "{}"}}
CHOICE = {"message": {"role": "assistant", "content": None, "tool_calls": [CALL]}, "finish_reason": "tool_calls"}
REPLY = json.dumps({"choices": [CHOICE], "usage": {"prompt_tokens": 7000, "completion_tokens": 20}}).encode()

BARE_CLIENT = """
import http.client, json, sys
tools = json.load(open(sys.argv[2]))
connection = http.client.HTTPConnection("127.0.0.1", int(sys.argv[3]))
for line in open(sys.argv[1]):
    case = json.loads(line)
    body = {"model": "instant", "messages": [{"role": "user", "content": case["prompt"]}], "tools": tools}
    connection.request("POST", "/v1/chat/completions", json.dumps(body).encode())
    message = json.load(connection.getresponse())["choices"][0]["message"]
    assert message["tool_calls"][0]["function"]["name"] == case["expect"]["tool"]
"""


class Instant(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.send_response(200)
        self.send_header("content-length", str(len(REPLY)))
        self.end_headers()
        self.wfile.write(REPLY)

    def log_message(self, *_):
        pass


def cost(*arguments):
    """CPU seconds and peak megabytes of one Python process."""
    process = subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed: {arguments}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def measure(count, port, folder):
    cases = folder / "cases.jsonl"
    with cases.open("w") as file:
        for number in range(count):
            case = {"id": f"c{number}", "prompt": f"What is late in project {number}?", "expect": {"tool": TOOL}}
            print(json.dumps(case), file=file)
    callwright = ("-m", "callwright", "--no-config")
    model = f"openai:instant@http://127.0.0.1:{port}/v1"
    run = (*callwright, "run", cases, "--tools", TOOLS, "--model", model, "--out", folder / "run", "--min", 1)
    costs = {
        "bare client": cost("-c", BARE_CLIENT, cases, TOOLS, port),
        "run": cost(*run),
        "resume, finished": cost(*run),
        "rescore": cost(*callwright, "rescore", folder / "run"),
    }
    for name, (seconds, megabytes) in costs.items():
        ratio = seconds / costs["bare client"][0]
        print(f"{count:>8,} cases  {name:<17} {seconds:7.2f} s CPU  {ratio:5.1f}x  {megabytes:6.0f} MB", flush=True)


def main():
    with ThreadingHTTPServer(("127.0.0.1", 0), Instant) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for count in map(int, sys.argv[1:] or [1000]):
            with tempfile.TemporaryDirectory() as folder:
                measure(count, server.server_port, Path(folder))
        server.shutdown()


if __name__ == "__main__":
    main()
