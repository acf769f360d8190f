"""The design catalogue in data/. Entries are shared between callers, so never modify one."""

import os
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Generic, TypeVar

from uxhooks.base.errors import UsageError
from uxhooks.base.resources import load_json, resource_path
from uxhooks.base.validation import did_you_mean
from uxhooks.catalog import entries as types
from uxhooks.catalog.words import Phrasebook, stems

E_co = TypeVar("E_co", bound=types.Entry, covariant=True)

# A match in these would mislead: they say what an entry is not for, or cite its sources.
_UNSEARCHED_KEYS = frozenset(("avoid", "avoid_styles", "skip_when", "sources", "checked"))


class Manifest(Generic[E_co]):
    """All the entries of one kind, loaded on first use."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def entries(self) -> Sequence[E_co]:
        if self.name == "brands":
            files = sorted(os.listdir(resource_path("data", "brands")))
            return [load_json("data", "brands", file) for file in files if file.endswith(".json")]
        content = load_json("data", f"{self.name}.json")
        return list(content["rules" if self.name == "anti-patterns" else "entries"])

    @cached_property
    def by_id(self) -> Mapping[str, E_co]:
        return {entry["id"]: entry for entry in self.entries}

    @cached_property
    def names(self) -> Phrasebook[E_co]:
        """Where phrases collide, an id wins over a name, and a name over an alias."""
        names = [(names_of(entry), entry) for entry in self.entries]
        ranks = (slice(0, 1), slice(1, 2), slice(2, None))
        return Phrasebook((name, e) for rank in ranks for own, e in names for name in own[rank])

    def get(self, entry_id: str) -> E_co:
        """The entry for an id that a user typed or stored. An unknown id is a usage error."""
        if entry := self.by_id.get(entry_id.strip().lower()):
            return entry
        remedy = did_you_mean(entry_id, self.by_id) or f"See `uxhooks catalog {self.name}`."
        raise UsageError(f"no '{entry_id}' among the {self.name}", remedy)

    def search(self, text: str) -> list[E_co]:
        """The entries that contain every word of `text`, with matches in a name first."""
        words, named = stems(text), self.names.exact(text)
        found = [entry for entry in self.entries if _contains(entry, words)]
        return sorted(found, key=lambda e: (e is not named, not _contains(names_of(e), words)))

    def nearest(self, text: str, limit: int = 3) -> list[str]:
        """Ids to suggest for an unknown name: similar spellings, then entries that share a word."""
        phrases, typed = self.names.phrases, text.casefold()[:80]
        found = [phrases[name] for name in get_close_matches(typed, phrases, limit, cutoff=0.75)]
        long_words = [word for word in stems(typed) if len(word) > 3]
        found += [entry for word in long_words[:3] for entry in self.search(word)[:2]]
        found = found or [phrases[name] for name in get_close_matches(typed, phrases, limit, 0)]
        return list(dict.fromkeys(entry["id"] for entry in found))[:limit]


INDUSTRIES = Manifest[types.Industry]("industries")
STYLES = Manifest[types.Style]("styles")
PALETTES = Manifest[types.Palette]("palettes")
TYPE_PAIRS = Manifest[types.TypePair]("type-pairs")
COMPONENTS = Manifest[types.Component]("components")
MOTION_PRESETS = Manifest[types.MotionPreset]("motion-presets")
LANDING_PATTERNS = Manifest[types.LandingPattern]("landing-patterns")
CHART_TYPES = Manifest[types.ChartType]("chart-types")
TECH_STACKS = Manifest[types.TechStack]("tech-stacks")
GUIDELINES = Manifest[types.Guideline]("ux-guidelines")
BRANDS = Manifest[types.Brand]("brands")
ANTI_PATTERNS = Manifest[types.AntiPattern]("anti-patterns")

MANIFESTS: dict[str, Manifest[types.Entry]] = {
    manifest.name: manifest
    for manifest in (
        *(INDUSTRIES, STYLES, PALETTES, TYPE_PAIRS, COMPONENTS, MOTION_PRESETS, LANDING_PATTERNS),
        *(CHART_TYPES, TECH_STACKS, GUIDELINES, BRANDS, ANTI_PATTERNS),
    )
}


def manifest_named(typed: str) -> Manifest[types.Entry]:
    name = typed.strip().lower().replace("_", "-")
    if name not in MANIFESTS:
        raise UsageError(f"the catalogue has no '{typed}'", did_you_mean(name, MANIFESTS))
    return MANIFESTS[name]


def counts() -> dict[str, int]:
    return {name: len(manifest.entries) for name, manifest in MANIFESTS.items()}


def names_of(entry: Mapping[str, Any]) -> list[str]:
    return [entry["id"], entry.get("name", entry["id"]), *entry.get("aliases", ())]


def _contains(value: object, prefixes: Sequence[str]) -> bool:
    words = stems(" ".join(_strings_in(value)))
    return all(any(word.startswith(prefix) for word in words) for prefix in prefixes)


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in _UNSEARCHED_KEYS]
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings_in(item)
