"""Shims in Git's own hooks folder. A hook that was there moves aside and still runs."""

import os
from contextlib import suppress

from uxhooks.git import Repo
from uxhooks.install.githooks.scripts import (
    HOOKS,
    added_lines,
    free_name,
    owner_of,
    shim,
    write_script,
)

# Beside hooks/ and not inside it, so that a kept hook has the same name and the same `..`.
_KEPT_FOLDER = "hooks.before-uxhooks"
# pre-commit and prek rename a hook that is in their way to .legacy, and lefthook to .old.
_SUFFIXES = ("", ".legacy", ".old")


def hooks_folder(repo: Repo) -> str:
    return os.path.join(repo.common_dir, "hooks")


def kept_path(repo: Repo, hook: str) -> str:
    return os.path.join(repo.common_dir, _KEPT_FOLDER, hook)


def slot_in(folder: str, hook: str) -> str:
    """Where a shim gets run. pre-commit and prek run `.legacy` first, and leave it alone."""
    path = os.path.join(folder, hook)
    return f"{path}.legacy" if owner_of(path) in ("pre-commit", "prek") else path


def can_chain(repo: Repo) -> bool:
    """Whether the folder is this repository's alone, and its hooks would work if moved."""
    folder = hooks_folder(repo)
    if os.path.islink(folder):
        return False
    if not os.path.isdir(folder):
        return True
    moving = {slot for hook in HOOKS if owner_of(slot := slot_in(folder, hook)) == "user"}
    if os.name == "nt":
        return not moving
    links = (entry for entry in os.scandir(folder) if entry.is_symlink())
    return not any(
        os.path.normpath(os.path.join(folder, os.readlink(link))) in moving for link in links
    )


def install(repo: Repo, hook: str) -> None:
    slot = slot_in(hooks_folder(repo), hook)
    if owner_of(slot) != "uxhooks":
        remove(repo, hook)
        if os.path.lexists(slot):
            os.makedirs(os.path.dirname(kept_path(repo, hook)), exist_ok=True)
            os.rename(slot, kept_path(repo, hook))
    write_script(slot, shim(hook, "find-kept.sh") + added_lines(slot))


def remove(repo: Repo, hook: str) -> None:
    """Restore the earlier hook. Lines appended to our shim are saved as a hook of their own."""
    path = os.path.join(hooks_folder(repo), hook)
    shims = [path + suffix for suffix in _SUFFIXES if owner_of(path + suffix) == "uxhooks"]
    additions = {found: added_lines(found) for found in shims}
    for found in shims:
        os.unlink(found)
    if os.path.lexists(kept := kept_path(repo, hook)):
        _move_back(kept, shims[0] if shims else path)
    for found, lines in additions.items():
        if lines.strip():
            write_script(free_name(found), f"#!/bin/sh\n{lines}")


def remove_kept_folder(repo: Repo) -> None:
    """Drop the links that shims made there, and return any file that a kept hook wrote."""
    folder = os.path.join(repo.common_dir, _KEPT_FOLDER)
    with suppress(FileNotFoundError):
        for entry in list(os.scandir(folder)):
            if entry.is_symlink() and os.readlink(entry) == f"../hooks/{entry.name}":
                os.unlink(entry)
            else:
                _move_back(entry.path, os.path.join(hooks_folder(repo), entry.name))
        os.rmdir(folder)


def _move_back(source: str, target: str) -> None:
    os.makedirs(os.path.dirname(target), exist_ok=True)
    os.rename(source, free_name(target))
