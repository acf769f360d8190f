"""`slop-cluster`: reported when one file has three different tells (signs of generic design)."""

from __future__ import annotations

from collections.abc import Sequence

from uxhooks.lint.diagnostic import CLUSTER_RULE
from uxhooks.lint.rule import Hit
from uxhooks.lint.rulebook import Rule

CLUSTER_SIZE = 3


def find_cluster(hits: Sequence[tuple[Rule, Hit]]) -> Hit | None:
    """Points at the tell that completes the cluster. The hits are in source order."""
    first: dict[str, Hit] = {}
    for rule, hit in hits:
        if rule.kind == "tell" and rule.id != CLUSTER_RULE:
            first.setdefault(rule.id, hit)
    if len(first) < CLUSTER_SIZE:
        return None
    anchor = list(first.values())[CLUSTER_SIZE - 1]
    message = f"{len(first)} different tells in one file: {', '.join(first)}"
    others = [(hit, f"{name}: {hit.message}") for name, hit in first.items() if hit is not anchor]
    return Hit(anchor, message, related=others)
