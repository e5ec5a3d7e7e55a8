"""From a case and its replies to a verdict."""

from collections.abc import Sequence
from typing import Any

from callwright.core.model import Reply
from callwright.core.schemas import schema_violations
from callwright.measure.cases import Case, Expect, ReadyCase
from callwright.measure.checks import RESTRAINTS, Sources, check_fault
from callwright.measure.judge.calls import CallVerdict, judge_calls
from callwright.measure.trials import CheckResult, Verdict

_PROBLEMS = {
    "truncated": "the reply was cut off at the token limit",
    "malformed": "the reply holds a call that cannot be read",
    "empty": "the reply holds neither text nor a call",
}
_NAME_ANSWERS = frozenset({"contains", "contains_any", "in_order", "covers", "count", "number", "json_reply"})
"""Checks whose values a right reply states, so that stating them invents nothing."""


def judge(ready: ReadyCase, replies: Sequence[Reply]) -> Verdict:
    """Judges a single case, or a chain as far as its first wrong step or its last reply."""
    steps = ready.case.all_steps
    if not steps:
        raise ValueError(f"{ready.case.id} is a task, which is judged by replaying its calls")
    if len(steps) == 1 and replies:
        return judge_step(steps[0].expect, replies[0], ready)
    chain = Verdict(outcome="pass", reason=f"all {len(steps)} steps are right")
    for number, (step, reply) in enumerate(zip(steps, replies, strict=False)):
        verdict = judge_step(step.expect, reply, ready)
        chain.checks += [check.model_copy(update={"step": number}) for check in verdict.checks]
        chain.schema_violations += verdict.schema_violations
        chain.expected = verdict.expected
        if verdict.cause:
            chain.outcome, chain.cause = "fail", verdict.cause
            chain.reason = f"step {number + 1} of {len(steps)}: {verdict.reason}"
            return chain
        chain.steps_passed += 1
    if chain.steps_passed < len(steps):
        chain.outcome, chain.cause = "fail", "stopped_early"
        chain.reason = f"only {chain.steps_passed} of {len(steps)} steps have a reply"
    return chain


def judge_step(expect: Expect, reply: Reply, ready: ReadyCase) -> Verdict:
    checks = []
    unreadable = reply_problem(reply)
    finding = unreadable or (judge_calls(expect, reply, ready.tools) if expect.wanted or expect.no_call else None)
    if finding:
        name = "readable" if unreadable else "no_call" if expect.no_call else "calls"
        checks.append(CheckResult(name=name, passed=not finding.cause, reason=finding.reason))
    if not unreadable:
        checks += _text_checks(expect, reply, ready.case)
    failed = [check.reason for check in checks if not check.passed]
    cause = (finding.cause if finding else None) or ("check_failed" if failed else None)
    return Verdict(
        outcome="fail" if cause else "pass",
        cause=cause,
        reason="; ".join(dict.fromkeys(failed)) or ("every check passed" if expect.checks else checks[0].reason),
        checks=checks,
        score=_score(expect, finding, checks),
        steps_passed=0 if cause else 1,
        expected=[list(call.tool) for call in expect.wanted],
        schema_violations=[
            f"{call.name}: {violation}"
            for call in reply.calls
            if call.name in ready.tools
            for violation in schema_violations(ready.tools[call.name], call.arguments)
        ],
    )


def reply_problem(reply: Reply) -> CallVerdict | None:
    if reply.problem:
        return CallVerdict(reply.problem, reply.detail or _PROBLEMS[reply.problem])
    return None if reply.calls or reply.text.strip() else CallVerdict("empty", _PROBLEMS["empty"])


def _text_checks(expect: Expect, reply: Reply, case: Case) -> list[CheckResult]:
    if not expect.checks:
        return []
    sources = _sources(expect, case)
    # Silence keeps to every limit, and is an answer only beside a call that was wanted.
    silent = not reply.text.strip() and not expect.wanted
    faults = ["the reply has no text" if silent else check_fault(check, reply.text, sources) for check in expect.checks]
    return [
        CheckResult(name=check.name, passed=not fault, reason=fault or "holds")
        for check, fault in zip(expect.checks, faults, strict=True)
    ]


def _sources(expect: Expect, case: Case) -> Sources:
    """Everything that the model had been told when it met this expectation."""
    asked = [check.model_dump() for check in expect.checks if check.name in _NAME_ANSWERS]
    told: list[Any] = [case.system, case.now, [message.get("content") for message in case.history], asked]
    told += [given.args for given in case.given]
    told += [check.branch.taken for check in expect.checks if check.branch]
    results = [given.result for given in case.given]
    results += [message.get("content") for message in case.history if message.get("role") == "tool"]
    for step in case.all_steps:
        told.append(step.prompt)
        if step.expect is expect:
            break
        results.append(step.result)
    return Sources(told, results)


def _score(expect: Expect, finding: CallVerdict | None, checks: list[CheckResult]) -> float | None:
    if not expect.checks:
        has_args = any(call.args is not None for call in expect.wanted)
        return finding.score if finding and has_args else None
    passed = [check.name for check in checks if check.passed]
    answered = any(name not in RESTRAINTS and name != "no_call" for name in passed)
    return len(passed) / len(checks) if answered or len(passed) == len(checks) else 0.0
