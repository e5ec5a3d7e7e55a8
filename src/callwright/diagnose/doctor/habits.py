"""What shows across all the replies, at no further request."""

from collections.abc import Sequence

from callwright.core.model import Reply
from callwright.diagnose.doctor.findings import Finding, quoted
from callwright.diagnose.doctor.probed_model import MORE_TOKENS, REPAIR


def call_syntax(replies: Sequence[Reply]) -> Finding:
    broken = [reply for reply in replies if reply.problem == "malformed"]
    if not broken:
        return Finding("call_syntax", "ok", f"No call was broken in {len(replies)} replies.")
    evidence = f"{len(broken)} of {len(replies)} replies held a malformed call. The first: {broken[0].detail}"
    return Finding("call_syntax", "fail", evidence, REPAIR, "malformed_json")


def leaked_calls(replies: Sequence[Reply]) -> Finding:
    leaks = [reply for reply in replies if reply.leaked and reply.calls]
    if not leaks:
        return Finding("leaked_calls", "ok", f"No call stood in the text of {len(replies)} replies.")
    example = quoted(str(leaks[0].raw.get("content")))
    return Finding(
        "leaked_calls",
        "fail",
        f"{len(leaks)} of {len(replies)} replies leaked a call as text, where other clients will miss it: {example}",
        "Give the server the model's own chat template and the matching tool-call parser.",
        "provider_configuration",
    )


def thinking(replies: Sequence[Reply], max_tokens: int) -> Finding:
    thoughtful = [reply for reply in replies if reply.reasoning]
    spent = [reply for reply in thoughtful if reply.finish_reason == "length" and not reply.calls]
    if spent:
        evidence = f"{len(spent)} of {len(replies)} replies spent the budget of {max_tokens} tokens thinking."
        return Finding("thinking", "fail", evidence, MORE_TOKENS, "provider_configuration")
    if not thoughtful:
        return Finding("thinking", "ok", "No reply held reasoning.")
    longest = max(reply.usage.completion_tokens for reply in thoughtful)
    evidence = f"{len(thoughtful)} replies held reasoning; the longest took {longest} of {max_tokens} tokens."
    if longest > max_tokens / 2:
        return Finding("thinking", "warn", evidence, MORE_TOKENS)
    return Finding("thinking", "ok", evidence)
