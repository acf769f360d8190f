"""Finds entries by everyday words."""

from collections.abc import Iterator
from difflib import get_close_matches

from uxhooks.catalog.manifests import Entry, entries
from uxhooks.catalog.words import names_in, stems

# These say what an entry is not for, or where its facts came from.
_UNSEARCHED_KEYS = frozenset(("avoid", "avoid_styles", "skip_when", "sources", "checked"))


def search(manifest: str, text: str) -> list[Entry]:
    """The entries that hold every word of `text`. Those named by it come first."""
    wanted = stems(text)
    found = [entry for entry in entries(manifest) if _holds(entry, wanted)]
    named = names_in(manifest).exact(text)
    return sorted(found, key=lambda entry: (entry is not named, not _holds(_names(entry), wanted)))


def nearest(manifest: str, text: str, limit: int = 3) -> list[Entry]:
    """Entries to suggest for a name that is unknown: by spelling, then by a shared word."""
    phrases = names_in(manifest).phrases
    typed = text.casefold()[:80]
    found = [phrases[phrase] for phrase in get_close_matches(typed, phrases, limit, cutoff=0.75)]
    long_words = [word for word in stems(typed) if len(word) > 3]
    found += [entry for word in long_words[:3] for entry in search(manifest, word)[:2]]
    if not found:
        found = [phrases[phrase] for phrase in get_close_matches(typed, phrases, limit, cutoff=0)]
    return list({entry["id"]: entry for entry in found}.values())[:limit]


def _names(entry: Entry) -> list[object]:
    return [entry["id"], entry.get("name"), entry.get("aliases")]


def _holds(value: object, wanted: tuple[str, ...]) -> bool:
    words = stems(" ".join(_texts(value)))
    return all(any(word.startswith(start) for word in words) for start in wanted)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key not in _UNSEARCHED_KEYS:
                yield from _texts(item)
