"""`init` and `uninstall`: the project's config, its Git hooks and its assistants together."""

import os
from dataclasses import dataclass

from uxhooks.base.errors import UsageError
from uxhooks.base.files import resolve_inside, write_atomic
from uxhooks.base.resources import template
from uxhooks.install.assistants.installer import Installer
from uxhooks.install.edits.editor import Change, Editor
from uxhooks.install.githooks.routes import Route, trace_routes
from uxhooks.install.githooks.wiring import Manager, unwire, wire
from uxhooks.project import Project
from uxhooks.project.config import CONFIG_NAME
from uxhooks.project.config_edit import edit_config
from uxhooks.project.layout import IGNORED_FILES, UX_DIR
from uxhooks.trail.tracking import start_mark


@dataclass(frozen=True)
class Setup:
    routes: dict[str, Route | None]
    files: list[Change]


@dataclass(frozen=True)
class Removal:
    was_wired: bool
    files: list[Change]


def initialise(project: Project, manager: Manager) -> Setup:
    repo = project.require_repo()
    # A broken config, or a link out of the project, stops us before anything has changed.
    config_path = resolve_inside(project.root, CONFIG_NAME)
    if os.path.isfile(os.path.join(project.root, UX_DIR)):
        raise UsageError(f"{UX_DIR} is a file, not a folder", "Move it away.")
    has_start = bool(project.config.tracking_since)
    files = wire(repo, Editor(project), manager)

    sparse = project.sparse_settings()
    if CONFIG_NAME in sparse:
        pass  # the team's config applies from the index
    elif not os.path.exists(config_path):
        write_atomic(config_path, template("config.toml", since=start_mark(repo)))
        files.append(Change(CONFIG_NAME, "created"))
    elif not has_start:
        with edit_config(project) as config:
            config.setdefault("tracking", {})["since"] = start_mark(repo)
        files.append(Change(CONFIG_NAME, "updated", "tracking starts here"))
    ignore_path = project.ux_path(".gitignore")
    if not os.path.lexists(ignore_path) and f"{UX_DIR}/.gitignore" not in sparse:
        write_atomic(ignore_path, "".join(f"{name}\n" for name in IGNORED_FILES))
        files.append(Change(f"{UX_DIR}/.gitignore", "created"))
    project.hide_local_files()
    # Checking the config now spares the first commit the cost.
    _ = Project(project.root, repo).config
    return Setup(trace_routes(repo), files)


def remove(project: Project) -> Removal:
    """Undo `init` and `install`. The ledger and .ux/ stay."""
    editor = Editor(project)
    was_wired, files = unwire(project.repo, editor) if project.repo else (False, [])
    files += Installer(project.root, editor).uninstall()
    editor.save()
    if not (was_wired or files):
        project.require_repo()
    return Removal(was_wired, files)
