"""Each built-in rule's example corrected, and other layouts for the layout tells."""

import tomllib
from functools import cache
from typing import Any, TypedDict

from uxhooks.base.resources import resource_path
from uxhooks.lint.rulebook import Rule


class Remedy(TypedDict):
    before: str | None
    after: str | None
    alternatives: list[str]


def remedy_for(rule: Rule) -> Remedy:
    """A project rule has only its own examples, so its quiet one stands as the correction."""
    before, quiet = (
        next((source for _, source in rule.example_files(which)), None)
        for which in ("fires", "quiet")
    )
    tables = _tables()
    return Remedy(
        before=before,
        after=tables["after"].get(rule.id, quiet),
        alternatives=tables["alternatives"].get(rule.id, []),
    )


def with_remedy(rule: Rule) -> dict[str, Any]:
    return {**rule.to_json(), **remedy_for(rule)}


@cache
def _tables() -> dict[str, Any]:
    with open(resource_path("data", "remedies.toml"), "rb") as file:
        return tomllib.load(file)
