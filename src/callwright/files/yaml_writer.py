"""Writing YAML that our reader takes back unchanged."""

import json
import re
from typing import Any

import yaml

from callwright.files.scalars import unquoted

_FLOAT = "tag:yaml.org,2002:float"


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    """Quotes all that our reader could take for a number or a truth value, which is more than PyYAML would."""
    plain = type(unquoted(text)) is str and text.isprintable()
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if plain else '"')


_Dumper.add_representer(str, _text)
# Our reader is sure of a number only in JSON's spelling: `1e-07`, where PyYAML would write `1.0e-07`.
_Dumper.add_representer(float, lambda dumper, number: dumper.represent_scalar(_FLOAT, json.dumps(number)))
_Dumper.add_implicit_resolver(_FLOAT, re.compile(r"-?\d+e[-+]\d+$"), list("-0123456789"))


def dump_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)
