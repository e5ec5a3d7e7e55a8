import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.project import single

from callwright.core.errors import InputError
from callwright.core.tools import Catalogue, Tool
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.runner import Selection, select
from callwright.measure.runner.curve import with_fewer_tools

TOOLS = Catalogue(Tool(f"t{number}") for number in range(67))
CASES = [
    ReadyCase(suite, Case(**single(number, category=["Files", "mail"][number % 2])), TOOLS)
    for suite in "ab"
    for number in range(12)
]


def chosen(**selection):
    return [ready.suite + ready.case.id[1:] for ready in select(CASES, Selection(**selection))]


def test_filters_all_apply_and_the_limit_is_for_each_suite():
    assert chosen(categories=["files"], limit=2) == ["a0", "a2", "b0", "b2"]
    assert chosen(categories=["mail"], ids=["c1*", "c2"]) == ["a1", "a11", "b1", "b11"]


def test_a_sample_is_fixed_by_its_seed_keeps_the_order_and_lies_inside_a_larger_one():
    small = chosen(sample=3)
    assert len(small) == 6
    assert small == [name for name in chosen(sample=6) if name in small] == [n for n in chosen() if n in small]
    assert small != chosen(sample=3, sample_seed=1)
    assert chosen(sample=99) == chosen()


@pytest.mark.parametrize(
    ("selection", "message"),
    [
        ({"categories": ["mial"]}, "Did you mean 'mail'"),
        ({"ids": ["c1", "cc10"]}, "Did you mean 'c10'"),
        ({"categories": ["mail"], "ids": ["c0"]}, "all of the filters"),
    ],
)
def test_a_filter_that_matches_nothing_is_refused(selection, message):
    with pytest.raises(InputError, match=message):
        chosen(**selection)


@given(
    st.lists(st.sets(st.sampled_from(TOOLS.names), min_size=1, max_size=7), min_size=1), st.sampled_from([5, 15, 30])
)
def test_a_smaller_catalogue_has_its_size_its_order_and_every_right_tool(rights, size):
    cases = [ReadyCase("s", Case(**single(n, expect={"tool": sorted(r)})), TOOLS) for n, r in enumerate(rights)]
    narrowed = with_fewer_tools(cases, size)
    assert sorted(ready.case.id for ready in narrowed) == sorted(ready.case.id for ready in cases)
    for ready in narrowed:
        right = ready.case.expect.tool
        assert set(right) <= set(ready.tools.names)
        assert len(ready.tools) == max(size, len(right))
        assert ready.tools.names == [name for name in TOOLS.names if name in ready.tools]


def test_cases_share_as_few_smaller_catalogues_as_they_can():
    cases = [ReadyCase("s", Case(**single(n, f"t{n % 67}")), TOOLS) for n in range(134)]
    assert [len({ready.tools for ready in with_fewer_tools(cases, size)}) for size in (5, 15, 30)] == [14, 5, 3]
