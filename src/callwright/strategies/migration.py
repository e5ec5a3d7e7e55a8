"""Reading a strategy of an earlier format."""

import logging
from typing import Any

from callwright.strategies.prompt import DEFAULT_RULES

FORMAT = 4
"""Goes up when a setting goes, or a layer's meaning or shipped weights change, so that no run resumes across that."""

_GONE_FROM_FINISH = {"retries": 2, "look_first": False}
"""With their defaults, which `tune` wrote out."""
_FIRST_EMBEDDER = "Xenova/all-MiniLM-L6-v2"
"""It stood for the tuned default, and not for that encoder as published."""
_RULE_AGAINST_ASKING = (
    "When a tool can do what the user asks, call it at once. Do not ask for permission or describe the call."
)

_log = logging.getLogger(__name__)


def migrated(data: dict[str, Any]) -> dict[str, Any]:
    """A strategy that names no format may be of any."""
    if data.get("format") in (2, 3):  # Only the selector and the adapter differed.
        return {**data, "format": FORMAT}
    if data.get("format", 1) != 1:
        return data
    data = {**data, "format": FORMAT}
    if isinstance(finish := data.get("finish"), dict):
        data["finish"] = {key: value for key, value in finish.items() if key not in _GONE_FROM_FINISH}
        for key, default in _GONE_FROM_FINISH.items():
            if finish.get(key, default) != default:
                _log.warning("finish.%s is left out: finish now only asks the model whether anything is left.", key)
    for name in ("retrieve", "gate"):
        if isinstance(layer := data.get(name), dict) and layer.get("embedder") == _FIRST_EMBEDDER:
            data[name] = {key: value for key, value in layer.items() if key != "embedder"}
    if isinstance(prompt := data.get("prompt"), dict) and isinstance(rules := prompt.get("rules"), list):
        rules = [DEFAULT_RULES[0] if rule == _RULE_AGAINST_ASKING else rule for rule in rules]
        data["prompt"] = {**prompt, "rules": rules}
    return data
