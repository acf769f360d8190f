"""Loads each manifest once, and finds entries by id."""

import os
from functools import cache
from typing import Any

from uxhooks.base.errors import UsageError
from uxhooks.base.resources import load_json, resource_path
from uxhooks.base.validation import did_you_mean

Entry = dict[str, Any]

MANIFESTS = (
    "industries",
    "styles",
    "palettes",
    "type-pairs",
    "components",
    "motion-presets",
    "landing-patterns",
    "chart-types",
    "tech-stacks",
    "ux-guidelines",
    "brands",
    "anti-patterns",
)


def manifest_named(name: str) -> str:
    """The manifest that a user means by `name`."""
    manifest = name.strip().lower().replace("_", "-")
    if manifest not in MANIFESTS:
        raise UsageError(f"the catalogue has no '{name}'", did_you_mean(manifest, MANIFESTS))
    return manifest


@cache
def entries(manifest: str) -> list[Entry]:
    if manifest == "brands":
        names = sorted(os.listdir(resource_path("data", "brands")))
        return [load_json("data", "brands", name) for name in names if name.endswith(".json")]
    content = load_json("data", f"{manifest}.json")
    found: list[Entry] = content["rules" if manifest == "anti-patterns" else "entries"]
    return found


def find(manifest: str, entry_id: str) -> Entry | None:
    return _by_id(manifest).get(entry_id)


def get(manifest: str, entry_id: str) -> Entry:
    """As `find`, for an id that a user typed or stored."""
    entry = find(manifest, entry_id.strip().lower())
    if entry is None:
        remedy = did_you_mean(entry_id, _by_id(manifest)) or f"See `uxhooks catalog {manifest}`."
        raise UsageError(f"no '{entry_id}' among the {manifest}", remedy)
    return entry


def counts() -> dict[str, int]:
    return {manifest: len(entries(manifest)) for manifest in MANIFESTS}


@cache
def _by_id(manifest: str) -> dict[str, Entry]:
    return {entry["id"]: entry for entry in entries(manifest)}
