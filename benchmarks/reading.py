"""CPU time to read replies: ordinary ones, and hostile ones at two sizes, where linear growth is a ratio near 4.

python benchmarks/reading.py [CHARACTERS]
"""

import sys
import time
from typing import Any

from callwright.core.tools import Catalogue, Tool
from callwright.models.dialects import read_reply

TOOLS = Catalogue([Tool("f", "", {"type": "object", "properties": {"x": {"type": "string"}}})])
ORDINARY: dict[str, dict[str, Any]] = {
    "native call": {"tool_calls": [{"function": {"name": "f", "arguments": '{"x": "minutes.pdf"}'}}]},
    "call in the text": {"content": '<tool_call>{"name": "f", "arguments": {"x": "minutes.pdf"}}</tool_call>'},
    "prose": {"content": "The minutes are in the archive. " * 10},
}
# Each is a head and a unit that repeats.
HOSTILE = [
    *(("", unit) for unit in ("{", "[", "`", "` ", "```a\n", "```\n[", "a(", "\nf(", "[f(", "[g(", '{"', "{'", "[ ")),
    *(("", unit) for unit in ("<tool_call>", "<tool_call>x ", '<tool_call>{"a":"', "a <think>", "</think>", "to=")),
    *(("", unit) for unit in ('[f(x="', "[f(x='''\\", "[f(x=), ", "call:f{x:<escape>", "<|channel|>", "analysisA")),
    *(("", unit) for unit in ("<function=f><parameter=x>", '{"name":"f","arguments":', '{"name":"g",', "[f()]")),
    *(("", unit) for unit in ("```tool_code\n#", "```tool_code #", "```py\n[f(", "\nf{}", "<invoke name=")),
    *((head, " ") for head in ("[", "{", "<tool_call>{}", "<tool_call>f()", "[f(x=1)", "[f()]```")),
    ("[f()]", "`"),
    ("<function=f><parameter=x>", "</parameter> "),
    ("<tool_call>[", '{"name":"g"},'),
    ("[f(x=", "1"),
]


def seconds(message: dict[str, Any], repeats: int = 1) -> float:
    start = time.process_time()
    for _ in range(repeats):
        read_reply(message, "stop", TOOLS)
    return (time.process_time() - start) / repeats


def main() -> None:
    size = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    for name, message in ORDINARY.items():
        print(f"{seconds(message, 2000) * 1e6:7.0f} µs  {name}")
    for head, unit in HOSTILE:
        small, large = (seconds({"content": head + unit * (n // len(unit))}) for n in (size // 4, size))
        print(f"{large:7.2f} s   ratio {large / max(small, 1e-6):4.1f}  {head!r} + {unit!r} * n")


if __name__ == "__main__":
    main()
