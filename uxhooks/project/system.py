"""The design system in force: the committed MASTER.md, else the last recommendation."""

from __future__ import annotations

import os

from uxhooks.files import read_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from uxhooks.project.layout import Project

MASTER_NAME = ".ux/design-system/MASTER.md"
PICK_COLUMNS = (
    "brief_id",
    "industry",
    "ui_type",
    "picked_style",
    "picked_palette",
    "picked_type_pair",
    "picked_motion",
    "picked_brand",
)


class DesignSystem:
    """What MASTER.md declares. `source` is its text, for cache keys."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.picks: dict[str, str] = {}
        self.colors: dict[str, list[str]] = {}  # token name: its hex value in each mode
        self.fonts: dict[str, str] = {}  # token name: family
        self.radii: dict[str, float] = {}  # token name: pixels
        self.spacing: dict[str, float] = {}  # token name: pixels
        self.forbidden: list[str] = []
        self.rtl = False


def load_system(project: Project) -> DesignSystem | None:
    path = os.path.join(project.root, MASTER_NAME)
    return DesignSystem(read_text(path)) if os.path.exists(path) else None


def active_picks(project: Project) -> dict[str, str]:
    """The bucket and picks to stamp on a commit's row."""
    if system := load_system(project):
        return system.picks
    picks = (project.read_last("recommendation") or {}).get("picks")
    if not isinstance(picks, dict):
        return {}
    return {name: picks[name] for name in PICK_COLUMNS if isinstance(picks.get(name), str)}
