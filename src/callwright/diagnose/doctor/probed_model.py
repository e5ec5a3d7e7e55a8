"""The model under examination, with a record of all that it answered."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from callwright.core.errors import ModelError
from callwright.core.messages import Message
from callwright.core.model import Model, Reply, Request, Sampling
from callwright.core.tools import Catalogue, Tool
from callwright.diagnose.doctor.findings import Fault, Finding, quoted
from callwright.models.backends.failures import TOOLS_SWITCHED_OFF

REPAIR = "Try --strategy auto on run, serve or agent, a less quantised or larger model, or --tool-format bracket."
MORE_TOKENS = "Raise --max-tokens, or pass --no-thinking."

_FAULTS: dict[str, Fault] = {
    "unreachable": "unreachable",
    "tools_unsupported": "no_tool_support",
    "server_parse_failure": "malformed_json",
    "server_error": "server_failure",
    "timeout": "server_failure",
}


@dataclass
class ProbedModel:
    model: Model
    sampling: Sampling
    replies: list[Reply] = field(default_factory=list)
    greeting_tokens: int = 0
    """The server's count for a very short prompt, against which other counts are read."""

    def through(self, model: Model) -> "ProbedModel":
        """The same endpoint reached with other options, writing to the same record."""
        return replace(self, model=model)

    async def ask(self, *messages: Message | str, tools: Tool | Catalogue | None = None, **settings: Any) -> Reply:
        conversation = tuple(Message("user", m) if isinstance(m, str) else m for m in messages)
        catalogue = Catalogue([tools]) if isinstance(tools, Tool) else tools or Catalogue()
        self.replies.append(await self.model.complete(Request(conversation, catalogue, self.sampling, **settings)))
        return self.replies[-1]


def text_tool(name: str, description: str, **parameters: str) -> Tool:
    """A tool whose parameters are all required strings, each given by its description."""
    properties = {key: {"type": "string", "description": about} for key, about in parameters.items()}
    return Tool(name, description, {"type": "object", "properties": properties, "required": list(parameters)})


def failed(check: str, error: ModelError) -> Finding:
    fault = _FAULTS.get(error.cause, "provider_configuration")
    if error.advice in TOOLS_SWITCHED_OFF:
        fault = "provider_configuration"
    remedy = error.advice or "Change what the server's message names, or try another provider."
    return Finding(check, "fail", error.message, remedy, fault, error.cause)


def unreadable(check: str, reply: Reply) -> Finding | None:
    """The finding for a reply that says nothing about the check, because it is broken."""
    if reply.problem == "malformed":
        return Finding(check, "fail", f"The call is malformed: {reply.detail}", REPAIR, "malformed_json")
    if reply.problem == "truncated":
        return Finding(check, "fail", "The token limit cut the reply off.", MORE_TOKENS, "provider_configuration")
    if reply.problem == "empty":
        evidence = f"The reply is empty after {reply.usage.completion_tokens} tokens."
        remedy = "The server may have swallowed a call that it could not read. To see it, pass --tool-format json."
        return Finding(check, "fail", evidence, remedy, "model_behaviour")
    return None


def told(reply: Reply) -> str:
    """What the model did, as a sentence."""
    calls = [f"{call.name} {json.dumps(call.arguments, ensure_ascii=False)}"[:120] for call in reply.calls[:3]]
    return f"The model called {' and '.join(calls)}." if calls else f"The model said {quoted(reply.text)}."
