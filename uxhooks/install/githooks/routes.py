"""Follows what Git would really run for each hook, to see whether it reaches uxhooks."""

import os
import re
from dataclasses import dataclass

from uxhooks.git import Repo
from uxhooks.install.githooks import managers, native, overlay
from uxhooks.install.githooks.scripts import (
    HOOKS,
    calls_uxhooks,
    config_hook_owners,
    owner_of,
    private_path,
    read_script,
)

_FRAMEWORK_IDS = {
    "pre-commit": "uxhooks-lint",
    "post-commit": "uxhooks-record",
    "post-rewrite": "uxhooks-rewrite",
    "pre-push": "uxhooks-gate",
}


@dataclass(frozen=True)
class Route:
    """`shim` is the script of ours that runs; None when something else starts uxhooks."""

    description: str
    shim: str | None


def trace_routes(repo: Repo) -> dict[str, Route | None]:
    folder = os.path.normpath(os.path.join(repo.root, repo.run("rev-parse", "--git-path", "hooks")))
    return {hook: _trace(repo, folder, hook) for hook in HOOKS}


def _trace(repo: Repo, folder: str, hook: str) -> Route | None:
    path = os.path.join(folder, hook)
    owner = owner_of(path) if os.access(path, os.X_OK) else None
    configured = config_hook_owners(repo, hook)
    if "prek" in configured and _framework_runs(repo, hook):
        return Route(f"prek hook {_FRAMEWORK_IDS[hook]}", path if owner == "uxhooks" else None)
    if owner == "uxhooks":
        return Route(_describe_shim(repo, folder, hook), path)
    if "uxhooks" in configured:
        return Route("your own hook in Git's config", None)
    if owner in ("pre-commit", "prek"):
        return _through_framework(repo, path, owner)
    if owner == "lefthook":
        config = managers.lefthook_config(repo)
        return _through_file(repo, config, hook, "lefthook job") if config else None
    if owner and (husky := managers.husky_folder(repo, folder)):
        return _through_file(repo, f"{husky}/{hook}", hook, "husky")
    return Route("your own script", None) if calls_uxhooks(path) else None


def _describe_shim(repo: Repo, folder: str, hook: str) -> str:
    if folder == overlay.folder_of(repo):
        covered = overlay.configured_folder(repo) or native.hooks_folder(repo)
        return f"native shim, with your hooks in {covered.removeprefix(repo.root + os.sep)}"
    if os.path.lexists(native.kept_path(repo, hook)):
        return "native shim, with your earlier hook"
    return "native shim"


def _through_framework(repo: Repo, path: str, framework: str) -> Route | None:
    hook, legacy = os.path.basename(path), f"{path}.legacy"
    shim = legacy if owner_of(legacy) == "uxhooks" and os.access(legacy, os.X_OK) else None
    if _framework_runs(repo, hook):
        return Route(f"{framework} hook {_FRAMEWORK_IDS[hook]}", shim)
    return Route(f"native shim, run by {framework}", shim) if shim else None


def _framework_runs(repo: Repo, hook: str) -> bool:
    """Whether the config has our hook, and does not keep it for other stages, such as `manual`."""
    config = read_script(os.path.join(repo.root, managers.PRE_COMMIT_CONFIG))
    entry = re.search(rf"(?m)^[^#\n]*{_FRAMEWORK_IDS[hook]}.*(?:\n(?!.*(?:id|repo):).*)*", config)
    stages = entry and re.search(r"stages:[^:]*", entry[0])
    return bool(entry) and (not stages or hook.removeprefix("pre-") in stages[0])


def _through_file(repo: Repo, name: str, hook: str, manager: str) -> Route | None:
    shim = private_path(repo, "shims", hook)
    is_called = f"/uxhooks/shims/{hook}" in read_script(os.path.join(repo.root, name))
    return Route(f"{manager} in {name}", shim) if is_called and os.path.isfile(shim) else None
