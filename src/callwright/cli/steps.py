"""An agent's steps on standard error, and its questions at the terminal."""

import asyncio
import json
import os
import sys
from contextlib import suppress

from callwright.cli.logging import tell
from callwright.core.messages import ToolCall
from callwright.core.tools import Tool
from callwright.measure.reports.words import clipped, one_line
from callwright.serve.agent.permission import Answer, declared_effect
from callwright.serve.agent.transcript import Event

_LONGEST_SHOWN = 400
_ANSWERS: tuple[Answer, ...] = ("yes", "no", "always", "quit")


def show_event(event: Event) -> None:
    match event["event"]:
        case "reply":
            notes = ", ".join(dict.fromkeys(f"{note['strategy']}: {note['action']}" for note in event["notes"]))
            tell(f"Step {event['step']}" + (f" ({notes})" if notes else ""))
            if event["calls"] and event["text"].strip():
                tell(f"  says    {clipped(event['text'], _LONGEST_SHOWN)}")
        case "call":
            tell(f"  call    {_written(event['name'], event['arguments'])}")
        case "result":
            value = event["value"]
            text = " ".join((value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).split())
            label = "not run" if not event["executed"] else "failed" if event["failed"] else "result"
            tell(f"  {label:7} {clipped(text, _LONGEST_SHOWN)}")


def has_terminal() -> bool:
    """Text piped in is no consent: it was written before the call was known."""
    return sys.stdin is not None and sys.stdin.isatty()


async def ask_at_terminal(call: ToolCall, tool: Tool) -> Answer:
    terminal = sys.stdin.fileno()
    effect = f" Its server says that it {effect}." if (effect := declared_effect(tool)) else ""
    while True:
        question = f"  Run {one_line(call.name)}?{effect} [y]es, [N]o, [a]lways this tool, [q]uit: "
        print(question, end="", file=sys.stderr, flush=True)
        if not sys.stderr.isatty():
            with suppress(OSError):  # The steps go to a file, but the user must see what is asked.
                os.write(terminal, f"  call    {one_line(_written(call.name, call.arguments))}\n{question}".encode())
        try:
            # Not `input`: a thread that waits in it holds a lock which the interpreter needs in order to exit.
            line = await asyncio.to_thread(os.read, terminal, 1024)
        except OSError:
            line = b""
        if not line:
            print(file=sys.stderr)
            return "quit"
        word = line.decode(errors="replace").strip().lower() or "no"
        if answer := next((answer for answer in _ANSWERS if word in (answer, answer[0])), None):
            return answer


def _written(name: str, arguments: object) -> str:
    """Never shortened: this is what the user agrees to."""
    return f"{name} {json.dumps(arguments, ensure_ascii=False)}"
