"""The palettes and component colours in data/libraries/. docs/libraries.md gives the format."""

from __future__ import annotations

import json
from functools import cache
from typing import Any

from uxhooks.base.resources import resource_path

PACKAGES = {"@mui/material": "mui", "@mantine/core": "mantine", "vuetify": "vuetify"}


@cache
def library_data(library: str) -> dict[str, Any]:
    with open(resource_path("data", "libraries", f"{library}.json"), encoding="utf-8") as file:
        return dict(json.load(file))
