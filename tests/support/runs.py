"""Runs built by hand, for the tests of statistics and reports."""

from dataclasses import replace
from pathlib import Path

from callwright.core.model import Reply, Usage
from callwright.measure.trials import CallRecord, Run, RunInfo, Trial, Turn
from support.models import calling


def turn(prompt="Read my notes", called="files.read", *, text="", notes=(), seconds=0.5, alone=False):
    reply = calling(called, path="notes.txt") if called else Reply(text=text, raw={"content": text})
    sent = [{"role": "user", "content": prompt}]
    return Turn(sent=sent, reply=replace(reply, notes=tuple(notes)), seconds=seconds, alone=alone)


def trial(case, cause=None, *, called="files.read", prompt="Read my notes", **fields):
    """A pass, or with a cause a failure."""
    turns = fields.pop("turns", None) or [turn(prompt, called)]
    replies = [each.reply for each in turns if each.reply]
    defaults = {
        "suite": "desk",
        "outcome": "fail" if cause else "pass",
        "expected": [["files.read"]],
        "calls": [CallRecord(name=call.name, arguments=call.arguments) for reply in replies for call in reply.calls],
        "usage": Usage(100, 10),
    }
    return Trial(case=str(case), cause=cause, turns=turns, **defaults | fields)


def errored(case, cause="timeout", **fields):
    return trial(case, cause, outcome="error", turns=[turn().model_copy(update={"reply": None})], **fields)


def chain(case, steps, steps_passed, **fields):
    turns = [turn(f"Step {step}") for step in range(min(steps_passed + 1, steps))]
    cause = None if steps_passed == steps else "bad_arguments"
    return trial(case, cause, kind="chain", steps=steps, steps_passed=steps_passed, turns=turns, **fields)


def run_of(trials, name="run", model="openai:tiny", strategy="none", **info):
    trials = list(trials)
    config = {"model": model, "strategy": {"name": strategy}}
    return Run(Path(name), RunInfo(config=config, **{"planned": len(trials)} | info), trials)
