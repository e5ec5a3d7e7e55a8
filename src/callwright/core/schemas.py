"""Checking a call's arguments against its tool's JSON Schema."""

from collections.abc import Mapping
from typing import Any

from callwright.core.tools import Tool


def schema_violations(tool: Tool, arguments: Mapping[str, Any]) -> list[str]:
    """One sentence for each way in which the arguments break the schema."""
    # Imported late: `--help` and most commands never validate.
    from jsonschema import Draft202012Validator
    from jsonschema.validators import validator_for
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    # An empty registry keeps a `$ref` from reaching the network or the disk.
    validator = validator_for(tool.parameters, Draft202012Validator)(tool.parameters, registry=Registry())
    try:
        errors = list(validator.iter_errors(dict(arguments)))
    except Unresolvable:
        return []  # The catalogue's fault, which `callwright tools` reports; not the model's.
    except RecursionError:
        return ["the arguments nest too deeply to check"]
    return [f"{'.'.join(map(str, e.absolute_path))}: {e.message}" if e.absolute_path else e.message for e in errors]
