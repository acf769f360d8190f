"""Saves a repository as one JSON file of text lines, and restores it in another folder."""

import json
import os
import sys
from pathlib import Path

from tests.support.sandbox import Sandbox, mirror_path

RELEASES = Path(__file__).parent / "releases"
SYNC_REFS = "refs/uxhooks/w/*"
# Git's own storage, and caches, which are safe to delete.
_LEFT_OUT = (
    *(".git/objects/", ".git/refs/", ".git/logs/", ".git/packed-refs", ".git/index"),
    *(".git/description", ".git/uxhooks/cache/"),
)
_LEFT_OUT_ENDINGS = (".sample", "_HEAD", "MSG", "AUTO_MERGE")


def read_json(path):
    return json.loads(path.read_bytes())


def save(repo, path):
    """The history, the remote's sync refs, and the untracked files, `.git`'s included."""
    assert repo.git("status", "--porcelain") == ""
    tracked = repo.git("ls-files").splitlines()
    saved = {"history": _export(repo, "--branches"), "files": {}, "executable": [], "links": {}}
    if repo.git("remote"):
        saved["sync"] = _export(_remote_of(repo), f"--glob={SYNC_REFS}")
    for file in sorted(repo.path.rglob("*")):
        name = file.relative_to(repo.path).as_posix()
        if name in tracked or name.startswith(_LEFT_OUT) or name.endswith(_LEFT_OUT_ENDINGS):
            continue
        if file.is_symlink():
            saved["links"][name] = os.readlink(file)
        elif file.is_file():
            saved["files"][name] = repo.read(name).split("\n")
            saved["executable"] += [name] if os.access(file, os.X_OK) else []
    if mirror_path().exists():
        saved["mirror"] = mirror_path().read_text(encoding="utf-8").split("\n")
    text = json.dumps(saved, indent=1)
    for placeholder, value in _paths(repo).items():
        text = text.replace(value, placeholder)
    path.write_text(text + "\n")


def restore(path, folder):
    """Rebuild the repository at `folder` with its commit ids, and the mirror in today's HOME."""
    repo, text = Sandbox(folder), path.read_text()
    for placeholder, value in _paths(repo).items():
        text = text.replace(placeholder, json.dumps(value)[1:-1])
    saved = json.loads(text)
    repo.git("init", "-q")
    repo.git("fast-import", "--quiet", input="\n".join(saved["history"]))
    repo.write(".git/HEAD", "\n".join(saved["files"][".git/HEAD"]))
    repo.git("reset", "--hard")
    if "sync" in saved:
        repo.git("clone", "--bare", ".", _remote_of(repo).path)
        _remote_of(repo).git("symbolic-ref", "HEAD", "refs/heads/main")
        _remote_of(repo).git("fast-import", "--quiet", input="\n".join(saved["sync"]))
    for name, lines in saved["files"].items():
        repo.write(name, "\n".join(lines)).chmod(0o755 if name in saved["executable"] else 0o644)
    for name, target in saved["links"].items():
        (repo.path / name).parent.mkdir(parents=True, exist_ok=True)
        (repo.path / name).symlink_to(target)
    if "mirror" in saved:
        Sandbox(mirror_path().parent).write(mirror_path().name, "\n".join(saved["mirror"]))
    return repo


def _export(repo, refs):
    return repo.run("git", "fast-export", refs).stdout.split("\n")


def _remote_of(repo):
    return Sandbox(repo.path.parent / "origin.git")


def _paths(repo):
    return {"<PYTHON>": sys.executable, "<PROJECT>": str(repo.path)}
