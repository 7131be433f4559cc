"""Prints, for each file after the schema, `valid` or the path of its first fault."""

import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator

schema, *files = (json.loads(Path(name).read_bytes()) for name in sys.argv[1:])
Draft202012Validator.check_schema(schema)
for file in files:
    fault = next(iter(Draft202012Validator(schema).iter_errors(file)), None)
    print(fault.json_path if fault else "valid")
