"""What a server's refusal means: its cause, whether to try again, and what to change.

The words count before the status, because servers give 500 for a bad request and 200 for a failure.
"""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from callwright.core.errors import ErrorCause


@dataclass(frozen=True, slots=True)
class Diagnosis:
    cause: ErrorCause
    advice: str = ""
    retry: bool = False
    fatal: bool = False


IN_PROMPT = "--tool-format json (or bracket) to list the tools in the prompt"
OVERFLOW = Diagnosis(
    "context_overflow",
    "Give the model more context (llama-server -c, vLLM --max-model-len, or --context with ollama:), "
    "or offer fewer tools.",
)
_AUTH = Diagnosis("auth", fatal=True)
_BAD_REQUEST = Diagnosis("bad_request")
_BUSY = Diagnosis("server_error", "If it goes on, read the server's log.", retry=True)
_NO_CREDIT = Diagnosis("rate_limited", "The account is out of credit or quota; waiting will not help.", fatal=True)
_RATE_LIMITED = Diagnosis("rate_limited", "Lower --concurrency, or raise --retries.", retry=True)
_WRONG_PATH = Diagnosis("bad_request", "Check the URL: an OpenAI-compatible one usually ends in /v1.", fatal=True)


def _no_tools(remedy: str) -> Diagnosis:
    return Diagnosis("tools_unsupported", f"{remedy}, or pass {IN_PROMPT}.", fatal=True)


_NO_JINJA = _no_tools("Start llama-server with --jinja")
_NO_PARSER = _no_tools("Start vLLM with --enable-auto-tool-choice and --tool-call-parser")
TOOLS_SWITCHED_OFF = (_NO_JINJA.advice, _NO_PARSER.advice)
"""The advice for servers that could take tools, but were started without them."""

_NOT = r"(?:not|n't|no longer) (?:currently |yet |be )?"
_TOOLS = r"(?:tool[ _-](?:use|call(?:s|ing))|tools?\b(?!\[|\.\d)|tool_choice|function[ _-]?call(?:s|ing)?|functions)"

