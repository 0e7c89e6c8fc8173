"""Two rules for every model that a file is bound to, so that no field has to remember them."""

from typing import Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema

LARGEST_NUMBER = 2_000_000_000
"""It fits a kernel's 32 bits, and leaves someone who types nine nines room to earn more."""

_COLLECTIONS = ("list", "tuple", "dict")
_PARTS = ("schema", "items_schema", "keys_schema", "values_schema", "fields", "choices", "steps")


def restrained(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    """Bounds each number that has no bound of its own, and stops each collection at its first fault.

    Only one fault is ever reported, and a long list of bad entries would take gigabytes to describe.
    """
    schema = handler(source)
    _restrain(schema, handler, set())
    return schema


def _restrain(schema: Any, handler: GetCoreSchemaHandler, seen: set[str]) -> None:
    if schema["type"] == "definition-ref":
        if schema["schema_ref"] in seen:
            return
        seen.add(schema["schema_ref"])
        schema = handler.resolve_ref_schema(schema)
    if schema["type"] in _COLLECTIONS:
        schema["fail_fast"] = True
    elif schema["type"] in ("int", "float"):
        if "lt" not in schema:
            schema.setdefault("le", LARGEST_NUMBER)
        if "gt" not in schema:
            schema.setdefault("ge", -LARGEST_NUMBER)
    for part in filter(None, map(schema.get, _PARTS)):
        if isinstance(part, dict):
            part = [part] if isinstance(part.get("type"), str) else part.values()
        for inner in part:
            if isinstance(inner, dict):
                _restrain(inner, handler, seen)
