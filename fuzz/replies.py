"""Fuzzes the dialect readers: any message has a reading that can be stored, and mending it breaks nothing.

python fuzz/replies.py -max_total_time=60
"""

import json
from collections.abc import Iterator
from dataclasses import asdict

import atheris
from harness import ROOT, fuzz

with atheris.instrument_imports(include=["callwright.models.dialects"]):
    from callwright.models.dialects import read_reply

from callwright.strategies.repair.syntax import mend_syntax
from callwright.tools import read_tools

DATA = ROOT / "tests/data/replies"
TOOLS = read_tools(json.loads((DATA / "tools.json").read_bytes()), "tools.json")
WORDS = r"""files.read thermostat_set path celsius name arguments parameters function tool_calls function_call content
reasoning thinking text <tool_call> </tool_call> <think> </think> [TOOL_CALLS] [ARGS] <|channel|> <|message|> <|start|>
to=functions. analysis assistantfinal ``` ```tool_code <function= <parameter= </parameter> <arg_key> <arg_value> call:
<escape> <|"|> <|tool_call_begin|> <｜tool▁call▁begin｜> <｜tool▁sep｜> <invoke print( ''' \ud800 \U00110000 \N{DASH} \x
1e999 1_0 NaN -Infinity ٣""".split()  # noqa: SIM905


def check(data: bytes) -> None:
    """The first byte says whether the rest is a whole message or only its text."""
    message = {"content": data[1:].decode(errors="replace")}
    if data.startswith(b"m"):
        try:
            message = dict(json.loads(data[1:]))
        except (ValueError, TypeError, RecursionError):
            return
    reply = read_reply(message, "stop", TOOLS)
    assert reply.problem != "truncated"
    assert read_reply(message, "length", TOOLS).problem == "truncated"
    json.dumps([asdict(call)["arguments"] for call in reply.calls], allow_nan=False)
    if reply.problem == "malformed" and (mended := mend_syntax(reply, TOOLS)):
        assert mended.problem is None


def seeds() -> Iterator[bytes]:
    for line in (DATA / "replies.jsonl").read_bytes().splitlines():
        message = json.loads(line)["message"]
        is_text = isinstance(message.get("content"), str) and not message.get("tool_calls")
        yield b"t" + message["content"].encode() if is_text else b"m" + json.dumps(message).encode()


if __name__ == "__main__":
    fuzz("replies", check, seeds(), WORDS)
