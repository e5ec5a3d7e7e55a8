from callwright.core.messages import ToolCall
from callwright.core.model import Capabilities, Reply


class ScriptedModel:
    """Answers from a list of replies, or from a function of the request. An exception in their place is raised."""

    def __init__(self, script, **capabilities):
        self.script = script if callable(script) else list(script)
        self.capabilities = Capabilities(**capabilities)
        self.requests = []

    async def complete(self, request):
        self.requests.append(request)
        reply = self.script(request) if callable(self.script) else self.script.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return Reply(text=reply, raw={"role": "assistant", "content": reply}) if isinstance(reply, str) else reply


def calling(name, /, **arguments):
    function = {"name": name, "arguments": arguments}
    raw = {"role": "assistant", "content": "", "tool_calls": [{"function": function}]}
    return Reply(calls=(ToolCall(name, arguments),), raw=raw, finish_reason="tool_calls")
