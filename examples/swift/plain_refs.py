"""Derives a contract for Apple's swift-openapi-generator.

    curl -s localhost:8000/openapi.json | python3 plain_refs.py > openapi.json

That generator drops a property of the form `anyOf: [$ref, null]`. This makes each a plain `$ref`
that is not required. The service takes a missing field for a null one.
"""

import json
import sys

contract = json.load(sys.stdin)
for schema in contract["components"]["schemas"].values():
    for name, field in schema.get("properties", {}).items():
        if "anyOf" in field:
            reference, _null = field.pop("anyOf")
            field |= reference
            if name in schema.get("required", ()):
                schema["required"].remove(name)
json.dump(contract, sys.stdout, indent=2)
