"""The design catalogue in data/. Entries are shared between callers: read them, never edit."""

from uxhooks.catalog.lookup import nearest, search
from uxhooks.catalog.manifests import MANIFESTS, Entry, counts, entries, find, get, manifest_named

__all__ = [
    "MANIFESTS",
    "Entry",
    "counts",
    "entries",
    "find",
    "get",
    "manifest_named",
    "nearest",
    "search",
]
