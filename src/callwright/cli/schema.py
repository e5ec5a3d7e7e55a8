"""`callwright schema`."""

import json


def schema() -> None:
    """Print the JSON Schema of case files, for editors and validators."""
    from callwright.measure.cases import CaseFile

    document = {"$schema": "https://json-schema.org/draft/2020-12/schema", **CaseFile.model_json_schema()}
    print(json.dumps(document, indent=2))
