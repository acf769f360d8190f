"""Shared steps for tests of hook wiring and installation."""

import os

from uxhooks.install.assistants.installer import Installer
from uxhooks.install.edits.editor import Editor
from uxhooks.install.githooks.wiring import Manager
from uxhooks.project import find_project
from uxhooks.workflows.setup import initialise

SLOP = '<img src="team.png">\n'
CLEAN = '<img src="team.png" alt="The team at work" width="80" height="60">\n'


def init(sandbox):
    """`uxhooks init` without a new process, for tests where it is only the set-up."""
    initialise(find_project(str(sandbox.path)), Manager.AUTO)


def install(sandbox, *assistants):
    """`uxhooks install`, likewise."""
    project = find_project(str(sandbox.path))
    editor = Editor(project)
    Installer(project.root, editor).install(assistants)
    editor.save()


def script(sandbox, name, body, shebang="#!/bin/sh"):
    file = sandbox.write(name, f"{shebang}\n{body}\n")
    file.chmod(0o755)
    return file


def snapshot(folder, skip=(".git",)):
    """Every folder, link and file under `folder`, with content and mode."""
    found = {}
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        if name.parts[0] in skip:
            continue
        if path.is_symlink():
            found[str(name)] = os.readlink(path)
        else:
            found[str(name)] = (path.read_bytes(), path.stat().st_mode) if path.is_file() else None
    return found


def stubs(sandbox, subject):
    return [row for row in sandbox.rows() if row.get("decision") == subject]


def add_remote(sandbox, make_repo):
    sandbox.git("remote", "add", "origin", make_repo("origin.git", "--bare").path)


def assert_gates_and_records(sandbox, page="page.html"):
    """A bad page is refused, and its fix is committed with exactly one stub."""
    sandbox.stage({page: SLOP})
    refused = sandbox.run("git", "commit", "-m", "Add slop", status=1)
    assert f"{page}:1:" in refused.stdout + refused.stderr
    sandbox.commit(f"Add {page}", {page: CLEAN})
    assert len(stubs(sandbox, f"Add {page}")) == 1


def assert_gates_push(sandbox):
    refused = sandbox.run("git", "push", "origin", "HEAD", status=1)
    assert "uxhooks enrich" in refused.stdout + refused.stderr
    for row in sandbox.ux_json("show-logic")["rows"]:
        sandbox.ux("enrich", row["sha"], "--why", "people asked for it")
    sandbox.git("push", "origin", "HEAD")
