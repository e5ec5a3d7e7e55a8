"""What `callwright serve` adds to a request with 67 tools, and whether it drops any of 50 clients at once.

    python benchmarks/proxy.py [--requests N] [--clients N] [--reply-ms MS] [--strategy NAME]

The model is a mock server. Each request goes to it directly and then through the proxy, so that a busy machine
weighs on both sides alike. Exits 1 if a client got anything but its own reply.
"""

import argparse
import json
import statistics
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from support.server import MockServer, Response, completion

CALLWRIGHT = [sys.executable, "-m", "callwright"]
REQUESTS_PER_CLIENT = 4


class Client:
    def __init__(self, url: str, tools: list) -> None:
        self.connection = HTTPConnection(urlsplit(url).netloc, timeout=120)
        self.tools = tools

    def close(self) -> None:
        self.connection.close()

    def ask(self, prompt: str) -> float | None:
        """The seconds that it took; None where this request's own reply did not come."""
        body = json.dumps({"model": "mock", "messages": [{"role": "user", "content": prompt}], "tools": self.tools})
        started = time.perf_counter()
        try:
            self.connection.request("POST", "/v1/chat/completions", body.encode(), {"content-type": "application/json"})
            call = json.load(self.connection.getresponse())["choices"][0]["message"]["tool_calls"][0]["function"]
        except (OSError, HTTPException, ValueError, KeyError):
            self.close()
            return None
        return time.perf_counter() - started if json.loads(call["arguments"]) == {"path": prompt} else None


def medians(urls: list[str], tools: list, requests: int) -> list[float]:
    """Milliseconds for each URL, without the first request, which meets the catalogue."""
    clients = [Client(url, tools) for url in urls]
    rounds = [[client.ask(f"report-{n}.txt") for client in clients] for n in range(requests + 1)]
    for client in clients:
        client.close()
    if any(None in times for times in rounds):
        sys.exit("A lone request got no reply.")
    return [1000 * statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def crowd(url: str, tools: list, clients: int) -> tuple[int, float]:
    """How many requests were dropped, and the seconds for all."""
    together = threading.Barrier(clients)

    def visit(number: int) -> int:
        with closing(Client(url, tools)) as client:
            together.wait()
            return [client.ask(f"report-{number}-{n}.txt") for n in range(REQUESTS_PER_CLIENT)].count(None)

    started = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        return sum(pool.map(visit, range(clients))), time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--requests", type=int, default=25)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--reply-ms", type=float, default=100, help="How long the slower mock takes.")
    parser.add_argument("--strategy", default="none")
    flags = parser.parse_args()

    tools = json.loads(subprocess.check_output([*CALLWRIGHT, "tools", "--tools", "desk", "--format", "json"]))
    name = next(t["function"]["name"] for t in tools if t["function"]["parameters"].get("required") == ["path"])
    delay_ms = 0.0

    def reply(request) -> Response:
        server.requests.clear()
        return Response(completion(calls=[(name, {"path": request.prompt})]), delay=delay_ms / 1000)

    with MockServer(reply) as server:
        serve = [*CALLWRIGHT, "serve", "--model", server.spec(), "--strategy", flags.strategy, "--port", "0"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as proxy:
            try:
                url = proxy.stdout.readline().strip() or sys.exit("The proxy did not start.")
                print(f"{len(tools)} tools, median of {flags.requests} requests")
                for delay_ms in (0, flags.reply_ms):
                    direct, proxied = medians([server.url, url], tools, flags.requests)
                    print(
                        f"model takes {delay_ms:4.0f} ms  direct {direct:6.1f} ms  proxied {proxied:6.1f} ms  "
                        f"added {proxied - direct:5.1f} ms  ratio {proxied / direct:.2f}x"
                    )
                _, direct = crowd(server.url, tools, flags.clients)
                dropped, proxied = crowd(url, tools, flags.clients)
            finally:
                proxy.terminate()
    print(
        f"{flags.clients} clients at once  direct {direct:.2f} s  proxied {proxied:.2f} s  "
        f"dropped {dropped} of {flags.clients * REQUESTS_PER_CLIENT} requests"
    )
    sys.exit(1 if dropped else 0)


if __name__ == "__main__":
    main()
