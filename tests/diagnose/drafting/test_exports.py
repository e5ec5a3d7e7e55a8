import json

from callwright.core.tools import Catalogue
from callwright.diagnose.drafting.from_logs import cases_from_logs


def test_a_data_sets_json_text_is_read_and_an_unweighted_turn_is_only_history(tmp_path):
    calls = [{"id": "c1", "type": "function", "function": {"name": "weather", "arguments": "{}"}}]
    messages = [
        {"role": "user", "content": "Is it wet?"},
        {"role": "assistant", "content": "No idea.", "weight": 0},
        {"role": "user", "content": "Look it up"},
        {"role": "assistant", "content": None, "tool_calls": json.dumps(calls), "weight": 1},
    ]
    entry = {"messages": json.dumps(messages), "tools": json.dumps([{"name": "weather"}])}
    (tmp_path / "log.jsonl").write_text(json.dumps(entry))
    (case,) = cases_from_logs([tmp_path / "log.jsonl"], Catalogue()).cases
    assert (case["expect"], len(case["history"])) == ({"tool": "weather"}, 2)
