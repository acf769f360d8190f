"""The design system in force: the committed MASTER.md, else the last recommendation."""

from __future__ import annotations

import os
import re

from uxhooks.base.cache import cached
from uxhooks.base.errors import UsageError, warn
from uxhooks.base.escape import printable
from uxhooks.project.layout import MASTER_NAME as MASTER_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from uxhooks.project.layout import Project
    from uxhooks.project.tokens import DesignSystem

_MAX_CACHED_SYSTEMS = 64  # a monorepo has one for each package
_STAMPED_COLUMNS = (
    "industry",
    "ui_type",
    "mode",
    "picked_style",
    "picked_palette",
    "picked_type_pair",
    "picked_motion",
    "picked_brand",
    "brief_id",
    "context_hash",
)
_TELL_OF_TRAIT = {
    "glassmorphism": "glass-panel",
    "neon": "neon-glow",
    "heavy-motion": "entrance-everywhere",
}


def load_system(project: Project) -> DesignSystem | None:
    text = master_text(project)
    return None if text is None else system_from_text(project, text)


def system_from_text(project: Project, text: str, name: str = MASTER_NAME) -> DesignSystem:
    """Like `parse_master`, but cached by content, so that hooks don't import the parser."""
    from uxhooks.project.tokens import from_fields

    if not text.strip():
        warn(f"{name} is empty, so nothing is enforced. Restore it, or delete it.")
    path = os.path.join(project.cache_dir, "design-system")
    return from_fields(cached(path, text, lambda: parse_master(text, name), _MAX_CACHED_SYSTEMS))


def parse_master(text: str, name: str = MASTER_NAME) -> DesignSystem:
    from uxhooks.project.master import MasterError, parse_body

    text = printable(text)  # its values go into pages, stylesheets and MCP results
    try:
        system = parse_body(text)
    except MasterError as error:
        line, cause, remedy = error.args
        raise UsageError(f"{name}:{line}: {cause}", remedy) from None
    fields = front_matter(text)
    return system._replace(
        project=fields.get("project", ""),
        picks=picks_among(fields),
        stack=fields.get("stack", ""),
        script=fields.get("script", "").lower() or "latin",
        direction=_choice(name, text, "direction", ("ltr", "rtl")),
        theme=_choice(name, text, "theme", ("auto", "light", "dark")),
        traits=tuple(re.findall(r"[\w-]+", fields.get("traits", "").lower())),
        landing_pattern=fields.get("landing_pattern", "").lower(),
    )


def excused_rules(traits: Iterable[str], forbidden: tuple[str, ...] = ()) -> frozenset[str]:
    """The tells that a system's own style makes deliberate, unless it also forbids them."""
    tells = {trait: _TELL_OF_TRAIT[trait] for trait in traits if trait in _TELL_OF_TRAIT}
    banned: set[str] = set()
    if tells and forbidden:
        from uxhooks.project.bans import read_bans

        banned = {word for ban in read_bans(forbidden) for word in (ban.kind, ban.name)}
    return frozenset(rule for trait, rule in tells.items() if banned.isdisjoint((trait, rule)))


def master_text(project: Project) -> str | None:
    return project.read_setting(MASTER_NAME)


def active_picks(project: Project) -> dict[str, str]:
    """The bucket and picks to stamp on a commit's row. Only the front matter is read."""
    if (text := master_text(project)) is not None:
        return picks_among(front_matter(text))
    picks = (project.read_last("recommendation") or {}).get("picks")
    return picks_among(picks) if isinstance(picks, dict) else {}


def picks_among(fields: Mapping[str, object]) -> dict[str, str]:
    values = ((name, fields.get(name)) for name in _STAMPED_COLUMNS)
    return {name: value for name, value in values if isinstance(value, str) and value}


def front_matter(text: str) -> dict[str, str]:
    """The `key: value` lines between the first two rules, if only a title or comment precedes."""
    lines = [line.strip() for line in text.split("\n")]
    if "---" not in lines or any(
        line.startswith(("##", "|")) for line in lines[: lines.index("---")]
    ):
        return {}
    fields = {}
    for line in lines[lines.index("---") + 1 :]:
        if line in ("---", "...") or line.startswith("## "):
            break
        key, colon, value = line.partition(":")
        if colon:
            fields[key.strip().lower()] = _unquoted(printable(value.strip()))
    return fields


def _unquoted(value: str) -> str:
    closing = {'"': '"', "'": "'", "“": "”", "‘": "’"}.get(value[:1])
    if closing and closing in value[1:]:
        return value[1 : value.rindex(closing)]
    value = value.partition(" #")[0].strip()
    return "" if value in ("null", "~") else value


def _choice(name: str, text: str, key: str, choices: tuple[str, ...]) -> str:
    value = front_matter(text).get(key, "").lower() or choices[0]
    if value not in choices:
        lines = [line.strip().lower() for line in text.split("\n")]
        line = next(number for number, line in enumerate(lines, 1) if line.startswith(key))
        cause = f"{name}:{line}: {key} cannot be '{value[:60]}'"
        raise UsageError(cause, f"Use one of: {', '.join(choices)}.")
    return value
