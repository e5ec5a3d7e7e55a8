"""Finding out what an endpoint really honours, in about ten requests."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from callwright.core.errors import InputError, ModelError
from callwright.core.model import Sampling
from callwright.core.tools import Catalogue
from callwright.diagnose.doctor import habits, probes
from callwright.diagnose.doctor.findings import Checkup, Finding
from callwright.diagnose.doctor.long_prompt import long_prompt
from callwright.diagnose.doctor.probed_model import ProbedModel, failed
from callwright.diagnose.doctor.two_steps import two_step_task
from callwright.models.backends import ModelOptions, open_model, parse_spec
from callwright.models.backends.prompted import PromptedModel

__all__ = ["Checkup", "Finding", "examine"]

_Probe = Callable[[ProbedModel], Awaitable[Finding]]
_NEED_NO_TOOLS = ("endpoint", "tools_in_prompt", "schema", "long_prompt")
_ANSWERED = (None, "server_parse_failure", "tools_unsupported")
"""What a first request may end in, and still show that the model is there."""


async def examine(
    spec: str,
    options: ModelOptions,
    sampling: Sampling,
    *,
    prompt_tokens: int,
    tools: Catalogue | None = None,
    announce: Callable[[str], None] = lambda check: None,
) -> Checkup:
    """`prompt_tokens` is the length of the long prompt, and `tools` a catalogue that the endpoint should take."""
    parsed = parse_spec(spec)
    if parsed.kind == "hf":
        raise InputError(
            "doctor examines a server, and an hf: model runs in this process. "
            "Name one, as in --model ollama:llama3.2:3b or --model openai:NAME@http://127.0.0.1:8000/v1."
        )
    async with open_model(spec, options) as model, open_model(spec, replace(options, tool_names="own")) as verbatim:
        probed = ProbedModel(model, sampling)
        plan: dict[str, _Probe] = {
            "endpoint": probes.endpoint,
            "tools": probes.tools,
            "tools_in_prompt": lambda _: probes.tools_in_prompt(ProbedModel(PromptedModel(model, "json"), sampling)),
            "dotted_names": lambda _: probes.dotted_names(probed.through(verbatim)),
            "tool_choice": probes.no_tool_choice if parsed.kind == "ollama" else probes.tool_choice,
            "parallel_calls": probes.parallel_calls,
            "schema": probes.schema,
            "tool_result": probes.tool_result,
            **({"catalogue": partial(probes.catalogue, own=tools)} if tools else {}),
            "two_step_task": two_step_task,
            # Last, since a server may go on working at it long after we stop waiting.
            "long_prompt": partial(long_prompt, tokens=prompt_tokens),
        }
        findings = await _follow(plan, probed, announce)
    if any(reply.calls or reply.problem == "malformed" for reply in probed.replies):
        findings += [habits.call_syntax(probed.replies), habits.leaked_calls(probed.replies)]
    if probed.replies:
        findings.append(habits.thinking(probed.replies, sampling.max_tokens))
    return Checkup(parsed.shown, tuple(findings))


async def _follow(plan: dict[str, _Probe], probed: ProbedModel, announce: Callable[[str], None]) -> list[Finding]:
    findings: list[Finding] = []
    answers = takes_tools = True
    for check, probe in plan.items():
        if check == "tools_in_prompt" and (takes_tools or not probed.model.capabilities.native_tools):
            continue
        if not answers or not (takes_tools or check in _NEED_NO_TOOLS):
            findings.append(Finding(check, "skipped", f"Needs `{'tools' if answers else 'endpoint'}` to pass."))
            continue
        announce(check)
        try:
            finding = await probe(probed)
        except ModelError as error:
            finding = failed(check, error)
        findings.append(finding)
        if check == "tools":
            takes_tools = finding.fault != "no_tool_support" and finding.cause in (None, "server_parse_failure")
        if finding.fault == "unreachable" or (check == "endpoint" and finding.cause not in _ANSWERED):
            answers = False
    return findings
