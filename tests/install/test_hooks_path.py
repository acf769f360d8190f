import shutil

import pytest

from tests.support.sandbox import Sandbox
from tests.support.wiring import SLOP, assert_gates_and_records, init, script, snapshot, stubs

LOG_NAME = 'echo "$0" >> "$(git rev-parse --git-common-dir)/log"'


def test_a_tracked_folder_is_left_untouched_and_keeps_running(repo, tmp_path):
    for hook in ("pre-commit", "commit-msg"):
        script(repo, f".githooks/{hook}", LOG_NAME)
    repo.git("add", ".")
    repo.commit("Start")
    repo.git("config", "core.hooksPath", ".githooks")
    config = repo.read(".git/config")
    init(repo)
    assert repo.git("status", "--short") == "?? .ux/"
    assert repo.git("config", "--local", "core.hooksPath") == ".githooks"

    # As a package's `prepare` script does at each install.
    repo.git("config", "core.hooksPath", ".githooks")
    assert_gates_and_records(repo)
    assert repo.read(".git/log").split()[-2:] == [".githooks/pre-commit", ".githooks/commit-msg"]
    repo.git("worktree", "add", tmp_path / "linked")
    assert_gates_and_records(Sandbox(tmp_path / "linked"), "linked.html")

    init(repo)
    repo.ux("doctor")
    repo.ux("uninstall")
    assert repo.read(".git/config") == config


def test_a_global_folder_never_wires_other_repositories(make_repo, home):
    script(Sandbox(home), "hooks/pre-commit", LOG_NAME)
    repo, other = make_repo("a [wired] one"), make_repo("other")
    repo.git("config", "--global", "core.hooksPath", "~/hooks")
    before = snapshot(home)
    init(repo)
    assert snapshot(home) == before

    assert_gates_and_records(repo)
    assert repo.read(".git/log").split()[0] == str(home / "hooks/pre-commit")
    other.commit("Unchecked", {"page.html": SLOP})
    assert other.rows() == []


def test_a_hooks_folder_that_is_a_link_is_not_written_to(repo):
    script(repo, "scripts/pre-commit", LOG_NAME)
    shutil.rmtree(repo.path / ".git/hooks")
    (repo.path / ".git/hooks").symlink_to("../scripts")
    before = snapshot(repo.path / "scripts")
    init(repo)
    assert_gates_and_records(repo)
    assert snapshot(repo.path / "scripts") == before
    assert "pre-commit" in repo.read(".git/log")


def test_a_moved_repository_keeps_its_own_hooks_until_init_mends_ours(repo, tmp_path):
    script(repo, ".githooks/pre-commit", LOG_NAME)
    repo.git("config", "core.hooksPath", ".githooks")
    init(repo)
    moved = Sandbox(repo.path.rename(tmp_path / "moved"))
    moved.commit("Add a", {"a.txt": "a"})
    assert moved.read(".git/log").split() == [".githooks/pre-commit"]
    moved.ux("doctor", status=1)
    moved.ux("init")
    moved.commit("Add b", {"b.txt": "b"})
    assert len(stubs(moved, "Add b")) == 1


def test_a_hooks_path_that_outranks_ours_is_reported(repo):
    repo.git("config", "extensions.worktreeConfig", "true")
    repo.git("config", "--worktree", "core.hooksPath", "elsewhere")
    assert "uxhooks doctor" in repo.ux("init", status=2).stderr
    assert "worktree scope" in repo.ux("doctor", status=1).stdout


@pytest.mark.parametrize("command", ["init", "uninstall"])
def test_a_hook_installed_into_the_private_folder_is_saved(repo, command):
    repo.git("config", "core.hooksPath", ".githooks")
    init(repo)
    script(repo, repo.git("rev-parse", "--git-path", "hooks/pre-push"), "echo theirs")
    assert "saved-hooks/pre-push" in repo.ux(command).stderr
    assert "theirs" in repo.read(".git/uxhooks/saved-hooks/pre-push")


def test_where_case_is_ignored_the_overlay_applies_under_any_spelling(make_repo):
    repo = make_repo("Shop")
    repo.git("config", "core.ignoreCase", "true")
    repo.git("config", "core.hooksPath", "team-hooks")
    init(repo)
    repo.path = repo.path.rename(repo.path.with_name("shop"))
    assert repo.git("config", "core.hooksPath").endswith("/uxhooks/overlay")
