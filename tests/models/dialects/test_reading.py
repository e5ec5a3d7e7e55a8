import pytest
from support.replies import TOOLS, read

from callwright.core.messages import ToolCall
from callwright.core.tools import Catalogue, Tool
from callwright.models.dialects import broken_payloads, read_reply

READ = ToolCall("files.read", {"path": "a"})
CLOCK = ToolCall("clock_now")
JSON = '{"name": "files.read", "arguments": {"path": "a"}}'
TAGGED = f"<tool_call>{JSON}</tool_call>"
XML = "<function=files.read>\n<parameter=path>\na\n</parameter>\n</function>"

INTACT = [
    f"Let me look. {JSON} That should do.",
    f"Here:\n```json\n{JSON}\n```\nDone.",
    f"```\n{JSON}\n```",
    f"```xml\n{TAGGED}\n```",
    f"```python\nprint(1)\n```\n{TAGGED}",
    f"`{JSON}`",
    f"It's a stray ` tick.\n{TAGGED}",
    f'An open {{"brace. {TAGGED}',
    f"<tool_call>\n```json\n{JSON}\n```\n</tool_call>",
    f"<tool_call>\n{TAGGED}",
    f"{JSON}\n</tool_call>",
    f"<function_call>{JSON}</function_call>",
    f"<response>{JSON}</response>",
    f"<|python_tag|>{JSON}<|eom_id|>",
    f'{{"tool_calls": [{{"id": "1", "type": "function", "function": {JSON}}}]}}',
    '{"tool": "files.read", "args": {"path": "a"}}',
    '{"type": "function", "function": "files.read", "parameters": {"path": "a"}}',
    '<tool_call>files.read(path="a")</tool_call>',
    '<tool_call>files.read\n{"path": "a"}</tool_call>',
    "<tool_call>files.read<arg_key>path</arg_key><arg_value>a</arg_value></tool_call>",
    "<tool_call>files.read\n<arg_key>path</arg_key>\n<arg_value>a</arg_value>",
    '<|tool_call_start|>files.read(path="a")<|tool_call_end|>',
    f"<|tool_call_start|>[{JSON}]<|tool_call_end|>",
    'I will call [files.read(path="a")] now.',
    '[\n  files.read(\n    path = """a""",\n  ),\n]',
    'files.read(path="a")',
    '```python\n[files.read(path="a")]\n```',
    '```tool_code\n# Look first.\nprint(default_api.files.read(path="a"))\n```',
    '[TOOL_CALLS]files.read[CALL_ID]abc123XYZ[ARGS]{"path": "a"}',
    'files.read[ARGS]{"path": "a"}',
    ' files.read{"path": "a"}',
    "call:files.read{path:<escape>a<escape>}",
    XML,
    XML.replace("\n", ""),
    XML.replace("\n", "\r\n"),
    f"<seed:tool_call>\n{XML}\n</seed:tool_call>",
    "<tool_call>\n" + XML.replace("</function>", "</tool_call>"),
    '<minimax:tool_call><invoke name="files.read"><parameter name="path">a</parameter></invoke></minimax:tool_call>',
    '<|channel|>analysis to=functions.files.read code<|message|>{"path": "a"}<|call|>',
    "<|channel|>commentary<|message|>On it.<|end|><|start|>assistant<|channel|>commentary to=functions.files.read"
    '<|message|>{"path": "a"}',
    ' to=functions.files.read<|channel|>commentary json<|message|>{"path": "a"}',
    'analysisLook.assistant to=functions.files.readcommentary json{"path": "a"}',
    'analysis not [clock_now()] but a file.commentary to=functions.files.read json{"path": "a"}',
    'commentary to=functions.files.read json<|message|>{"path": "a"}',
    'commentary to=functions.files.readjson{"path": "a"}',
    f"[THINK]or [clock_now()][/THINK][TOOL_CALLS][{JSON}]",
    f"<|channel>thought\n[clock_now()]<channel|>{TAGGED}",
    f'Maybe <tool_call>{{"name": "clock_now, no.\n</think>\n{TAGGED}',
    f"Maybe\n<function=files.read>\n<parameter=path>\nno.\n</think>\n{TAGGED}",
    f"In ```sh or not?\n</think>\n```json\n{JSON}\n```",
]

