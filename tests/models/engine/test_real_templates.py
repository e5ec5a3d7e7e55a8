"""Every published chat template either carries tools whole, or is refused with the remedy."""

from types import SimpleNamespace

import pytest
from support.templates import PATHS, template_for, tokenizer_for

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue, Tool
from callwright.models.dialects import read_reply, reasoning_tags
from callwright.models.engine.grammar import Grammars
from callwright.models.engine.template import Template

pytestmark = pytest.mark.skipif(not PATHS, reason="needs the templates that .ci/templates fetches")

ARGUMENTS = {
    "city": 'Póvoa, "old" town',
    "days": 2,
    "extra": {"deep": [1]},
    "hot": False,
    "scale": 0.5,
    "tags": ["a", "b"],
    "zip": "4490",
}
KINDS = {str: "string", int: "integer", dict: "object", bool: "boolean", float: "number", list: "array"}
SCHEMA = {
    "type": "object",
    "properties": {key: {"type": KINDS[type(value)], "description": "A value."} for key, value in ARGUMENTS.items()},
    "required": ["city"],
}
SCHEMA["properties"]["tags"]["items"] = {"type": "string"}
TOOLS = Catalogue([Tool("get_weather", "The forecast for a city.", SCHEMA)])
CALL = ToolCall("get_weather", ARGUMENTS)
EARLIER = [ToolCall("get_weather", {"city": city}, f"toolu_0123456789_{city}") for city in ("Braga", "Faro")]
CONVERSATION = (
    Message("system", "Mind the gap."),
    Message("user", "Two cities, please."),
    Message("assistant", calls=tuple(EARLIER)),
    *(Message.result(call, text) for call, text in zip(EARLIER, ("drizzle", "heatwave"), strict=True)),
    Message("assistant", "Wet and hot."),
    Message("user", "And the coast?"),
)
# One of each family that docs/models.md lists as working.
WORKING = """
Apertus-8B-Instruct LFM2-8B-A1B LFM2.5-Instruct NVIDIA-Nemotron-Nano-v2 Qwen-QwQ-32B
ibm-granite-granite-3.3-2B-Instruct ibm-granite-granite-4.0 meta-llama-Llama-3.2-3B-Instruct google-gemma-4-31B-it
mistralai-Ministral-3-14B-Reasoning-2512 mistralai-Mistral-Nemo-Instruct-2407 openai-gpt-oss-120b openbmb-MiniCPM5-1B
qwen2_5 qwen3 qwen3_coder Qwen3.5-4B GLM-4.7-Flash
"""


def read(text):
    reply = read_reply({"content": text}, "stop", TOOLS, request=Request(CONVERSATION, TOOLS, delivering=True))
    return reply.calls, reply.problem


@pytest.mark.parametrize("name", PATHS)
def test_a_template_carries_tools_or_is_refused(name):
    tokenizer, ends = tokenizer_for(name)
    template = Template(tokenizer, ends)
    request = Request(CONVERSATION, TOOLS, Sampling(thinking=False))
    if template.fault:
        with pytest.raises(ModelError, match="--tool-format json"):
            template.prompt(request)
        return
    prompt = template.prompt(request)
    assert [
        word for word in ("The forecast", "Mind the gap", "Braga", "Faro", "drizzle", "heatwave") if word not in prompt
    ] == []
    assert not reasoning_tags.left_open(prompt)
    assert read(template.written(CALL)) == ((CALL,), None)
    if (syntax := template.syntax) is None:
        return
    valid = syntax.middle is not None
    text = syntax.write(CALL) if valid else template.written(CALL)
    assert read(text) == ((CALL,), None)
    config = SimpleNamespace(get_text_config=lambda: SimpleNamespace(vocab_size=0))
    loaded = SimpleNamespace(tokenizer=tokenizer, end_tokens=ends, model=SimpleNamespace(config=config))
    guide = Grammars(loaded).for_call(TOOLS, syntax, valid_arguments=valid)
    for token in template.encode(text.removeprefix(syntax.opener)):
        if not guide.finished:
            guide.accept(token)
    assert (guide.finished, guide.error) == (True, "")


@pytest.mark.parametrize("name", WORKING.split())
def test_a_listed_family_works_and_has_an_opener(name):
    template = template_for(name)
    assert (template.fault, template.syntax is None) == ("", False)
