"""The project as others get it: a wheel, a git URL, a pre-commit repository and the demo."""

import json
import os
import shutil
import sys
import sysconfig
import venv

import pytest

from tests.support.sandbox import CHECKOUT
from tests.support.wiring import (
    SLOP,
    add_remote,
    assert_gates_and_records,
    assert_gates_push,
    snapshot,
    stubs,
)

SHIPPED = ("uxhooks", "hooks", "data", "schemas")
HOOK_IDS = ("uxhooks-lint", "uxhooks-record", "uxhooks-rewrite", "uxhooks-gate")
STAGES = ["pre-commit", "post-commit", "post-rewrite", "pre-push"]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


@pytest.fixture
def source(make_repo):
    """A repository with the checkout's present files, committed or not."""
    copy = make_repo("source")
    for name in SHIPPED:
        shutil.copytree(CHECKOUT / name, copy.path / name, ignore=shutil.ignore_patterns("*.pyc"))
    for name in ("pyproject.toml", "README.md", ".gitignore", ".pre-commit-hooks.yaml"):
        shutil.copy(CHECKOUT / name, copy.path)
    copy.git("add", ".")
    copy.commit("Snapshot")
    return copy


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_does_the_main_job(source, repo, tmp_path, monkeypatch, origin):
    requirement = f"git+{source.path.as_uri()}"
    if origin == "wheel":
        source.run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, ".")
        [requirement] = tmp_path.glob("*.whl")
    environment = tmp_path / "venv"
    venv.create(environment, symlinks=True)
    source.run(*PIP, "--python", environment, "install", "--no-deps", requirement)
    shutil.rmtree(source.path)
    # A plain path lends the dependencies, but not the editable install of the checkout.
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "borrow.pth").write_text(sysconfig.get_path("purelib"))
    monkeypatch.setenv("PATH", str(environment / "bin"), prepend=os.pathsep)

    repo.run("uxhooks", "init")
    assert str(environment) in repo.read(".git/hooks/pre-commit")
    assert_gates_and_records(repo)
    repo.run("uxhooks", "gate", status=1)
    repo.run("uxhooks", "enrich", "HEAD", "--why", "people asked for it")
    assert "people asked for it" in repo.run("uxhooks", "show-logic").stdout
    repo.run("uxhooks", "install", "claude-code")
    assert json.loads(repo.run("uxhooks", "recommend", "--industry", "bakery", "--json").stdout)


def test_the_four_hook_ids_work_through_pre_commit_alone(source, repo, make_repo):
    """pre-commit builds its own environment, so this also proves the list of dependencies."""
    hooks = [{"id": name} for name in HOOK_IDS]
    entry = {"repo": str(source.path), "rev": source.git("rev-parse", "HEAD"), "hooks": hooks}
    config = json.dumps({"default_install_hook_types": STAGES, "repos": [entry]})
    repo.commit("Start", {".pre-commit-config.yaml": config})
    add_remote(repo, make_repo)
    repo.git("push", "origin", "main")
    repo.git("switch", "-c", "feature")
    repo.run("pre-commit", "install")
    repo.ux("doctor")

    assert_gates_and_records(repo)
    assert repo.git("status", "--short") == ""
    assert_gates_push(repo)
    reworded = repo.commit("Reworded", {"page.html": "<p>Hello</p>\n"}, "--amend", "--reset-author")
    [row] = repo.ux_json("show-logic")["rows"]
    assert (row["sha"], row["why"]) == (reworded, "people asked for it")

    # Wired both ways, each commit is still linted once and recorded once.
    repo.ux("init")
    count = len(repo.rows())
    repo.commit("Add more", {"more.html": "<p>More</p>\n"})
    assert len(stubs(repo, "Add more")) == 1
    assert len(repo.rows()) == count + 2

    repo.commit("Sneak it in", {"old.html": SLOP}, "--no-verify")
    assert "old.html:1:" in repo.run("pre-commit", "run", "--all-files", status=1).stdout


def test_the_demo_tells_the_story_and_leaves_nothing_behind(folder, home):
    before = snapshot(home)
    output = folder.run("sh", CHECKOUT / "examples/demo.sh").stdout
    refusal, _, trail = output.partition("== The trail")
    assert "index.html:15:" in refusal
    assert "most callers ask" in trail
    assert snapshot(home) == before
    assert snapshot(folder.path) == {}