PROSE = [
    "Calls go between <tool_call> and </tool_call> tags.",
    "Write `<tool_call>` first.",
    "Qwen opens with <function=name> and goes on.",
    f"You could send `{JSON}` yourself.",
    "I could run files.read(path='a') for you.",
    "files.read(path) reads a file.",
    "See [clock_now()](docs/clock.md).",
    "The interval [f(x), g(x)] is closed, and so is [max(a, b)].",
    "Try [files.read(p) for p in paths] there.",
    '```python\ntext = files.read(path="a")\nclock_now()\n```',
    '```python\nfiles.read(path="a")\n```',
    f"```js\nconst call = {JSON};\n```",
    '{"name": "files.open", "arguments": {"path": "a"}}',
    '{"name": "files.read", "times_used": 12}',
    '{"name": "clock_now", "description": "Time.", "parameters": {"type": "object", "properties": {}}}',
    f'{{"example": {JSON}}}',
    '{"name": "Basil", "height": }',
    "[]",
    "analysis of the figures shows little.",
    "Use functools.partial, or functools[0].",
    "  Spaces stay.\n",
]

BROKEN = [
    "<tool_call>",
    "<tool_call></tool_call>",
    "<tool_call>read the file</tool_call>",
    f"<tool_call>{JSON}}}</tool_call>",
    f"<tool_call>[{JSON}</tool_call>",
    f"<tool_call>{{{JSON}}}</tool_call>",
    JSON[:-1],
    JSON.replace('"', "'"),
    f"```json\n{JSON[:-2]},}}}}\n```",
    TAGGED.replace('"a"', '"a\nb"'),
    TAGGED.replace('"a"', r'"C:\data"'),
    TAGGED.replace('"a"', r'"\ud83d"'),
    TAGGED.replace('"a"', "NaN"),
    TAGGED.replace('"a"', "1e999"),
    TAGGED.replace('"a"', "True"),
    TAGGED.replace('{"path": "a"}', '["a"]'),
    TAGGED.replace('{"path": "a"}', '"a"'),
    '<tool_call>{"name": "files.read", "path": "a"}</tool_call>',
    '[files.read("a")]',
    "[files.read(path=a)]",
    '[files.read(path="a" + "b")]',
    '[files.read(path=open("a").read())]',
    '[files.read(path="a", path="b")]',
    '[files.read(path="a")',
    '[files.open(path="a]',
    "[TOOL_CALLS]files.read[ARGS]",
    "<function=files.read>\n<parameter=path>\na\n<parameter=max_lines>\n3\n</parameter>\n</function>",
    "<function=files.read>\n<parameter=path>\na\n</function>",
    '<function=notes.find>\n<parameter=tags>\n["a", \n</parameter>\n</function>',
    "<tool_call>files.read\n<arg_key>path</arg_key>\n</tool_call>",
    "<start_function_call>call:files.read{path:<escape>a}<end_function_call>",
    '<｜tool▁call▁begin｜>function<｜tool▁sep｜>```json\n{"path": "a"}\n```<｜tool▁call▁end｜>',
    '<|channel|>commentary to=functions.<|message|>{"path": "a"}<|call|>',
]


@pytest.mark.parametrize("text", INTACT)
def test_an_intact_payload_is_a_call_in_any_wrapper(text):
    reply = read(text)
    assert (reply.calls, reply.problem, reply.leaked) == ((READ,), None, True)


@pytest.mark.parametrize("text", PROSE)
def test_a_mention_is_no_call(text):
    reply = read(text)
    assert (reply.calls, reply.problem, reply.text) == ((), None, text)


@pytest.mark.parametrize("text", BROKEN)
def test_a_broken_payload_is_malformed(text):
    reply = read(text)
    assert (reply.calls, reply.problem, reply.leaked) == ((), "malformed", False)
    assert broken_payloads(reply, TOOLS)[0] in text


@pytest.mark.parametrize("text", BROKEN[1:])
def test_a_broken_payload_hides_no_good_call(text):
    for whole in (f"{TAGGED}\n{text}", f"{text}\n{TAGGED}"):
        reply = read(whole)
        assert (reply.calls, reply.problem) == ((READ,), "malformed")


@pytest.mark.parametrize(
    "text",
    [
        "[files.read(path=), clock_now()]",
        "[clock_now(), files.read(path=)]",
        '[TOOL_CALLS][{"name": "files.read", "arguments": {path}}, {"name": "clock_now", "arguments": {}}]',
        '<tool_call>[{"arguments": {}}, {"name": "clock_now", "arguments": {}}]</tool_call>',
    ],
)
def test_a_list_keeps_its_good_calls(text):
    assert (read(text).calls, read(text).problem) == ((CLOCK,), "malformed")


@pytest.mark.parametrize(
    "text", ['[files.open(path="a")]', TAGGED.replace("read", "open"), XML.replace("read", "open")]
)
def test_a_marked_call_may_name_a_tool_that_does_not_exist(text):
    assert read(text).calls == (ToolCall("files.open", {"path": "a"}),)


