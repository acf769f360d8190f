"""Entries in the committed files of husky, lefthook and pre-commit.

They hold no path of this machine: each calls a shim that `init` keeps under Git's own folder.
"""

import glob
import os
import subprocess
import sys
from collections.abc import Iterator

from uxhooks.base.errors import UsageError
from uxhooks.base.files import read_text
from uxhooks.base.resources import template
from uxhooks.git import Repo
from uxhooks.install.edits.operations import Edit, ListItem, Setting, ShellBlock, value_at
from uxhooks.install.edits.syntax import UneditableError
from uxhooks.install.githooks.scripts import HOOKS, READS_INPUT, read_script

PRE_COMMIT_CONFIG = ".pre-commit-config.yaml"
_SHIM = "$(git rev-parse --git-common-dir)/uxhooks/shims/{hook}"
_LEFTHOOK_STEMS = ("lefthook", ".lefthook", ".config/lefthook")
_LEFTHOOK_FORMATS = (".yml", ".yaml", ".toml", ".json", ".jsonc")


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
    name = {"pre-commit": "husky-last.sh", "post-commit": "husky.sh"}.get(hook)
    return ShellBlock(f"{folder}/{hook}", template("git", name or "husky-with-input.sh", hook=hook))


def lefthook_config(repo: Repo, suffix: str = "") -> str | None:
    names = (stem + suffix + ending for stem in _LEFTHOOK_STEMS for ending in _LEFTHOOK_FORMATS)
    return next((name for name in names if os.path.isfile(os.path.join(repo.root, name))), None)


def lefthook_hooks(repo: Repo) -> set[str]:
    """Those of our hooks that lefthook's config, its local one or any file they extend names."""
    configs = filter(None, (lefthook_config(repo), lefthook_config(repo, "-local")))
    seen: set[str] = set()
    return {hook for config in configs for hook in _hooks_named_in(repo.root, config, seen)}


def _hooks_named_in(root: str, config: str, seen: set[str]) -> Iterator[str]:
    path = os.path.realpath(os.path.join(root, config))
    if path in seen or not config.endswith(_LEFTHOOK_FORMATS):
        return
    seen.add(path)
    text = read_text(path)
    try:
        yield from (hook for hook in HOOKS if value_at(config, text, (hook,)))
        patterns = value_at(config, text, ("extends",)) or []
    except UneditableError as error:
        raise UsageError(f"{config}: {error}", "Correct it, then try again.") from error
    for pattern in patterns if isinstance(patterns, list) else [patterns]:
        for extended in glob.glob(str(pattern), root_dir=root, include_hidden=True):
            yield from _hooks_named_in(root, extended, seen)


def lefthook_edit(config: str, hook: str) -> Edit:
    def job(run: str, quote: str) -> dict[str, object]:
        # Git's first argument is the remote's name, or the kind of rewrite.
        with_input = {"run": f"{run} {quote}{{1}}{quote}", "use_stdin": True}
        return with_input if hook in READS_INPUT else {"run": run}

    shim = _SHIM.format(hook=hook)
    # On Windows lefthook wraps `run` in double quotes and escapes none, so it may hold none.
    # Without word splitting and globbing, the path needs no quotes.
    current = job(f"IFS=; set -f; shim={shim}; [ ! -f $shim ] || sh $shim", "'")
    released = job(f'shim="{shim}"; [ ! -f "$shim" ] || sh "$shim"', '"')
    return Setting(config, (hook, "commands", "uxhooks"), current, outdated=released)


def pre_commit_edit() -> Edit:
    # Unlike the others it falls back on PATH and then fails, because CI runs it too.
    script = (
        f'shim="{_SHIM.format(hook="pre-commit")}"; [ ! -f "$shim" ] || exec sh "$shim" "$@"; '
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
