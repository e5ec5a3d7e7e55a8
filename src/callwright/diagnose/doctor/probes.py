"""One request each. A probe lets a ModelError through, unless the refusal is itself the answer."""

import json
from dataclasses import replace

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall, call_id
from callwright.core.tools import Catalogue
from callwright.diagnose.doctor.findings import Finding
from callwright.diagnose.doctor.probed_model import ProbedModel, failed, text_tool, told, unreadable
from callwright.models.backends.failures import IN_PROMPT

_WEATHER = text_tool("get_weather", "Get the current weather in a city.", city="The name of the city.")
_QUESTION = "What is the weather in Oslo right now?"
_GREETING = "Say hello."
_SCHEMA = {
    "type": "object",
    "properties": {"tone": {"type": "string", "enum": ["warm", "cool"]}},
    "required": ["tone"],
    "additionalProperties": False,
}
_CANNOT_FORCE = "Do not count on tool_choice to force a call here; constrain the reply with a schema."
_FEWEST_TOOL_TOKENS = 20
"""No template lists the weather tool in fewer."""


async def endpoint(probed: ProbedModel) -> Finding:
    reply = await probed.ask(_GREETING)
    probed.greeting_tokens = reply.usage.prompt_tokens
    return Finding("endpoint", "ok", f"It answers. {told(reply)}")


async def tools(probed: ProbedModel) -> Finding:
    reply = await probed.ask(_QUESTION, tools=_WEATHER)
    if reply.calls and not reply.problem:
        return Finding("tools", "ok", told(reply))
    without, offered = probed.greeting_tokens, reply.usage.prompt_tokens
    if not reply.problem and without and offered < without + _FEWEST_TOOL_TOKENS:
        evidence = f"The tool seems not to reach the model: {offered} prompt tokens with it, {without} without."
        return Finding("tools", "fail", f"{evidence} {told(reply)}", f"Pass {IN_PROMPT}.", "no_tool_support")
    remedy = f"Check that the model was trained to call tools. If it was, pass {IN_PROMPT}."
    return unreadable("tools", reply) or Finding("tools", "fail", f"No call. {told(reply)}", remedy, "model_behaviour")


async def tools_in_prompt(probed: ProbedModel) -> Finding:
    reply = await probed.ask(_QUESTION, tools=_WEATHER)
    if reply.calls and not reply.problem:
        return Finding(
            "tools_in_prompt", "ok", f"With the tool in the prompt: {told(reply)}", "Pass --tool-format json."
        )
    remedy = "Try --tool-format bracket, or give the model its chat template."
    return Finding("tools_in_prompt", "warn", f"No sound call with the tool in the prompt. {told(reply)}", remedy)


async def dotted_names(probed: ProbedModel) -> Finding:
    remedy = "Pass --tool-names safe, which is the default for openai: and openrouter:."
    try:
        reply = await probed.ask(_QUESTION, tools=replace(_WEATHER, name="weather.current"))
    except ModelError as error:
        return _refused("dotted_names", error, remedy)
    if any(call.name == "weather.current" for call in reply.calls):
        return Finding("dotted_names", "ok", told(reply))
    return Finding("dotted_names", "warn", f"No call to weather.current came back. {told(reply)}", remedy)


async def tool_choice(probed: ProbedModel) -> Finding:
    try:
        reply = await probed.ask(_GREETING, tools=_WEATHER, tool_choice="required")
        if not reply.calls and reply.problem != "malformed":
            return Finding("tool_choice", "warn", f"`required` was ignored. {told(reply)}", _CANNOT_FORCE)
        # An eager model calls even on a greeting, so that call alone proves nothing.
        # It stays off the record, as a call that is held back may show in the text without being a leak.
        reply = await replace(probed, replies=[]).ask(_QUESTION, tools=_WEATHER, tool_choice="none")
    except ModelError as error:
        return _refused("tool_choice", error, _CANNOT_FORCE)
    if reply.calls and not reply.leaked:
        return Finding("tool_choice", "warn", f"`none` was ignored. {told(reply)}", _CANNOT_FORCE)
    return Finding("tool_choice", "ok", "`required` brought a call on a greeting, and `none` held one back.")


async def no_tool_choice(_: ProbedModel) -> Finding:
    return Finding("tool_choice", "warn", "Not tried: Ollama's API has no tool_choice.", _CANNOT_FORCE)


async def parallel_calls(probed: ProbedModel) -> Finding:
    reply = await probed.ask("Get the weather in Oslo and the weather in Lima, both at once.", tools=_WEATHER)
    if len(reply.calls) > 1:
        return Finding("parallel_calls", "ok", told(reply))
    evidence = f"Two calls were asked for at once. {told(reply)}"
    return Finding(
        "parallel_calls", "warn", evidence, "Ask for one thing at a time: the model or its template stops at one."
    )


async def schema(probed: ProbedModel) -> Finding:
    remedy = "Replies cannot be constrained here. llama-server, vLLM, Ollama and hf: models can do it."
    try:
        reply = await probed.ask(_GREETING, schema=_SCHEMA)
    except ModelError as error:
        return _refused("schema", error, remedy)
    try:
        followed = json.loads(reply.text) in ({"tone": "warm"}, {"tone": "cool"})
    except (ValueError, RecursionError):
        followed = False
    if followed:
        return Finding("schema", "ok", f"The reply followed a schema that the prompt did not mention: {reply.text}")
    return Finding("schema", "warn", f"The schema in response_format was ignored. {told(reply)}", remedy)


async def tool_result(probed: ProbedModel) -> Finding:
    call = ToolCall(_WEATHER.name, {"city": "Oslo"}, call_id(1))
    result = Message.result(call, {"city": "Oslo", "celsius": 17, "sky": "hail"})
    reply = await probed.ask(_QUESTION, Message("assistant", calls=(call,)), result, tools=_WEATHER)
    if "17" in reply.text or "hail" in reply.text.casefold():
        return Finding("tool_result", "ok", f"The result reached the model. {told(reply)}")
    evidence = f"The tool's result (17 degrees, hail) was taken but not used. {told(reply)}"
    return Finding(
        "tool_result", "warn", evidence, "Check that the template shows `tool` messages; else the model is at fault."
    )


async def catalogue(probed: ProbedModel, own: Catalogue) -> Finding:
    counted = (await probed.ask(_GREETING, tools=own)).usage.prompt_tokens
    size = f", in a prompt of {counted:,} tokens" if counted else ""
    return Finding("catalogue", "ok", f"The endpoint took your {len(own)} tools{size}.")


def _refused(check: str, error: ModelError, remedy: str) -> Finding:
    """Tools work without this feature, so its refusal is only a warning."""
    if error.cause in ("bad_request", "tools_unsupported", "server_error"):
        return Finding(check, "warn", error.message, remedy, cause=error.cause)
    return failed(check, error)
