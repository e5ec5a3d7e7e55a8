from support.project import chain, single
from support.tuning import chats, ready

from callwright.improve.tuning.candidates import Candidate, examples_from

START = Candidate({"gate": {"threshold": 0.5}, "retrieve": {"top_k": 8}})


def test_a_change_and_its_undoing_leave_no_trace():
    changed = START.with_value("gate", "threshold", 0.75).with_examples()
    assert (changed.name, changed.complexity) == ("retrieve+gate gate.threshold=0.75 retrieve.examples", (2, 2))
    assert changed.with_value("gate", "threshold", 0.5).without("retrieve").name == "gate"
    assert changed.without("gate").with_value("gate", "threshold", 0.9).name == "retrieve retrieve.examples"


def test_examples_are_requests_that_stand_alone():
    follow_up = single(3, history=[{"role": "user", "content": "Hello"}])
    either = single(2, expect={"tool": ["read", "move"]})
    both = single(4, expect={"calls": [{"tool": "read"}, {"tool": "move"}]})
    assert examples_from(ready(single(1), either, follow_up, both, chain("erase", "move"), *chats(1))) == {
        "erase": ["erase now"],
        "move": ["read number 2"],
        "read": ["read number 1", "read number 2"],
    }
