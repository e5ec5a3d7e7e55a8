from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.project import single
from support.tuning import chats, ready, singles

from callwright.core.errors import InputError
from callwright.improve.tuning.split import cases_in, split


def ids(groups):
    return [each.case.id for each in cases_in(groups)]


def test_each_tool_and_the_no_call_cases_are_shared_evenly():
    cases = ready(*singles(20), *singles(6, "move", 20), *chats(4))
    for seed in range(5):
        held = cases_in(split(cases, 0.5, seed).held_out)
        assert Counter(each.case.prompt.split()[0] for each in held) == {"read": 10, "move": 3, "thanks": 2}
    assert len(ids(split(cases, 0.3, 0).held_out)) == 9


def test_the_seed_decides_and_the_order_of_the_file_does_not():
    cases = ready(*singles(20))
    assert ids(split(cases, 0.5, 0).tuning) == ids(split(cases[::-1], 0.5, 0).tuning)
    assert set(ids(split(cases, 0.5, 0).tuning)) != set(ids(split(cases, 0.5, 1).tuning))


@given(st.lists(st.lists(st.integers(0, 40), min_size=1, max_size=3), max_size=20), st.floats(0.1, 0.9), st.integers())
def test_no_prompt_stands_on_both_sides(chains, share, seed):
    spellings = ("read {}", "Read  {}!", " READ {}.")
    steps = [[{"prompt": spellings[i].format(n), "expect": {"tool": "read"}} for i, n in enumerate(c)] for c in chains]
    cases = ready(*singles(2, "move"), *({"id": f"chain{n}", "steps": each} for n, each in enumerate(steps)))
    parts = split(cases, share, seed)
    left, right = (
        {step.prompt.lower().strip(" !.").replace("  ", " ") for r in cases_in(side) for step in r.case.all_steps}
        for side in (parts.tuning, parts.held_out)
    )
    assert left and right and left.isdisjoint(right)
    assert sorted(ids(parts.tuning) + ids(parts.held_out)) == sorted(each.case.id for each in cases)


def test_one_request_cannot_be_split():
    with pytest.raises(InputError, match="too few"):
        split(ready(single(1, prompt="Read it"), single(2, prompt="read it.")), 0.5, 0)
