"""The config, project rules and design system of one snapshot, parsed and validated."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from uxhooks.base.cache import cached
from uxhooks.base.errors import UsageError, warn
from uxhooks.base.files import parse_json
from uxhooks.lint.cache import digest
from uxhooks.lint.rulebook import (
    Rule,
    Rulebook,
    as_list,
    built_in_rules,
    check_rule,
    rule_from_json,
)
from uxhooks.project.config import CONFIG_NAME, load_config
from uxhooks.project.layout import RULES_FOLDER, master_name, system_folder
from uxhooks.project.system import excused_rules, system_from_text

if TYPE_CHECKING:
    from collections.abc import Mapping

    from uxhooks.project import Project
    from uxhooks.project.tokens import DesignSystem


class Settings:
    """Plain data, so that it can be sent to a worker process. `key` changes when any of it does."""

    def __init__(
        self, project: Project, files: Mapping[str, str] | None = None, folder: str = ""
    ) -> None:
        """`files` are a snapshot's `settings_files()`. They default to the work tree's.

        `folder` is the package whose design system applies, by default the whole project's.
        """
        files = project.read_settings(project.setting_names()) if files is None else files
        self.root = project.root
        self.config = config = load_config(files.get(CONFIG_NAME), project.cache_dir)
        master = files.get(name := master_name(folder))
        self.system = system = None if master is None else system_from_text(project, master, name)
        excused = excused_rules(system.traits, system.forbidden) if system else frozenset()
        self.rulebook = Rulebook(_own_rules(project, files), config, system is not None, excused)
        self.components = config.components
        self.brand_colors = tuple(map(_checked_color, config.brand_colors))
        self.brand_fonts = tuple(config.brand_fonts)
        if system:
            self.brand_colors += system.color_values
            self.brand_fonts += system.font_families
        folders = () if folder else sorted(filter(None, map(system_folder, files)), reverse=True)
        self._packages = {each: Settings(project, files, each) for each in folders}
        package_keys = {each: settings.key for each, settings in self._packages.items()}
        self.key: str = digest(config.values, self.rulebook.own, master, package_keys)

    @property
    def systems(self) -> dict[str, DesignSystem]:
        """By the folder that each applies to; "" for the project's."""
        every = {"": self, **self._packages}
        return {folder: each.system for folder, each in every.items() if each.system}

    def for_path(self, path: str) -> Settings:
        """These settings, with the design system of the innermost package that has its own."""
        packages = self._packages.items()
        return next((each for folder, each in packages if path.startswith(f"{folder}/")), self)


def _own_rules(project: Project, files: Mapping[str, str]) -> list[Rule]:
    """A rule file holds one rule, a list of rules or {"rules": [...]}."""
    entries = []
    for source in sorted(name for name in files if name.startswith(RULES_FOLDER)):
        content = parse_json(files[source], source)
        if isinstance(content, dict) and "rules" in content:
            content = content["rules"]
        entries += [(source, entry) for entry in as_list(content)]
    if entries:  # jsonschema is too slow to import on every commit
        path = os.path.join(project.cache_dir, "valid-rules")
        cached(path, digest(entries), lambda: _check_all(entries))
    for source, entry in entries:
        # It looks like a space and is easily pasted, but a rule may also be meant to find it.
        if any("\xa0" in value for match in as_list(entry["match"]) for value in match.values()):
            warn(
                f"{source}: rule {entry['id']} has a no-break space, which no plain space matches. "
                r"Type a space, or \\xa0 if you mean it."
            )
    return [rule_from_json(entry, source) for source, entry in entries]


def _check_all(entries: list[tuple[str, Any]]) -> None:
    taken = dict.fromkeys(built_in_rules(), "a built-in rule")
    for source, entry in entries:
        named = isinstance(entry, dict) and "id" in entry
        check_rule(entry, f"{source}: rule {entry['id']}" if named else source)
        if entry["id"] in taken:
            raise UsageError(
                f"{source}: the id {entry['id']} is taken by {taken[entry['id']]}",
                "Choose another id; [lint.rules] in .ux/config.toml changes a severity.",
            )
        taken[entry["id"]] = source


def _checked_color(value: str) -> str:
    from uxhooks.color import parse_color

    if parse_color(value) is None:
        raise UsageError(
            f".ux/config.toml: brand.colors: '{value}' is not a colour",
            'Write it as CSS does, such as "#7c3aed".',
        )
    return value
