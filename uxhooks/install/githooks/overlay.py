"""A private hooks folder laid over one that is shared or tracked, which stays untouched.

An included config file points core.hooksPath here, so the user's own setting stays as written
and may be set again at any time. The include is tied to this repository's path: in a moved
or copied repository it no longer applies, and Git goes back to the user's hooks.
"""

import os
import re
import shutil
from contextlib import suppress

from uxhooks.base.errors import warn
from uxhooks.git import Repo
from uxhooks.install.githooks.scripts import (
    HOOKS,
    added_lines,
    forwarder,
    free_name,
    owner_of,
    private_path,
    shim,
    write_script,
)

_FINDER = "find-configured.sh"
_INCLUDE = "uxhooks/overlay.gitconfig"
_ALWAYS_FORWARDED = (
    "applypatch-msg",
    "commit-msg",
    "post-applypatch",
    "post-checkout",
    "post-merge",
    "pre-applypatch",
    "pre-auto-gc",
    "pre-merge-commit",
    "pre-rebase",
    "prepare-commit-msg",
)
# These run very often, or change what Git does just by existing.
_FORWARDED_IF_PRESENT = (
    "p4-changelist",
    "p4-post-changelist",
    "p4-pre-submit",
    "p4-prepare-changelist",
    "post-index-change",
    "post-receive",
    "post-update",
    "pre-receive",
    "proc-receive",
    "push-to-checkout",
    "reference-transaction",
    "sendemail-validate",
    "update",
)


def folder_of(repo: Repo) -> str:
    return private_path(repo, "overlay")


def configured_folder(repo: Repo) -> str | None:
    """The user's own core.hooksPath."""
    listing = repo.try_run("config", "--path", "-z", "--get-all", "core.hooksPath") or ""
    values = listing.split("\0")
    theirs = [value for value in values if value and not value.endswith("/uxhooks/overlay")]
    return os.path.normpath(os.path.join(repo.root, theirs[-1])) if theirs else None


def install(repo: Repo, covered_folder: str) -> None:
    folder = folder_of(repo)
    _save_foreign_hooks(repo)
    for hook in HOOKS:
        write_script(os.path.join(folder, hook), shim(hook, _FINDER))
    for hook in (*_ALWAYS_FORWARDED, *_FORWARDED_IF_PRESENT):
        if hook in _ALWAYS_FORWARDED or os.path.isfile(os.path.join(covered_folder, hook)):
            write_script(os.path.join(folder, hook), forwarder(hook, _FINDER))
    include = os.path.join(repo.common_dir, _INCLUDE)
    repo.run("config", "--file", include, "core.hooksPath", folder.replace(os.sep, "/"))
    _drop_includes(repo)
    pattern = re.sub(r"[][*?\\]", r"\\\g<0>", repo.common_dir.replace(os.sep, "/"))
    ignores_case = repo.try_run("config", "--bool", "core.ignoreCase") == "true"
    main_tree = f"gitdir/i:{pattern}" if ignores_case else f"gitdir:{pattern}"
    for condition in (main_tree, f"{main_tree}/worktrees/*"):
        repo.run("config", "--local", "--add", f"includeIf.{condition}.path", _INCLUDE)


def remove(repo: Repo) -> None:
    _save_foreign_hooks(repo)
    _drop_includes(repo)
    with suppress(FileNotFoundError):
        os.unlink(os.path.join(repo.common_dir, _INCLUDE))
    shutil.rmtree(folder_of(repo), ignore_errors=True)


def _save_foreign_hooks(repo: Repo) -> None:
    """Move aside hooks that another installer wrote here after asking Git for the folder."""
    folder = folder_of(repo)
    for name in os.listdir(folder) if os.path.isdir(folder) else []:
        path = os.path.join(folder, name)
        if owner_of(path) != "uxhooks" or added_lines(path).strip():
            saved = free_name(private_path(repo, "saved-hooks", name))
            os.makedirs(os.path.dirname(saved), exist_ok=True)
            os.rename(path, saved)
            warn(f"another tool's {name} is now at {saved}. Add it to your own hooks folder.")


def _drop_includes(repo: Repo) -> None:
    query = ("config", "--local", "-z", "--name-only", "--get-regexp", r"^includeif\.", _INCLUDE)
    for key in set((repo.try_run(*query) or "").split("\0")) - {""}:
        repo.run("config", "--local", "--unset-all", key, _INCLUDE)
