"""The words that briefs use, which both the recommender and the linter's bans read."""

from functools import cache
from typing import Any

from uxhooks.base.resources import load_json
from uxhooks.catalog.manifests import entries

FONT_ROLES = ("display", "body", "mono")


@cache
def brief_words() -> dict[str, Any]:
    groups: dict[str, Any] = load_json("data", "brief-words.json")
    return groups


def known_fonts() -> list[str]:
    """The catalogue's families, and the common ones that people ban."""
    listed = [pair[role]["family"] for pair in entries("type-pairs") for role in FONT_ROLES]
    return listed + list(brief_words()["common_fonts"])
