"""Where a project keeps its committed, ignored and private files."""

from __future__ import annotations

import json
import os
from functools import cached_property

from uxhooks.base.errors import UsageError
from uxhooks.base.files import (
    decode,
    read_json,
    read_text,
    relative_name,
    resolve_inside,
    with_lf,
    write_atomic,
)
from uxhooks.base.home import user_cache_dir
from uxhooks.git import Repo, find_repo
from uxhooks.project.config import CONFIG_NAME, Config, load_config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

UX_DIR = ".ux"
MASTER_NAME = ".ux/design-system/MASTER.md"
PACKAGES_FOLDER = ".ux/design-system/packages"
RULES_FOLDER = ".ux/rules"
IGNORED_FILES = ("decisions.jsonl", "decisions.jsonl.*", "last-*.json", "stats.html", ".*.tmp")


class Project:
    """A work tree, or outside Git a plain folder."""

    def __init__(self, root: str, repo: Repo | None = None) -> None:
        self.root = root
        self.repo = repo

    def require_repo(self) -> Repo:
        if self.repo is None:
            raise UsageError(
                f"{self.root} is not in a Git repository's work tree",
                "Run this inside one, or create one with `git init`.",
            )
        return self.repo

    def ux_path(self, *parts: str) -> str:
        """A path under .ux/. No link among its folders may lead out of the project."""
        *folders, name = (UX_DIR, *parts)
        if not folders:
            return resolve_inside(self.root, name)
        return os.path.join(resolve_inside(self.root, os.path.join(*folders)), name)

    @cached_property
    def state_dir(self) -> str:
        """Private files: shared by worktrees, kept by `git clean`, and never cloned."""
        if self.repo:
            return os.path.join(self.repo.common_dir, "uxhooks")
        from hashlib import sha256

        return os.path.join(user_cache_dir(), sha256(os.fsencode(self.root)).hexdigest()[:16])

    @property
    def cache_dir(self) -> str:
        """Files that may be deleted at any time."""
        return os.path.join(self.state_dir, "cache")

    @cached_property
    def config(self) -> Config:
        return load_config(self.read_setting(CONFIG_NAME), self.cache_dir)

    def setting_names(self) -> list[str]:
        """The paths of the config, the design system and the rule files, where they exist."""
        folder = os.path.join(self.root, RULES_FOLDER)
        rules = os.listdir(folder) if os.path.isdir(folder) else ()
        names = (CONFIG_NAME, MASTER_NAME, *(f"{RULES_FOLDER}/{name}" for name in rules))
        packages = os.walk(os.path.join(self.root, PACKAGES_FOLDER))
        folders = (relative_name(self.root, top) for top, _, _ in packages)
        names += tuple(f"{folder}/MASTER.md" for folder in folders)
        present = [name for name in names if os.path.exists(os.path.join(self.root, name))]
        return sorted(filter(is_setting, present + self.sparse_settings()))

    def read_settings(self, names: Iterable[str]) -> dict[str, str]:
        return {name: text for name in names if (text := self.read_setting(name)) is not None}

    def read_setting(self, name: str) -> str | None:
        """The text of a file under .ux/, from the index if a sparse checkout leaves it out."""
        path = os.path.join(self.root, name)
        if os.path.exists(path):
            # The config may link to a shared one. The other files must lie inside the project.
            return read_text(path if name == CONFIG_NAME else resolve_inside(self.root, name))
        if name not in self.sparse_settings():
            return None
        [content] = self.require_repo().read_blobs([f":{name}"])
        return setting_text(name, content or b"")

    def sparse_settings(self) -> list[str]:
        """The tracked files under .ux/ that a sparse checkout leaves out of the work tree."""
        if self.repo is None or not self.repo.read_state("info/sparse-checkout"):
            return []
        entries = self.repo.run_paths("ls-files", "-t", "-z", "--", UX_DIR)
        names = (entry[2:] for entry in entries if entry.startswith("S "))
        return [name for name in names if not os.path.lexists(os.path.join(self.root, name))]

    def require_checked_out(self, name: str) -> None:
        """Call before writing a file under .ux/, so that no tracked one is replaced unseen."""
        if name in self.sparse_settings():
            raise UsageError(
                f"{name} is tracked, but outside this sparse checkout",
                f"Run `git sparse-checkout add {UX_DIR}`, then try again.",
            )

    def read_last(self, step: str) -> dict[str, Any] | None:
        """What a step, such as "recommendation", last wrote; None if it has not run."""
        path = self.last_path(step)
        if not os.path.exists(path):
            return None
        data = read_json(path)
        if not isinstance(data, dict):
            raise UsageError(f"{path} does not hold a JSON object", "Delete it and redo the step.")
        return data

    def write_last(self, step: str, data: object, indent: int | None = 2) -> None:
        self.hide_local_files()
        text = json.dumps(data, indent=indent, ensure_ascii=False)
        write_atomic(self.last_path(step), text + "\n")

    def last_path(self, step: str) -> str:
        return self.ux_path(f"last-{step}.json")

    def hide_local_files(self) -> None:
        """Keep our local files out of `git status`, on branches without .ux/.gitignore too."""
        if self.repo is None:
            return
        path = os.path.join(self.repo.common_dir, "info", "exclude")
        try:
            with open(path, "rb") as file:
                present = file.read()
        except FileNotFoundError:
            present = b""
        wanted = [f"/{UX_DIR}/{name}".encode() for name in IGNORED_FILES]
        if missing := [line for line in wanted if line not in present.splitlines()]:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "ab") as file:
                file.write(b"\n".join([b"", b"# uxhooks: local files", *missing, b""]))


def is_setting(path: str) -> bool:
    """Whether a file is the config, the design system or one of the project's rules."""
    if not path.startswith(UX_DIR):
        return False
    folder, _, name = path.rpartition("/")
    is_rule = folder == RULES_FOLDER and name.lower().endswith(".json") and name[0] != "."
    return is_rule or path == CONFIG_NAME or system_folder(path) is not None


def master_name(folder: str = "") -> str:
    """Where a package's own design system is kept; for the root, "", the project's."""
    return f"{PACKAGES_FOLDER}/{folder}/MASTER.md" if folder else MASTER_NAME


def system_folder(path: str) -> str | None:
    """The folder whose design system the file holds, or None if it holds none."""
    folder = path.removeprefix(f"{PACKAGES_FOLDER}/").removesuffix("/MASTER.md")
    return "" if path == MASTER_NAME else folder if path == master_name(folder) else None


def setting_text(name: str, content: bytes) -> str:
    """A blob's text, as `read_text` would give it from a file."""
    try:
        return with_lf(decode(content).text)
    except ValueError as error:
        raise UsageError(f"{name} is damaged UTF-16", "Save it as UTF-8.") from error


def find_project(cwd: str | None = None) -> Project:
    """The work tree around `cwd`; outside Git, the nearest folder with a .ux/, else `cwd`."""
    if repo := find_repo(cwd):
        return Project(repo.root, repo)
    start = folder = os.path.realpath(cwd or os.curdir)
    while not os.path.isdir(os.path.join(folder, UX_DIR)):
        folder, name = os.path.split(folder)
        if not name:
            return Project(start)
    return Project(folder)