def test_prose_and_reasoning_come_without_markup():
    reply = read(f"<think>\nHm.\n</think>\nLooking.\n```json\n{JSON}\n```")
    assert (reply.text, reply.reasoning) == ("Looking.", "Hm.")
    for text in (
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Hello.<|return|>",
        "analysisHm.assistantfinalHello.",
    ):
        assert (read(text).text, read(text).reasoning) == ("Hello.", "Hm.")


@pytest.mark.parametrize(
    "message",
    [{"content": f"<think>{TAGGED}</think>\n"}, {"content": f"<think>{TAGGED}"}, {"content": None, "reasoning": XML}],
)
def test_a_call_only_in_the_reasoning_is_an_empty_reply_that_says_so(message):
    reply = read_reply(message, "stop", TOOLS)
    assert (reply.calls, reply.problem) == ((), "empty")
    assert "files.read stands only in the reasoning" in reply.detail


def test_a_cut_off_call_is_neither_read_nor_offered_for_repair():
    reply = read(f'{TAGGED}<tool_call>{{"name": "files.write", "arguments": {{"content": "[clock_now()] and', "length")
    assert (reply.calls, reply.problem, broken_payloads(reply, TOOLS)) == ((READ,), "truncated", [])


def test_types_are_left_as_written():
    assert read('[files.read(path=5, max_lines="5")]').calls[0].arguments == {"path": 5, "max_lines": "5"}


def test_python_literals():
    call = read(r"""[notes.find(query='it\'s\n\u00e9\d', tags=("a",), folder=r"\n", limit=+1_000, x=(.5))]""").calls[0]
    assert call.arguments == {"query": "it's\né\\d", "tags": ["a"], "folder": "\\n", "limit": 1000, "x": 0.5}


@pytest.mark.parametrize(
    ("schema", "text", "value"),
    [
        ({"type": "integer"}, "five", "five"),
        ({"type": "integer"}, "007", "007"),
        ({"type": "integer"}, "2.5", 2.5),
        ({"type": ["string", "null"]}, "None", None),
        ({"type": ["string", "null"]}, "12", "12"),
        ({"anyOf": [{"type": "integer"}, {"type": "null"}]}, "12", 12),
        ({"enum": ["1", "2"]}, "1", "1"),
        ({"$ref": "#/$defs/code"}, "12", "12"),
        ({"$ref": "#/properties/x"}, "12", 12),
        ({"type": "array"}, "['a', True]", ["a", True]),
        ({"type": "string"}, '"quoted"', '"quoted"'),
        ({"type": "string"}, "ends at </parameter>, see", "ends at </parameter>, see"),
    ],
)
def test_the_schema_types_a_bare_value(schema, text, value):
    tools = Catalogue([Tool("f", "", {"properties": {"x": schema}, "$defs": {"code": {"type": "string"}}})])
    reply = read(f"<function=f>\n<parameter=x>\n{text}\n</parameter>\n</function>", tools=tools)
    assert repr(reply.calls[0].arguments) == repr({"x": value})


def native(arguments, name="files.read", content=None, **options):
    message = {"content": content, "tool_calls": [{"id": "c1", "function": {"name": name, "arguments": arguments}}]}
    return read_reply(message, "tool_calls", TOOLS, **options)


def test_either_spelling_gives_the_own_name():
    aliases = {"files_read": "files.read"}
    assert native('{"path": "a"}', "files_read", aliases=aliases).calls == (READ,)
    assert read(JSON.replace("files.read", "files_read"), aliases=aliases).calls == (READ,)


def test_a_call_both_delivered_and_written_counts_once():
    reply = native('{"path": "a"}', content=f"{TAGGED}\n[clock_now()]")
    assert (reply.calls, reply.calls[0].id, reply.leaked) == ((READ, CLOCK), "c1", False)


def test_a_prompted_call_has_not_leaked():
    assert not read(TAGGED, expect_native=False).leaked


@pytest.mark.parametrize("arguments", ["[1]", "5", '{"a": NaN}', {"a": float("inf")}, "{}{}", "[" * 5000, ["a"]])
def test_native_arguments_must_be_a_json_object(arguments):
    assert (native(arguments).calls, native(arguments).problem) == ((), "malformed")


def test_a_broken_native_call_is_offered_for_repair_with_its_name():
    assert broken_payloads(native("{path: 'a'}"), TOOLS) == ["""{"name": "files.read", "arguments": {path: 'a'}}"""]


def test_content_may_come_in_parts():
    parts = [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}, {"type": "text", "text": "Hello."}]
    assert (read(parts).text, read(parts).reasoning) == ("Hello.", "Hm.")
