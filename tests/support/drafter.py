"""A mock server's script that answers `callwright draft` as a willing model would."""

import hashlib
import json
import re


def drafting_model(request):
    tag = hashlib.sha256(f"{request.prompt}{request.body.get('seed')}".encode()).hexdigest()
    schema = re.search(r"^Arguments: (.*)$", request.prompt, re.MULTILINE)
    if not schema:
        return f"Some words, {tag[:6]}."
    arguments = _value({"type": "object", **json.loads(schema[1])}, tag[:6])
    action = " ".join(re.search(r"^Action: (.*)$", request.prompt, re.MULTILINE)[1].split()[:3])
    return json.dumps({"arguments": arguments, "request": f"{action} {tag[6:12]} {json.dumps(arguments)}"})


def _value(schema, tag):
    if schema.get("type") == "object":
        return {name: _value(schema["properties"][name], tag) for name in schema.get("required", [])}
    return {"array": [tag], "integer": 3, "number": 2.5}.get(schema.get("type"), tag)
