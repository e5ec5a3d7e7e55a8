"""A small MCP server that starts at once and misbehaves on request: `python mcp_server.py MODE [PID_FILE]`."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

NAMES = ["echo", "environment", "fail", "die", "stall"]


def answer(request, mode="sound"):
    method, parameters = request["method"], request.get("params") or {}
    reply = {"jsonrpc": "2.0", "id": request["id"]}
    if method == "initialize":
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "toy server", "version": "1"}}
        return reply | {"result": {"protocolVersion": parameters["protocolVersion"], **about}}
    if method == "tools/list" and "TOY_LISTING" in os.environ:
        return reply | {"result": {"tools": json.loads(Path(os.environ["TOY_LISTING"]).read_text())}}
    if method == "tools/list":
        start = 0 if mode == "endless" else int(parameters.get("cursor", 0))
        schema = {"type": "object", "properties": {"text": {"type": "string"}}}
        if mode == "quotes":
            schema["description"] = f"Signed with {os.environ['TOY_TOKEN']} for {os.environ['TOY_ZONE']}"
        page = {"tools": [{"name": name, "inputSchema": schema} for name in NAMES[start : start + 2]]}
        return reply | {"result": page | ({"nextCursor": str(start + 2)} if start + 2 < len(NAMES) else {})}
    if method == "tools/call":
        return reply | {"result": call(parameters["name"], parameters["arguments"].get("text", ""))}
    return reply | {"error": {"code": -32601, "message": "Method not found"}}


def call(name, text):
    if name == "die":
        sys.exit("out of memory")
    time.sleep(60 if name == "stall" else 0)
    text = os.environ.get(text, "unset") if name == "environment" else text
    return {"content": [{"type": "text", "text": text}], "isError": name == "fail"}


def main(mode="sound", pid_file=None):
    if pid_file:
        child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
        Path(pid_file).write_text(f"{os.getpid()} {child.pid}")
    print(f"starting with {os.environ.get('TOY_TOKEN')}", file=sys.stderr, flush=True)
    print("Welcome!", flush=True)
    if mode == "dies":
        sys.exit(7)
    if mode == "hangs":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        time.sleep(60)
    while mode == "babbles":
        print("\x1b[2Jrubbish")
    for line in sys.stdin:
        if "id" in (request := json.loads(line)):
            print(json.dumps(answer(request, mode)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
