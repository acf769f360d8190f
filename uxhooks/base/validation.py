"""Validate values against the bundled JSON Schemas, and explain the most relevant error."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from uxhooks.base.errors import UsageError
from uxhooks.base.resources import load_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from jsonschema import Draft202012Validator, ValidationError

_TYPE_NAMES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a table of keys",
    "string": "text in quotes",
}


def validate(value: object, schema: str, source: str) -> None:
    """Raise a UsageError that names the key at fault. `source` says where the value came from."""
    from jsonschema.exceptions import best_match

    error = best_match(_validator(schema).iter_errors(value))
    if error is None:
        return
    key = error.json_path.removeprefix("$").removeprefix(".")
    cause, remedy = _explain(error)
    raise UsageError(f"{source}: {key}: {cause}" if key else f"{source}: {cause}", remedy)


def is_valid(value: object, schema: str) -> bool:
    return _validator(schema).is_valid(value)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A remedy for a misspelt word: the nearest choice, else all of them when they are few."""
    from difflib import get_close_matches

    options = list(choices)
    if nearest := get_close_matches(word.strip().lower(), options, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Use one of: {', '.join(options)}." if 0 < len(options) <= 16 else ""


@cache
def _validator(schema: str) -> Draft202012Validator:
    from jsonschema import Draft202012Validator

    return Draft202012Validator(load_json("schemas", f"{schema}.schema.json"))


def _explain(error: ValidationError) -> tuple[str, str]:
    schema = error.schema if isinstance(error.schema, dict) else {}
    shown = _shorten(repr(error.instance))
    if error.validator == "additionalProperties" and isinstance(error.instance, dict):
        known = schema.get("properties", {})
        unknown = next(str(key) for key in error.instance if key not in known)
        remedy = _misplaced(unknown, known) or did_you_mean(unknown, known) or "Remove it."
        return f"unknown key '{_shorten(unknown)}'", remedy
    if error.validator == "enum":
        choices = [choice for choice in schema["enum"] if isinstance(choice, str)]
        return f"{shown} is not allowed", did_you_mean(str(error.instance), choices)
    if error.validator == "type":
        types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        wanted = " or ".join(_TYPE_NAMES[name] for name in types)
        return f"{shown} has the wrong type", f"Write {wanted}."
    cause = error.message.replace(repr(error.instance), shown)
    return cause, schema.get("description", "Correct it.")


def _misplaced(key: str, known: dict[str, Any]) -> str:
    """A remedy for a key that belongs one table further down."""
    from difflib import get_close_matches

    table_of = {name: table for table in known for name in _keys_of(known[table])}
    nearest = get_close_matches(key.lower(), [*known, *table_of], n=1, cutoff=0.8)
    if not nearest or nearest[0] in known:
        return ""
    return f"Did you mean '{nearest[0]}', under '{table_of[nearest[0]]}'?"


def _keys_of(schema: object) -> Iterable[str]:
    return schema.get("properties", ()) if isinstance(schema, dict) else ()


def _shorten(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"
