"""Ollama's Modelfile, with a Go template that writes what the model's own chat template writes.

The Go template is read off the Jinja one: that renders conversations of placeholders, and the text between two
placeholders is what stands between two such turns.
"""

import json

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue, Tool
from callwright.models.engine.template import Template

_TOOLS = Catalogue(Tool(name, "About.") for name in ("first_tool", "second_tool"))
_TOOL = (
    '{"type": "function", "function": {"name": {{ json $tool.Function.Name }}, '
    '"description": {{ json $tool.Function.Description }}, "parameters": {{ json $tool.Function.Parameters }}}}'
)


def modelfile(template: Template, gguf_name: str) -> str:
    """Empty where the chat template does not list tools and write calls as plain JSON."""
    try:
        text, stop = _go_template(template)
    except ValueError:
        return ""
    return f'FROM ./{gguf_name}\nTEMPLATE """{text}"""\nPARAMETER stop {json.dumps(stop)}\nPARAMETER temperature 0\n'


def _go_template(template: Template) -> tuple[str, str]:
    syntax = template.syntax
    if syntax is None or syntax.middle is None:
        raise ValueError

    def between(start: str, end: str, *messages: Message, tools: Catalogue = _TOOLS) -> str:
        text = template.prompt(Request(messages, tools, Sampling(thinking=False)))
        at = text.rindex(start) + len(start) if start else 0
        return text[at : text.index(end, at) if end else None]

    def head(*system: Message) -> str:
        first, second = map(json.dumps, _TOOLS.to_openai())
        before, separator, after = (
            between(a, b, *system, user) for a, b in (("", first), (first, second), (second, "@user"))
        )
        listing = f"{{{{ range $i, $tool := .Tools }}}}{{{{ if $i }}}}{separator}{{{{ end }}}}{_TOOL}{{{{ end }}}}"
        plain = between("", "@user", *system, user, tools=Catalogue())
        return f"{{{{ if .Tools }}}}{before}{listing}{after}{{{{ else }}}}{plain}{{{{ end }}}}".replace(
            "@system", "{{ .System }}"
        )

    user, call = Message("user", "@user"), ToolCall("first_tool", {"key": "@value"}, "call00001")
    calling, result = Message("assistant", calls=(call,)), Message.result(call, "@result")
    to_user = between("@said", "@next", user, Message("assistant", "@said"), Message("user", "@next"))
    transitions = {
        ("user", "assistant"): between("@user", "", user),
        ("assistant", "user"): to_user,
        ("assistant", "tool"): between(f'"@value"}}{syntax.closer}', "@result", user, calling, result),
        ("tool", "tool"): between("@result", "@more", user, calling, result, Message.result(call, "@more")),
        ("tool", "assistant"): between("@result", "", user, calling, result),
        ("user", "user"): "\n\n",
        ("assistant", "assistant"): "\n\n",
    }
    transitions["tool", "user"] = f"{transitions['tool', 'assistant']}OK.{to_user}"
    joins = "".join(
        f'{{{{ if and (eq $last "{last}") (eq .Role "{role}") }}}}{text}{{{{ end }}}}'
        for (last, role), text in transitions.items()
    )
    ends = "".join(
        f'{{{{ if eq $last "{last}" }}}}{transitions[last, "assistant"]}{{{{ end }}}}' for last in ("user", "tool")
    )
    # Ollama takes the first text under `.ToolCalls` for the mark of a call, so the separator comes after each.
    calls = (
        "{{ if .ToolCalls }}{{ range $i, $call := .ToolCalls }}"
        + syntax.middle.join((syntax.opener + "{{ .Function.Name }}", "{{ .Function.Arguments }}" + syntax.closer))
        + "{{ if gt (len (slice $message.ToolCalls $i)) 1 }}"
        + (syntax.separator or "")
        + "{{ end }}{{ end }}{{ end }}"
    )
    text = (
        f"{{{{ if .System }}}}{head(Message('system', '@system'))}{{{{ else }}}}{head()}{{{{ end }}}}"
        '{{ $last := "" }}{{ range $message := .Messages }}{{ if ne .Role "system" }}'
        f"{joins}{{{{ .Content }}}}{calls}{{{{ $last = .Role }}}}{{{{ end }}}}{{{{ end }}}}{ends}"
    )
    return text, template.whole_reply(Message("assistant", "@said")).partition("@said")[2]
