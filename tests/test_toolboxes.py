"""The generated jobs that the shipped weights learn from."""

import random

import pytest

from training.toolboxes import Scene, toolboxes


@pytest.mark.parametrize("box", toolboxes(), ids=lambda box: box.name)
def test_every_job_is_valid_and_has_new_values_each_time(box):
    draw = random.Random(0)
    rounds = [[Scene(box, draw).conversation(script)[0] for script in box.scripts] for _ in range(3)]
    assert all((messages[0].role, messages[-1].role) == ("user", "assistant") for each in rounds for messages in each)
    assert sum(first != second for first, second in zip(*rounds[:2], strict=True)) >= len(box.scripts) - 1


def test_a_value_that_nobody_has_said_is_refused():
    box = next(box for box in toolboxes() if box.name == "crm")
    with pytest.raises(ValueError, match="crm: ToolCall"):
        Scene(box, random.Random(0)).conversation(["U Who owes us?", "> get_customer(id) -> ok", "A Nobody."])
