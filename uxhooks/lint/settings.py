"""Everything besides a file's text and the theme that decides its findings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.base.errors import UsageError
from uxhooks.lint.cache import digest
from uxhooks.lint.project_rules import load_project_rules
from uxhooks.lint.rulebook import Rulebook
from uxhooks.project.system import excused_rules, load_system

if TYPE_CHECKING:
    from uxhooks.project import Project
    from uxhooks.project.tokens import DesignSystem


class Settings:
    """Plain data, so that it can be sent to a worker process. `key` changes when any of it does."""

    def __init__(self, project: Project, system: DesignSystem | None = None) -> None:
        """`system` stands in for the project's saved design system."""
        self.root = project.root
        self.config = config = project.config
        self.system = system = system or load_system(project)
        excused = excused_rules(system.traits, system.forbidden) if system else frozenset()
        self.rulebook = Rulebook(load_project_rules(project), config, system is not None, excused)
        self.components = config.components
        self.brand_colors = tuple(map(_checked_color, config.brand_colors))
        self.brand_fonts = tuple(config.brand_fonts)
        if system:
            self.brand_colors += system.color_values
            self.brand_fonts += system.font_families
        self.key = digest(config.values, self.rulebook.own, system)


def _checked_color(value: str) -> str:
    from uxhooks.color import parse_color

    if parse_color(value) is None:
        raise UsageError(
            f".ux/config.toml: brand.colors: '{value}' is not a colour",
            'Write it as CSS does, such as "#7c3aed".',
        )
    return value
