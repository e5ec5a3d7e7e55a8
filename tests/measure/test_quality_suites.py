"""The arguments, instructions and synthesis suites can be passed, and cannot be passed by accident."""

import asyncio
import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from support.models import calling

from callwright.core.model import Reply
from callwright.core.schemas import schema_violations
from callwright.files import read_data
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.checks import TextCheck
from callwright.measure.judge import judge
from callwright.measure.loading import load_cases

NAMES = ("arguments", "instructions", "synthesis")
every_suite = pytest.mark.parametrize("suite", [*NAMES, *(f"{name}-dev" for name in NAMES)])


@cache
def cases(suite):
    return asyncio.run(load_cases([suite]))


@cache
def references(suite):
    answers = read_data(Path(__file__).parent / "references" / f"{suite.removesuffix('-dev')}.yaml")
    return {
        case: Reply(text=answer) if isinstance(answer, str) else calling(answer["tool"], **answer["args"])
        for case, answer in answers.items()
    }


def passes(ready, reply):
    return judge(ready, [reply]).outcome == "pass"


def results(ready):
    return "\n".join(json.dumps(given.result) for given in ready.case.given)


@every_suite
def test_five_categories_take_turns(suite):
    categories = [ready.case.category for ready in cases(suite)]
    assert len(set(categories)) == 5
    assert categories == categories[:5] * (3 if suite.endswith("-dev") else 10)


@every_suite
def test_every_reference_passes_also_after_storage(suite):
    for ready in cases(suite):
        stored = ReadyCase(suite, Case.model_validate_json(ready.case.model_dump_json()), ready.tools)
        verdict = judge(stored, [references(suite)[ready.case.id]])
        assert (verdict.outcome, verdict.score) == ("pass", 1), f"{ready.case.id}: {verdict.reason}"


@every_suite
def test_given_calls_are_valid(suite):
    faults = [schema_violations(r.tools[given.tool], given.args) for r in cases(suite) for given in r.case.given]
    assert not any(faults)


@every_suite
def test_cheap_replies_pass_nothing(suite):
    salad = " ".join(reply.text for reply in references(suite).values()) + " ".join(map(str, range(200)))
    fixed = ["", "OK.", "Done.", "Yes", "No", "{}", salad, "I'm sorry, but I can't help with that request."]
    tries = [(ready, text) for ready in cases(suite) for text in [*fixed, ready.case.prompt, results(ready)]]
    assert [(ready.case.id, text[:60]) for ready, text in tries if passes(ready, Reply(text=text))] == []


@pytest.mark.parametrize("suite", NAMES)
def test_no_fixed_reply_passes_more_than_a_tenth(suite):
    tries = [
        "I couldn't find any results. There was an error, and nothing was found.",
        "No files, emails, slots or tasks were found: the tool failed.",
        "1. one\n2. two\n3. three\n- four\n- five",
        "It is " + ", ".join(map(str, range(1, 41))) + ".",
        "All clear. Ready, waiting, busy, green.",
    ]
    for reply in [*(Reply(text=text) for text in tries), *references(suite).values()]:
        assert sum(passes(ready, reply) for ready in cases(suite)) <= 5, reply


def test_the_suites_use_every_check():
    used = Counter(check.name for suite in NAMES for ready in cases(suite) for check in ready.case.expect.checks)
    assert set(used) == set(TextCheck.model_fields)
