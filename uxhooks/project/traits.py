"""The tells that stop being tells where a design system declares that look as its own."""

from __future__ import annotations

from collections.abc import Iterable

_TELL_OF_TRAIT = {
    "glassmorphism": "glass-panel",
    "neon": "neon-glow",
    "heavy-motion": "entrance-everywhere",
}


def excused_rules(traits: Iterable[str], forbidden: tuple[str, ...] = ()) -> frozenset[str]:
    """A ban outweighs a trait."""
    tells = {trait: _TELL_OF_TRAIT[trait] for trait in traits if trait in _TELL_OF_TRAIT}
    banned: set[str] = set()
    if tells and forbidden:
        from uxhooks.project.bans import read_bans

        banned = {word for ban in read_bans(forbidden) for word in (ban.kind, ban.name)}
    return frozenset(rule for trait, rule in tells.items() if banned.isdisjoint((trait, rule)))
