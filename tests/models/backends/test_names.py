import re

from hypothesis import given
from hypothesis import strategies as st

from callwright.core.tools import Catalogue, Tool
from callwright.models.backends.names import own_names, safe_names

NAMES = st.builds(str.__add__, st.sampled_from(["", "x" * 63]), st.text("a._/é", min_size=1, max_size=3))


def catalogue(names):
    return Catalogue(Tool(name) for name in names)


@given(st.lists(NAMES, unique=True, max_size=20))
def test_names_are_safe_and_reversible_in_any_order(names):
    tools = catalogue(names)
    sent = safe_names(tools)
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in sent.values())
    assert [own_names(tools).get(sent[name], sent[name]) for name in names] == names
    assert not set(own_names(tools)) & set(names)
    assert safe_names(catalogue(reversed(names))) == sent


def test_a_safe_name_keeps_its_spelling_even_where_another_would_get_it():
    taken = safe_names(catalogue(["a.b", "a_b"]))["a.b"]
    sent = safe_names(catalogue(["a.b", "a_b", taken, "c.d"]))
    assert (sent["a_b"], sent[taken], sent["c.d"]) == ("a_b", taken, "c_d")
    assert len(set(sent.values())) == 4
