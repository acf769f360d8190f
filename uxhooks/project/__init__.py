"""A user's project: where its files are, its config and its design system."""

from uxhooks.project.config import Config
from uxhooks.project.layout import Project, find_project

__all__ = ["Config", "Project", "find_project"]
