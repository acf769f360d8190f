"""Chooses a route for each hook that suits the repository, and undoes it."""

import os
import shutil
from collections.abc import Iterator
from enum import StrEnum

from uxhooks.base.errors import UsageError
from uxhooks.base.files import write_atomic
from uxhooks.git import Repo
from uxhooks.install.edits.editor import Change, Editor
from uxhooks.install.edits.operations import Edit
from uxhooks.install.edits.syntax import UneditableError
from uxhooks.install.githooks import managers, native, overlay
from uxhooks.install.githooks.scripts import (
    HOOKS,
    calls_uxhooks,
    config_hook_owners,
    owner_of,
    private_path,
    shim,
    write_script,
)

_FRAMEWORK_MARK = "installed-pre-commit"


class Manager(StrEnum):
    AUTO = "auto"
    NATIVE = "native"
    PRE_COMMIT = "pre-commit"


def wire(repo: Repo, editor: Editor, manager: Manager) -> list[Change]:
    """Make Git run the four hooks. Return the committed files that this changed."""
    hooks_path = overlay.configured_folder(repo)
    if manager is Manager.PRE_COMMIT and (hooks_path or not native.can_chain(repo)):
        raise UsageError(
            "pre-commit cannot take over this repository's hooks folder",
            "Unset core.hooksPath, or run `uxhooks init` without --manager.",
        )
    husky = managers.husky_folder(repo, hooks_path) if manager is Manager.AUTO else None
    lefthook_jobs = {} if hooks_path or manager is Manager.NATIVE else _lefthook_jobs(repo)
    edits = list(lefthook_jobs.values())
    if husky:
        edits += [managers.husky_edit(husky, hook) for hook in HOOKS]
    if manager is Manager.PRE_COMMIT:
        edits.append(managers.pre_commit_edit())
    changes = _save_all_or_nothing(editor, edits)

    for hook in HOOKS:
        write_script(private_path(repo, "shims", hook), shim(hook))

    # An overlay stays once it is there, since another worktree may depend on it.
    has_overlay = os.path.isdir(overlay.folder_of(repo))
    if husky and hooks_path and managers.husky_runs(hooks_path) and not has_overlay:
        _remove_native(repo)
    elif hooks_path or not native.can_chain(repo):
        _remove_native(repo)
        overlay.install(repo, hooks_path or native.hooks_folder(repo))
    else:
        overlay.remove(repo)
        _install_native(repo, manager, left_to_lefthook=list(lefthook_jobs))
    return [change for change in changes if change.action != "unchanged"]


def unwire(repo: Repo, editor: Editor) -> tuple[bool, list[Change]]:
    """Return whether anything was wired, and the committed files that were restored."""
    changes = editor.revert([managers.pre_commit_edit(), *_manager_edits(repo)], only_own=True)

    shims = private_path(repo, "shims")
    was_wired = os.path.isdir(shims)
    if os.path.exists(os.path.join(shims, _FRAMEWORK_MARK)):
        managers.run_pre_commit(repo, "uninstall")
    overlay.remove(repo)
    _remove_native(repo)
    shutil.rmtree(shims, ignore_errors=True)
    return was_wired, changes


def outdated_files(repo: Repo, editor: Editor) -> list[str]:
    """husky's and lefthook's files that hold the lines of an earlier release."""
    return sorted(
        {
            edit.path
            for edit in _manager_edits(repo)
            if _is_outdated(edit, editor.text_of(edit.path))
        }
    )


def _is_outdated(edit: Edit, text: str) -> bool:
    try:
        return edit.revert(text) != text and edit.apply(text) != text
    except UneditableError:
        return False


def _manager_edits(repo: Repo) -> Iterator[Edit]:
    if husky := managers.husky_folder(repo, overlay.configured_folder(repo)):
        yield from (managers.husky_edit(husky, hook) for hook in HOOKS)
    if config := managers.lefthook_config(repo):
        yield from (managers.lefthook_edit(config, hook) for hook in HOOKS)


def _lefthook_jobs(repo: Repo) -> dict[str, Edit]:
    """lefthook takes over each hook that its config names, so there we must be one of its jobs."""
    config = managers.lefthook_config(repo)
    if config is None:
        return {}
    # A remote config can't be read here, but shows in the hooks that lefthook has installed.
    folder = native.hooks_folder(repo)
    taken = {hook for hook in HOOKS if owner_of(os.path.join(folder, hook)) == "lefthook"}
    taken |= managers.lefthook_hooks(repo)
    return {hook: managers.lefthook_edit(config, hook) for hook in HOOKS if hook in taken}


def _save_all_or_nothing(editor: Editor, edits: list[Edit]) -> list[Change]:
    changes = editor.apply(edits)
    for change in changes:
        if change.action == "failed":
            raise UsageError(f"{change.path}: {change.detail}")
    editor.save()
    return changes


def _install_native(repo: Repo, manager: Manager, left_to_lefthook: list[str]) -> None:
    folder = native.hooks_folder(repo)
    has_framework = owner_of(os.path.join(folder, "pre-commit")) in ("pre-commit", "prek")
    has_framework |= "prek" in config_hook_owners(repo, "pre-commit")
    if manager is Manager.PRE_COMMIT and not has_framework:
        managers.run_pre_commit(repo, "install")
        write_atomic(private_path(repo, "shims", _FRAMEWORK_MARK), "")
    for hook in HOOKS:
        is_job = hook in left_to_lefthook and owner_of(os.path.join(folder, hook)) == "lefthook"
        if is_job or "uxhooks" in config_hook_owners(repo, hook):
            native.remove(repo, hook)
        elif not calls_uxhooks(os.path.join(folder, hook)):
            native.install(repo, hook)


def _remove_native(repo: Repo) -> None:
    for hook in HOOKS:
        native.remove(repo, hook)
    native.remove_kept_folder(repo)
