"""Entries in the committed files of husky, lefthook and pre-commit.

They hold no path of this machine: each calls a shim that `init` keeps under Git's own folder.
"""

import os
import subprocess
import sys

from uxhooks.base.errors import UsageError
from uxhooks.base.resources import template
from uxhooks.git import Repo
from uxhooks.install.edits.operations import Edit, ListItem, Setting, ShellBlock
from uxhooks.install.githooks.scripts import HOOKS, READS_INPUT, read_script

PRE_COMMIT_CONFIG = ".pre-commit-config.yaml"
_SHIM = '"$(git rev-parse --git-common-dir)/uxhooks/shims/{hook}"'
_LEFTHOOK_CONFIGS = [
    f"{stem}.{extension}"
    for stem in ("lefthook", ".lefthook", ".config/lefthook")
    for extension in ("yml", "yaml", "toml", "json", "jsonc")
]


def husky_folder(repo: Repo, hooks_path: str | None) -> str | None:
    """Where husky's scripts are, relative to the root. In a fresh clone it is not yet set up."""
    if hooks_path is None:
        is_used = "husky" in read_script(os.path.join(repo.root, "package.json"))
        return ".husky" if is_used and os.path.isdir(os.path.join(repo.root, ".husky")) else None
    folder = os.path.dirname(hooks_path) if os.path.basename(hooks_path) == "_" else hooks_path
    if os.path.basename(folder) != ".husky" or not folder.startswith(repo.root + os.sep):
        return None
    return os.path.relpath(folder, repo.root).replace(os.sep, "/")


def husky_runs(hooks_path: str) -> bool:
    """husky 9 needs its generated `_` folder, which a new worktree or `git clean` lacks."""
    has_runners = all(os.path.isfile(os.path.join(hooks_path, hook)) for hook in HOOKS)
    return has_runners or os.path.basename(hooks_path) != "_"


def husky_edit(folder: str, hook: str) -> Edit:
    name = "husky-with-input.sh" if hook in READS_INPUT else "husky.sh"
    return ShellBlock(f"{folder}/{hook}", template("git", name, hook=hook))


def lefthook_config(repo: Repo) -> str | None:
    present = (name for name in _LEFTHOOK_CONFIGS if os.path.isfile(os.path.join(repo.root, name)))
    return next(present, None)


def lefthook_edit(config: str, hook: str) -> Edit:
    run = f'shim={_SHIM.format(hook=hook)}; [ ! -f "$shim" ] || sh "$shim"'
    # Git's first argument is the remote's name, or the kind of rewrite.
    job = {"run": f'{run} "{{1}}"', "use_stdin": True} if hook in READS_INPUT else {"run": run}
    return Setting(config, (hook, "commands", "uxhooks"), job)


def pre_commit_edit() -> Edit:
    # Unlike the others it falls back on PATH and then fails, because CI runs it too.
    script = (
        f'shim={_SHIM.format(hook="pre-commit")}; [ ! -f "$shim" ] || exec sh "$shim" "$@"; '
        'exec uxhooks-hook pre-commit "$@"'
    )
    hook = {
        "id": "uxhooks-lint",
        "name": "uxhooks lint",
        "entry": f"sh -c '{script}' --",
        "language": "system",
        "stages": ["pre-commit", "manual"],
        "require_serial": True,
    }
    return ListItem(
        PRE_COMMIT_CONFIG, ("repos",), {"repo": "local", "hooks": [hook]}, "uxhooks-lint"
    )


def run_pre_commit(repo: Repo, command: str) -> None:
    """Have the framework install or uninstall its own pre-commit hook."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "pre_commit", command, "--hook-type", "pre-commit"],
        cwd=repo.root,
        env=repo.env,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        message = (done.stdout + done.stderr).strip().partition("\n")[0]
        raise UsageError(f"pre-commit {command} failed: {message}", "Use `--manager native`.")