# The first that matches counts. Parse failures come early since they quote the model, which may have said anything.
_BY_WORDS = [
    (r"^(?:provider returned error: )?failed to parse (?:tool call arguments as json|messages|tools)", _BAD_REQUEST),
    (
        r"(?:error parsing|(?:failed|unable) to parse|could not parse) (?:\w+ )?(?:tool|function)[ _]call"
        r"|failed to parse input at pos|model produced output|does not match the expected \S+ format"
        r"|tool_use_failed|failed to call a function|output_parse_failed|invalid tool call arguments for"
        r"|xml syntax error|invalid diff:|unexpected empty grammar stack|unexpected tokens remaining in message",
        Diagnosis("server_parse_failure", f"The server could not read the model's call. To see it, pass {IN_PROMPT}."),
    ),
    (
        r"insufficient[_ ](?:quota|credits?|balance|funds)|exceeded your current quota|credit balance is too low"
        r"|requires more credits|billing_(?:hard_limit|not_active)",
        _NO_CREDIT,
    ),
    (r"rate[ _-]?limit|too many requests", _RATE_LIMITED),
    (
        r"\b(?:tools|functions|function_declarations)\b.{0,80}(?:array too long|is too long|maximum number of items"
        r"|at most \d+)|(?:too many|maximum (?:number )?of(?: \d+)?|(?:more than|at most) \d+) (?:tools|function)",
        Diagnosis("bad_request", "Offer fewer tools: --strategy retrieve sends only those that fit.", fatal=True),
    ),
    (r"requires? --jinja", _NO_JINJA),
    (r"--enable-auto-tool-choice|--tool-call-parser", _NO_PARSER),
    (
        r"context[ _](?:size|length|window|limit)|maximum context|max(?:imum)?[ _]model[ _]len"
        r"|(?:prompt|input)(?: is| was)? too (?:long|large)|too many (?:input )?tokens|request_too_large"
        r"|exceeds? (?:the )?(?:available |model's )?context|exceeds the maximum number of tokens"
        r"|tokens \+ .{0,20}max_new_tokens",
        OVERFLOW,
    ),
    (
        r"(?:function\.name|tools\W\d+\W{1,2}(?:\w+\.)?name|(?:function|tool) name)"
        r".{0,120}(?:pattern|must |too long|invalid|a-z)|invalid (?:function|tool) name",
        Diagnosis("bad_request", "This provider is strict about tool names: pass --tool-names safe.", fatal=True),
    ),
    (r"(?:invalid|unsupported) tool_choice", _BAD_REQUEST),
    (
        rf"{_NOT}support (?:the )?\W?{_TOOLS}|no endpoints found that support (?:the provided .?)?tool"
        rf"|{_TOOLS}\W? (?:param\w* )?(?:(?:is|are) ?)?(?:{_NOT}(?:supported|enabled)|unsupported)"
        r"|(?:unsupported|unknown|unrecognized) (?:param\w*|field|request argument supplied):? \W?tools\b(?!\[)",
        _no_tools("Choose a model whose template lists tools"),
    ),
    (
        r"does not support (?:thinking|chat)|unsupported (?:parameter|value)|unrecognized request argument",
        Diagnosis("bad_request", "Change the setting that the server names.", fatal=True),
    ),
    (
        r"no endpoints found (?:that|matching)|no allowed providers",
        Diagnosis("bad_request", "No provider takes these settings: drop some, or check the account's.", fatal=True),
    ),
    (
        r"model_not_found|\bmodel\b.{0,200}(?:not found|not exist)|(?:unknown|invalid|no such) model\b"
        r"|not a valid model|no endpoints found for|no models? (?:are |is )?loaded|^model: .* not_found_error"
        r"|deploymentnotfound",
        Diagnosis(
            "model_not_found", "Check the name against the server's list (`ollama list`, /v1/models).", fatal=True
        ),
    ),
    (r"(?:invalid|incorrect|missing)[ _](?:x-)?api[ _-]key|api key not valid|authentication_error", _AUTH),
    (r"unexpected endpoint", _WRONG_PATH),
    (
        r"json schema conversion failed|invalid schema for function|cannot unmarshal .{0,80}\btools\b",
        Diagnosis("bad_request", f"The server cannot take a tool's schema. Simplify it, or pass {IN_PROMPT}."),
    ),
    (r"moderation|content[_ ](?:filter|policy)", _BAD_REQUEST),
    (r"roles must alternate|jinja exception|error rendering prompt", _BAD_REQUEST),
    (
        r"requires more system memory|(?:unable|failed) to load model",
        Diagnosis("server_error", "The server cannot load the model: free memory, or lower the context.", fatal=True),
    ),
]
_BY_STATUS = {
    401: _AUTH,
    402: _NO_CREDIT,
    403: _AUTH,
    404: _WRONG_PATH,
    405: _WRONG_PATH,
    407: _AUTH,
    408: Diagnosis("timeout", retry=True),
    409: _BUSY,
    413: OVERFLOW,
    429: _RATE_LIMITED,
    501: replace(_BUSY, retry=False),
}
_LONGEST_READ = 4000


def diagnose(status: int, body: str) -> tuple[Diagnosis, str]:
    """The meaning of a failure, and the server's own words."""
    words, labels, inner_status = _unpack(body)
    if 200 <= status < 300:
        status = inner_status or (400 if "invalid_request" in labels else 500)
    text = f"{words[:_LONGEST_READ]} {labels}".casefold()
    by_words = next((diagnosis for pattern, diagnosis in _BY_WORDS if re.search(pattern, text)), None)
    if status == 401 or (status == 429 and by_words is not _NO_CREDIT):
        by_words = None
    if by_words or status in _BY_STATUS:
        return by_words or _BY_STATUS[status], words
    if 300 <= status < 400:
        return replace(_WRONG_PATH, advice="Redirects are not followed: give the final URL."), words
    return _BUSY if status >= 500 else _BAD_REQUEST, words


def _unpack(body: str, *, outermost: bool = True) -> tuple[str, str, int | None]:
    """The message, the type and code, and any status named inside, from each shape of error that servers use."""
    try:
        error: Any = json.loads(body)
    except (ValueError, RecursionError):
        return re.sub(r"<[^<>]*>", " ", body), "", None
    if isinstance(error, list) and error:
        error = error[0]
    if isinstance(error, dict) and error.get("error") and not (isinstance(error["error"], str) and "message" in error):
        error = error["error"]
    if not isinstance(error, dict):
        return str(error), "", None
    words = str(error.get("message") or error.get("detail") or body)
    labels = [str(error[key])[:80] for key in ("type", "code", "status", "error") if error.get(key)]
    if outermost and isinstance(metadata := error.get("metadata"), dict) and (raw := metadata.get("raw")):
        upstream, upstream_labels, _ = _unpack(raw if isinstance(raw, str) else json.dumps(raw), outermost=False)
        words = f"{words}: {upstream}"
        labels.append(upstream_labels)
    statuses = [int(label) for label in labels if re.fullmatch(r"[45]\d\d", label)]
    return words, " ".join(labels), statuses[0] if statuses else None
