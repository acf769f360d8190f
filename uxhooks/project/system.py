"""The design system in force: the committed MASTER.md, else the last recommendation."""

from __future__ import annotations

from uxhooks.base.errors import warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from uxhooks.project.layout import Project
    from uxhooks.project.tokens import DesignSystem

MASTER_NAME = ".ux/design-system/MASTER.md"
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


def load_system(project: Project) -> DesignSystem | None:
    text = master_text(project)
    if text is None:
        return None
    from uxhooks.project.master import parse_master

    system = parse_master(text)
    if not text.strip():
        warn(f"{MASTER_NAME} is empty, so nothing is enforced. Restore it, or delete it.")
    return system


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
            fields[key.strip().lower()] = _unquoted(value.strip())
    return fields


def _unquoted(value: str) -> str:
    closing = {'"': '"', "'": "'", "“": "”", "‘": "’"}.get(value[:1])
    if closing and closing in value[1:]:
        return value[1 : value.rindex(closing)]
    value = value.partition(" #")[0].strip()
    return "" if value in ("null", "~") else value
