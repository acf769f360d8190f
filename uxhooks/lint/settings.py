"""Everything besides a file's text and the theme that decides its findings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from uxhooks.lint.cache import digest
from uxhooks.lint.project_rules import load_project_rules
from uxhooks.lint.rulebook import Rulebook
from uxhooks.project.system import load_system

if TYPE_CHECKING:
    from uxhooks.project import Project


class Settings:
    """Plain data, so that it can be sent to a worker process. `key` changes when any of it does."""

    def __init__(self, project: Project) -> None:
        self.root = project.root
        self.config = config = project.config
        self.system = system = load_system(project)
        self.rulebook = Rulebook(load_project_rules(project), config, system is not None)
        self.components = config.components
        self.brand_colors = tuple(config.brand_colors)
        self.brand_fonts = tuple(config.brand_fonts)
        if system:
            self.brand_colors += tuple(value for each in system.colors.values() for value in each)
            self.brand_fonts += tuple(system.fonts.values())
        self.key = digest(config.values, self.rulebook.own, system and system.source)
