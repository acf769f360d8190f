"""`slop-cluster`: reported when one file has three different tells (signs of generic design)."""

from __future__ import annotations

from collections.abc import Sequence

from uxhooks.lint.diagnostic import CLUSTER_RULE
from uxhooks.lint.model import Span
from uxhooks.lint.rule import Context, Hit
from uxhooks.lint.rulebook import Rule

CLUSTER_SIZE = 3
# In a stylesheet with more rules than this for each tell, they are seldom seen together.
_RULES_PER_TELL = 50
# Together these are one choice, to animate, and they leave a still page as it was.
_MOTION = ("transition-all", "hover-lift-everywhere", "entrance-everywhere", "bounce-easing")


def find_cluster(hits: Sequence[tuple[Rule, Hit]], context: Context) -> Hit | None:
    """Points at the tell that completes the cluster. The hits are in source order."""
    tells = [(rule, hit) for rule, hit in hits if rule.kind == "tell" and rule.id != CLUSTER_RULE]
    if len({rule.id for rule, _ in tells}) < CLUSTER_SIZE:
        return None
    first = _counted(tells, context)
    if len(first) < CLUSTER_SIZE:
        return None
    anchor = list(first.values())[CLUSTER_SIZE - 1]
    message = f"{len(first)} different tells in one file: {', '.join(first)}"
    others = [(hit, f"{name}: {hit.message}") for name, hit in first.items() if hit is not anchor]
    document = context.document
    is_sparse = not document.elements and len(document.style_rules) > _RULES_PER_TELL * len(first)
    is_only_motion = all(name in _MOTION for name in first)
    return Hit(anchor, message, related=others, is_minor=is_sparse or is_only_motion)


def _counted(tells: list[tuple[Rule, Hit]], context: Context) -> dict[str, Hit]:
    """One hit of each rule. Low tells on one element, style rule or hero count once."""
    heroes = _heroes(context)
    first: dict[str, Hit] = {}
    taken: set[Span] = set()
    for rule, hit in tells:
        if rule.id in first:
            continue
        if rule.severity == "low":
            owner = next((hero for hero in heroes if _holds(hero, hero.end, hit)), None)
            if (owner := owner or _owner(hit, context)) in taken:
                continue
            taken.add(owner)
        first[rule.id] = hit
    return first


def _heroes(context: Context) -> list[Span]:
    """The block around each headline that opens a page, as long as it holds no further section."""
    from uxhooks.lint.rules.helpers.appearance import is_named

    found: list[Span] = []
    for headline in context.document.by_tag.get("h1", ()):
        hero = headline
        for outer in headline.ancestors():
            if outer.tag in ("main", "body") or any(
                getattr(node, "tag", None) in ("h2", "h3") for node in outer.descendants()
            ):
                break
            hero = outer
            if outer.tag in ("section", "header") or is_named(outer, r"\bhero(?![\w-])"):
                break
        found.append(hero)
    return found


def _owner(hit: Hit, context: Context) -> Span:
    """The innermost element or style rule in whose opening tag or block the hit lies."""
    document = context.document
    owners: list[Span] = [e for e in document.written_elements if _holds(e, e.open_end, hit)]
    owners += [rule for rule in document.style_rules if _holds(rule, rule.block_end, hit)]
    return max(owners, key=lambda owner: owner.start, default=hit)


def _holds(node: Span, end: int, hit: Hit) -> bool:
    return node.file is hit.file and node.start <= hit.start < end
