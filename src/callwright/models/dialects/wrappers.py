"""Markers which say that a call follows. Models mix wrappers and payloads, so any payload may stand in any."""

import re
from collections.abc import Callable

from callwright.models.dialects import gemma, json_calls, named_json, pythonic, tagged
from callwright.models.dialects.scan import NAME, Dialect, Scan, tag

_CALLS_TAG = rf"(?:{tag('(?:tool|function)_calls?')}|[｜|]{{1,2}}DSML[｜|]{{1,2}} calls)"
_APERTUS = "<|tools_prefix|>"
_OPENER = "|".join(
    (
        f"<{_CALLS_TAG}>",
        re.escape(_APERTUS),
        r"function call<\|role_sep\|>",
        rf"(?:<\|message_model\|>{NAME})?<\|content_invoke_tool_json\|>",
        r"^Action:\s{0,9}(?=```json\s*\[\s*\{\s*\"tool_name\")",
        r"<\|(?:function_call|tool_call|tool_calls|tool_call_start|python_tag|python_start|START_ACTION)\|>",
        r"<\|tool_call>",
        r"<start_function_call>",
        r"<TOOLCALL>",
        r"\[TOOL_CALLS\]",
        r"functools(?=\[\s*[{\]])",
        r'<tools>(?=\s*(?:\[\s*)?\{\s*"name"\s*:\s*"[^"]{1,200}"\s*,\s*"arguments")',
        r"```tool_(?:code|calls?)\b",
    )
)
_CLOSER = "|".join(
    (
        f"</(?:{_CALLS_TAG}|TOOLCALL)>",
        r"<\|(?:tools_suffix|tool_call:end|calls|message_sep|end_message|content_model_end_sampling)\|>",
        r"<\|(?:(?:START|END)_(?:RESPONSE|TEXT)|content(?:_text)?|message_model)\|>",
        r"<\|(?:open|close)\|>(?:response|tools|message)<\|sep\|>",
        r"<\|(?:/tool_calls?|tool_call_end|tool_calls_section_(?:begin|end)|python_end|END_ACTION)\|>",
        r"<tool_call\|>",
        r"<end_function_call>",
        r"<[｜|]tool▁(?:calls▁begin|calls?▁end)[｜|]>",
        r"<\|(?:end|call|return|eom_id|eot_id|eom|eot|im_end|end_of_text|endoftext)\|>",
        r"<end_of_turn>|<start_function_response>|<\|tool_response>|<｜end▁of▁sentence｜>",
    )
)
_OPENERS = re.compile(_OPENER, re.MULTILINE)
_CLOSERS = re.compile(_CLOSER)
_TOOLS_CLOSER = re.compile(r"\s*</tools>")
_COMMENTS = re.compile(r"(?:\s*#[^\n]*)*")
_READS_ITSELF = re.compile(f"{_OPENER}|{tagged.FUNCTION.opener}|{tagged.INVOKE.opener}|{named_json.SOLAR.opener}")
_WORD_IN_TAGS = re.compile(r"([\w .]{1,60}?) ?</tool_call>")
_MENTION = re.compile(r"""[ .,;:)'"`]""")
_PAYLOADS: tuple[tuple[re.Pattern[str], Callable[[Scan], None]], ...] = (
    (pythonic.CALL_START, pythonic.read_calls),
    (re.compile(r"[\[{]"), json_calls.read_calls),
    (gemma.HEAD, gemma.read_call),
    (named_json.NAME_THEN_JSON, named_json.read_call),
    (tagged.PAIRS_HEAD, tagged.read_pairs),
)


def _read_wrapped(scan: Scan) -> bool:
    opener = scan.need(_OPENERS, "a marker")
    in_sentence = not scan.starts_line(opener.start()) and scan.peek(_MENTION)
    fenced = opener[0].startswith("```") or scan.take(named_json.OPEN_FENCE)
    if fenced:
        scan.take(_COMMENTS)
    scan.skip_space()
    if scan.peek(_READS_ITSELF):
        scan.in_fence = scan.in_fence or bool(fenced)
        return True
    read = next((read for start, read in _PAYLOADS if scan.peek(start)), None)
    # "Between <tool_call> and </tool_call>" is no call to a tool named "and".
    if in_sentence and (read is None or ((word := scan.peek(_WORD_IN_TAGS)) and not scan.offered.get(word[1]))):
        scan.take(_WORD_IN_TAGS)
        return False
    if read is None:
        raise scan.missing("a call")
    if opener[0] == _APERTUS and read is json_calls.read_calls:
        json_calls.read_calls(scan, keyed=True)
    else:
        read(scan)
    scan.take(named_json.CLOSE_FENCE if fenced else _TOOLS_CLOSER)
    return True


WRAPPED = Dialect(_OPENER, _read_wrapped)
CLOSER = Dialect(_CLOSER, lambda scan: bool(scan.take(_CLOSERS)))
