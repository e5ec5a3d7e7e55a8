"""A mock model server on loopback.

with MockServer(lambda request: completion(calls=[("files.read", {"path": "a.txt"})])) as server:
    ...  # --model server.spec(); afterwards server.requests holds what was posted
"""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Response:
    body: object = ""
    """Text and bytes go as they are, anything else as JSON."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    """Seconds before the first byte."""
    cut: int | None = None
    """Send only this many bytes of the body, then hang up."""
    stall: float = 0
    """Seconds between the cut and the hang-up."""


@dataclass
class Received:
    path: str
    headers: dict
    """With names in lower case."""
    body: dict

    @property
    def prompt(self):
        """The last thing that the user said."""
        return next(m["content"] for m in reversed(self.body["messages"]) if m["role"] == "user")

    @property
    def tool_names(self):
        return [tool["function"]["name"] for tool in self.body.get("tools", [])]


def completion(content="", calls=(), *, finish_reason=None, usage=None, **fields):
    """A chat completion. Each call is (name, arguments); arguments given as text go as they are."""
    message = {"role": "assistant", "content": content, **fields}
    if calls:
        message["tool_calls"] = [
            {
                "id": f"mock{number:05d}",
                "type": "function",
                "function": {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)},
            }
            for number, (name, given) in enumerate(calls)
        ]
    choice = {"index": 0, "message": message, "finish_reason": finish_reason or ("tool_calls" if calls else "stop")}
    return {"choices": [choice], "usage": usage or {"prompt_tokens": 10, "completion_tokens": 5}}


def streamed(whole):
    """A chat completion as server-sent events, with its texts in pieces of three characters."""
    choice = whole["choices"][0]
    message = dict(choice["message"])
    calls, deltas = message.pop("tool_calls", []), []
    for name in ("reasoning", "reasoning_content", "content"):
        deltas += [{name: piece} for piece in _pieces(message.pop(name, None) or "")]
    deltas.append(message)
    for index, call in enumerate(calls):
        deltas.append({"tool_calls": [{**call, "index": index, "function": {**call["function"], "arguments": ""}}]})
        pieces = _pieces(call["function"]["arguments"])
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": piece}}]} for piece in pieces]
    chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    chunks.append(whole | {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]})
    body = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
    return Response(body, headers={"content-type": "text/event-stream"})


def _pieces(text):
    return [text[start : start + 3] for start in range(0, len(text), 3)]


def ollama_chat(content="", calls=(), **fields):
    """A reply from Ollama's own API."""
    message = {"role": "assistant", "content": content}
    if calls:
        message["tool_calls"] = [{"function": {"name": name, "arguments": given}} for name, given in calls]
    return {"message": message, "done": True, "done_reason": "stop", "prompt_eval_count": 10, "eval_count": 5, **fields}


class MockServer:
    """Answers each POST from a function of the request, or from a list whose last answer repeats.

    An answer is a Response, a dict (a JSON body) or a string (the text of a completion).
    `pages` maps paths to the answers to GET; any other path gives 404.
    """

    def __init__(self, script, pages=None, port=0):
        self.script = script if callable(script) else list(script)
        self.pages = pages or {}
        self.requests = []
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self._http = _Server(("127.0.0.1", port), _Handler)
        self._http.mock = self
        self.port = self._http.server_port
        self.root = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.root}/v1"

    def spec(self, kind="openai", name="mock"):
        return f"{kind}:{name}@{self.root if kind == 'ollama' else self.url}"

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            if not callable(self.script):
                return self.script.pop(0) if len(self.script) > 1 else self.script[0]
        return self.script(request)

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # The client gave up, as some tests want it to.

    def do_GET(self):
        self._send(self.server.mock.pages.get(self.path, Response("Not Found", 404)))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self._send(self.server.mock.answer(Received(self.path, headers, body)))

    def _send(self, answer):
        if not isinstance(answer, Response):
            answer = Response(completion(answer) if isinstance(answer, str) else answer)
        body = answer.body if isinstance(answer.body, str | bytes) else json.dumps(answer.body)
        body = body.encode() if isinstance(body, str) else body
        self.server.mock.closing.wait(answer.delay)
        self.send_response(answer.status)
        for name, value in {"content-type": "application/json", "content-length": len(body), **answer.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body[: answer.cut])
        if answer.cut is not None:
            self.server.mock.closing.wait(answer.stall)
            self.close_connection = True

    def log_message(self, *_):
        pass
