"""The smallest plan: what one tool returns must go into the next call. Nothing is written to disk."""

from dataclasses import dataclass

from callwright.core.messages import Message, ToolCall
from callwright.core.tools import Catalogue
from callwright.diagnose.doctor.findings import Finding, quoted
from callwright.diagnose.doctor.probed_model import ProbedModel, text_tool, told, unreadable

_CHECK = "two_step_task"
_GOAL = "List all the plugins, then write their names to a file named plugins.txt."
_PLUGINS = ("quillfeed", "tidewatch", "mossgraph")
"""Invented, so that they can only have come from the tool."""
_TOOLS = Catalogue(
    [
        text_tool("list_plugins", "List the names of the installed plugins."),
        text_tool("write_file", "Write text to a file.", path="The file's name.", content="The text to write."),
    ]
)
_MOST_TURNS = 4
_REMEDY = "Give the model one step at a time, or use a larger model."


@dataclass
class _Desk:
    listed: bool = False
    written: str | None = None

    def execute(self, call: ToolCall) -> object:
        if call.name == "list_plugins":
            self.listed = True
            return {"plugins": _PLUGINS}
        if call.name != "write_file":
            return {"error": f"There is no tool named {call.name}."}
        path, content = call.arguments.get("path"), call.arguments.get("content")
        if not isinstance(path, str) or not isinstance(content, str):
            return {"error": "path and content must both be strings."}
        if path.rpartition("/")[2] == "plugins.txt":
            self.written = content
        return {"written": path}

    @property
    def done(self) -> bool:
        return all(plugin in (self.written or "").casefold() for plugin in _PLUGINS)


async def two_step_task(probed: ProbedModel) -> Finding:
    desk = _Desk()
    messages = [Message("user", _GOAL)]
    for turn in range(_MOST_TURNS):
        reply = await probed.ask(*messages, tools=_TOOLS)
        if broken := unreadable(_CHECK, reply):
            return broken
        if not reply.calls:
            break
        said = reply.as_message(100 * turn)
        messages += [said, *(Message.result(call, desk.execute(call)) for call in said.calls)]
        if desk.done:
            return Finding(_CHECK, "ok", f"It listed the plugins, then wrote {quoted(desk.written or '')}.")
    if desk.written is not None:
        evidence = f"It wrote {quoted(desk.written)} to plugins.txt, not the names that list_plugins returns."
    else:
        evidence = f"It {'listed the plugins but ' if desk.listed else ''}never wrote plugins.txt. {told(reply)}"
    return Finding(_CHECK, "fail", evidence, _REMEDY, "model_behaviour")
