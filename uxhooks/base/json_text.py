"""Indented JSON, several times sooner than `json.dumps(indent=2)` gives it before Python 3.14."""

from __future__ import annotations

import json
from functools import cache

_SCALARS = frozenset((str, int, float, bool, type(None)))


def indented(value: object, ensure_ascii: bool = True, margin: str = "\n") -> str:
    """The same text. The compiled encoder cannot indent, but its separator may hold a margin."""
    inner = margin + "  "
    encode = _encoder(inner, ensure_ascii).encode
    if not value or not isinstance(value, (dict, list, tuple)):
        return encode(value)
    if _SCALARS.issuperset(map(type, value.values() if isinstance(value, dict) else value)):
        items = [encode(value)[1:-1]]
    elif isinstance(value, dict):
        items = [
            encode({key: None}).removeprefix("{").removesuffix("null}")
            + indented(item, ensure_ascii, inner)
            for key, item in value.items()
        ]
    else:
        items = [indented(item, ensure_ascii, inner) for item in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return opening + inner + f",{inner}".join(items) + margin + closing


@cache
def _encoder(margin: str, ensure_ascii: bool) -> json.JSONEncoder:
    return json.JSONEncoder(ensure_ascii=ensure_ascii, separators=(f",{margin}", ": "))
