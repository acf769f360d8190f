"""Finds data/, hooks/ and schemas/, inside the wheel or beside the package in a checkout."""

from __future__ import annotations

import json
import os
import re

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_BUNDLED = os.path.join(_PACKAGE, "_bundled")
_BASE = _BUNDLED if os.path.isdir(_BUNDLED) else os.path.dirname(_PACKAGE)


def resource_path(*parts: str) -> str:
    return os.path.join(_BASE, *parts)


def load_json(*parts: str) -> Any:
    with open(resource_path(*parts), "rb") as file:
        return json.load(file)


def template(*parts: str, **values: str) -> str:
    """A file from hooks/, with each `@name@` filled in."""
    with open(resource_path("hooks", *parts), encoding="utf-8") as file:
        return re.sub(r"@(\w+)@", lambda match: values[match[1]], file.read())
