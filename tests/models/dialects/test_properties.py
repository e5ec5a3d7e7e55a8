import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.replies import TOOLS, read

from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue, Tool
from callwright.models.dialects import read_reply
from callwright.models.dialects.prompting import write_calls

SCHEMA = {"type": "object", "properties": {"text": {"type": "string"}, "from": {"type": "array"}}}
PAIR = Catalogue([Tool("a.b.c", "", SCHEMA), Tool("parcel-track", "", SCHEMA)])
MARKERS = [
    *("<tool_call>", "</tool_call>", "<think>", "</think>", "<|tool_call_end|>", "[TOOL_CALLS]", "<|call|>", "```"),
    *("<function=a.b.c>", "[a.b.c()]", '{"name": "a.b.c", "arguments": {}}', "<｜tool▁call▁end｜>", "<|channel|>"),
    *"\"'\\{}[](),;:\n`",
]

texts = st.lists(st.sampled_from(MARKERS) | st.text(max_size=4), max_size=4).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "k"]), inner),
    max_leaves=4,
)
arguments = st.fixed_dictionaries({}, optional={"text": texts, "from": st.lists(values, max_size=2)})
calls = st.lists(st.builds(ToolCall, st.sampled_from(PAIR.names), arguments, st.just("")), min_size=1, max_size=3)


def dump(value):
    return json.dumps(value, ensure_ascii=False)


def objects(calls, key="arguments"):
    return [{"name": call.name, key: call.arguments} for call in calls]


def each(template, argument=None):
    def body(call):
        if argument is None:
            return dump(call.arguments)
        return "".join(
            argument.format(key=key, value=value if key == "text" else dump(value), string=dump(key == "text"))
            for key, value in call.arguments.items()
        )

    return lambda calls: "".join(template.format(name=call.name, body=body(call)) for call in calls)


def python(call):
    return f"{call.name}({', '.join(f'{key}={value!r}' for key, value in call.arguments.items())})"


def gemma(value):
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}:{gemma(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{','.join(map(gemma, value))}]"
    return f'<|"|>{value}<|"|>' if isinstance(value, str) else dump(value)


WRITERS = {
    "hermes": lambda calls: write_calls(calls, "json"),
    "bracket": lambda calls: write_calls(calls, "bracket"),
    "llama": lambda calls: "; ".join(map(dump, objects(calls, "parameters"))),
    "fenced": lambda calls: f"```json\n{json.dumps(objects(calls), indent=1)}\n```",
    "phi": lambda calls: f"functools{dump(objects(calls))}",
    "lfm2": lambda calls: f"<|tool_call_start|>[{', '.join(map(python, calls))}]<|tool_call_end|>",
    "tool_code": lambda calls: "```tool_code\n" + "".join(f"print({python(call)})\n" for call in calls) + "```",
    "gemma": lambda calls: "".join(f"<|tool_call>call:{c.name}{gemma(c.arguments)}<tool_call|>" for c in calls),
    "mistral": each("[TOOL_CALLS]{name}[ARGS]{body}"),
    "function": each("<function={name}>{body}</function>"),
    "harmony": each("<|start|>assistant<|channel|>commentary to=functions.{name} <|constrain|>json<|message|>{body}"),
    "deepseek": each("<｜tool▁call▁begin｜>function<｜tool▁sep｜>{name}\n```json\n{body}\n```<｜tool▁call▁end｜>"),
    "kimi": each("<|tool_call_begin|>functions.{name}:0<|tool_call_argument_begin|>{body}<|tool_call_end|>"),
    "qwen": each(
        "<tool_call>\n<function={name}>\n{body}</function>\n</tool_call>", "<parameter={key}>\n{value}\n</parameter>\n"
    ),
    "glm": each("<tool_call>{name}\n{body}</tool_call>", "<arg_key>{key}</arg_key>\n<arg_value>{value}</arg_value>\n"),
    "dsml": each(
        '<｜DSML｜invoke name="{name}">\n{body}</｜DSML｜invoke>\n',
        '<｜DSML｜parameter name="{key}" string="{string}">{value}</｜DSML｜parameter>\n',
    ),
}


@pytest.mark.parametrize("dialect", WRITERS)
@settings(max_examples=15)
@given(calls, st.sampled_from(["", "On it.\n"]), st.sampled_from(["", "\nDone."]))
def test_written_calls_read_back_and_no_cut_alters_one(dialect, calls, before, after):
    text = before + WRITERS[dialect](calls) + after
    reply = read(text, tools=PAIR)
    assert (repr(reply.calls), reply.problem) == (repr(tuple(calls)), None)
    assert reply.text.split() == (before + after).split()
    for end in range(len(text)):
        cut = read(text[:end], "length", PAIR)
        assert (cut.calls, cut.problem) == (tuple(calls[: len(cut.calls)]), "truncated")


PIECES = [
    *MARKERS,
    *("files.read", "[files.read(", 'path="', "call:files.read{", "<escape>", "<parameter=path>", "</parameter>"),
    *("<function=files.read>", '{"name": "files.read"', ', "arguments": ', "to=functions.x ", "<|message|>", " "),
    *("<|tool_call_begin|>", "<arg_key>", "analysisA", "assistantfinal", "```python\n", "[f(a=", "<invoke name="),
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_jumble_of_markers_has_a_reading(text):
    assert read(text).problem in (None, "malformed", "empty")
    assert read(text, "length").problem == "truncated"


@given(st.dictionaries(st.sampled_from(["content", "tool_calls", "function_call", "reasoning"]), values))
def test_a_message_of_any_shape_has_a_reading(message):
    assert read_reply(message, "stop", TOOLS).raw is message


@pytest.mark.parametrize("opener", ["<tool_call>", "[files.read(path=", "<|tool_call>call:files.read{path:"])
def test_deep_nesting_is_malformed(opener):
    assert read(opener + "[" * 1_000_000).problem == "malformed"
