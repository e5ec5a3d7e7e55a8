import json
from pathlib import Path

import pytest
from support.replies import TOOLS

from callwright.models.dialects import read_reply

LINES = (Path(__file__).parents[2] / "data/replies/replies.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_gets_its_stated_reading(case):
    reply = read_reply(case["message"], case["finish_reason"], TOOLS)
    calls = [{"name": call.name, "arguments": call.arguments} for call in reply.calls]
    # As text, so that 1, 1.0 and true differ.
    assert json.dumps({"calls": calls, "problem": reply.problem}) == json.dumps(case["expect"])
    assert reply.leaked == (bool(calls) and not case["message"].get("tool_calls"))
    assert bool(reply.detail) == bool(reply.problem)
    assert (reply.raw, reply.finish_reason) == (case["message"], case["finish_reason"])
