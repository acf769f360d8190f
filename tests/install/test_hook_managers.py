import json

import pytest

from tests.support.sandbox import Sandbox
from tests.support.wiring import (
    CLEAN,
    SLOP,
    add_remote,
    assert_gates_and_records,
    assert_gates_push,
    init,
    script,
    snapshot,
)

LEFTHOOK = """\
# Our checks
pre-commit:
    commands:
        theirs:
            run: echo ran >> .git/log  # keep me
pre-push:
    jobs:
    -   run: "true"
"""
PRE_COMMIT = """\
repos:
-   repo: local  # keep me
    hooks:
    -   {id: theirs, name: theirs, language: system, entry: sh -c 'echo ran >> .git/log'}
"""


@pytest.fixture
def repo(repo, make_repo):
    repo.commit("Start")
    add_remote(repo, make_repo)
    repo.git("push", "origin", "main")
    repo.git("switch", "-c", "feature")
    return repo


def lint_rows(repo):
    return [row for row in repo.rows() if row["command"] == "lint"]


def assert_uninstall_restores(repo, before):
    repo.ux("doctor")
    repo.ux("uninstall")
    assert snapshot(repo.path, skip=(".git", ".ux", "page.html")) == before


@pytest.mark.parametrize("husky_first", [True, False])
def test_husky(repo, node_modules, husky_first):
    def npm_install():
        repo.run("node", node_modules / "husky/bin.js")

    repo.write(".husky/pre-commit", "echo ran >> .git/log\nexit 0\n")
    repo.write("package.json", '{"scripts": {"prepare": "husky"}}')
    repo.write(".husky/pre-push", "cat > .git/pushed")
    npm_install()
    before = snapshot(repo.path)
    if not husky_first:
        repo.git("config", "--unset", "core.hooksPath")
    init(repo)
    assert repo.ux_json("init")["files"] == []
    npm_install()

    assert_gates_and_records(repo)
    assert_gates_push(repo)
    assert repo.read(".git/log") == "ran\n" * 2
    assert repo.read(".git/pushed").split()[:2] == ["HEAD", repo.git("rev-parse", "HEAD")]
    assert repo.git("config", "core.hooksPath") == ".husky/_"
    assert str(repo.path.parent) not in repo.read(".husky/pre-commit")
    assert_uninstall_restores(repo, before)


@pytest.mark.parametrize("ending", ["", "exit 0", "exec true"])
def test_husky_lints_what_the_formatter_staged(repo, node_modules, ending):
    repo.write(".git/formatted", SLOP)
    repo.write(".husky/pre-commit", f"cp .git/formatted page.html\ngit add page.html\n{ending}\n")
    repo.run("node", node_modules / "husky/bin.js")
    init(repo)
    repo.stage({"page.html": CLEAN})
    assert "image-name" in repo.run("git", "commit", "-m", "Add a page", status=1).stderr

    repo.write(".git/formatted", CLEAN)
    repo.commit("Add a page", {"page.html": SLOP})
    (repo.path / ".git/formatted").unlink()
    repo.commit("Their first line fails", status=1)
    assert len(lint_rows(repo)) == 2


def test_husky_without_its_generated_folder_and_then_with_it(repo, node_modules):
    repo.git("config", "core.hooksPath", ".husky/_")
    init(repo)
    assert_gates_and_records(repo)
    repo.run("node", node_modules / "husky/bin.js")
    assert_gates_and_records(repo, "second.html")
    assert len(lint_rows(repo)) == 4


def test_husky_8_runs_the_block_once(repo):
    rerun = '[ -n "$again" ] || { again=1 sh -e "$0" "$@"; exit; }'
    repo.write(".husky/_/husky.sh", rerun)
    script(repo, ".husky/pre-commit", '. "$(dirname -- "$0")/_/husky.sh"\n\ntrue')
    repo.git("config", "core.hooksPath", ".husky")
    init(repo)
    assert_gates_and_records(repo)
    assert len(lint_rows(repo)) == 2


def test_a_teammates_clone_is_unaffected_by_committed_husky_lines(repo, make_repo):
    script(repo, ".husky/pre-commit", "true")
    repo.git("config", "core.hooksPath", ".husky")
    init(repo)
    teammate = make_repo("teammate")
    for hook in (repo.path / ".husky").iterdir():
        teammate.write(f".husky/{hook.name}", hook.read_bytes()).chmod(0o755)
    teammate.git("config", "core.hooksPath", ".husky")
    teammate.commit("Add a", {"a.txt": "a"})
    assert teammate.rows() == []

    before = snapshot(teammate.path / ".husky")
    teammate.ux("init")
    teammate.ux("uninstall")
    assert snapshot(teammate.path / ".husky") == before


@pytest.mark.parametrize("lefthook_first", [True, False])
def test_lefthook(repo, lefthook_first):
    repo.write("lefthook.yml", LEFTHOOK)
    before = snapshot(repo.path)
    if lefthook_first:
        repo.run("lefthook", "install")
    init(repo)
    repo.run("lefthook", "install")
    repo.run("lefthook", "validate")

    assert_gates_and_records(repo)
    assert_gates_push(repo)
    assert "ran" in repo.read(".git/log")
    assert len(lint_rows(repo)) == 2
    assert_uninstall_restores(repo, before)
    assert not list(repo.path.glob(".git/hooks/*.old"))


def test_lefthook_hooks_that_come_through_extends(repo):
    repo.write("lefthook.yml", "extends:\n  - ci/*.yml\n")
    repo.write("ci/base.yml", "extends: [ci/more/hooks.yml]\n")
    repo.write("ci/more/hooks.yml", LEFTHOOK)
    init(repo)
    repo.run("lefthook", "install")
    assert_gates_and_records(repo)
    assert_gates_push(repo)
    assert "ran" in repo.read(".git/log")


def test_the_lefthook_job_needs_no_double_quotes_which_break_it_on_windows(make_repo):
    repo = make_repo("a [b] c")
    shim = '"$(git rev-parse --git-common-dir)/uxhooks/shims/pre-commit"'
    released = {"run": f'shim={shim}; [ ! -f "$shim" ] || sh "$shim"'}
    config = {"pre-commit": {"commands": {"uxhooks": released}}, "pre-push": {"jobs": []}}
    repo.write("lefthook.json", json.dumps(config))
    init(repo)
    hooks = json.loads(repo.read("lefthook.json")).values()
    assert ['"' in hook["commands"]["uxhooks"]["run"] for hook in hooks] == [False, False]

    # In a linked worktree, Git gives the shims' folder as a full path.
    repo.commit("Start", {"lefthook.json": repo.read("lefthook.json")})
    repo.run("lefthook", "install")
    repo.git("worktree", "add", "../linked")
    assert_gates_and_records(Sandbox(repo.path.parent / "linked"))


@pytest.mark.parametrize("framework", ["pre-commit", "prek"])
@pytest.mark.parametrize("framework_first", [True, False])
def test_beside_a_framework(repo, framework, framework_first):
    install = (framework, "install", "-t", "pre-commit", "-t", "pre-push", "-t", "post-rewrite")
    repo.commit("Add hooks", {".pre-commit-config.yaml": PRE_COMMIT})
    repo.git("push", "origin", "HEAD:main")
    before = snapshot(repo.path)
    if framework_first:
        repo.run(*install)
    init(repo)
    repo.run(*install)

    assert_gates_and_records(repo)
    assert_gates_push(repo)
    assert "ran" in repo.read(".git/log")
    assert_uninstall_restores(repo, before)
    assert not list(repo.path.glob(".git/hooks/*.legacy"))


@pytest.mark.parametrize("config", [PRE_COMMIT, None])
def test_manager_pre_commit_lints_once_through_the_framework(repo, config):
    if config:
        repo.write(".pre-commit-config.yaml", config)
    before, hooks = snapshot(repo.path), snapshot(repo.path / ".git/hooks")
    repo.ux("init", "--manager", "pre-commit")
    assert repo.ux_json("init", "--manager", "pre-commit")["files"] == []
    repo.git("add", ".pre-commit-config.yaml")

    assert_gates_and_records(repo)
    assert len(lint_rows(repo)) == 2
    assert_uninstall_restores(repo, before)
    assert snapshot(repo.path / ".git/hooks") == hooks


@pytest.mark.parametrize("stages", ["[manual]", "\n        - manual", "[commit, manual]"])
def test_a_lint_hook_kept_for_other_stages_leaves_commits_to_the_shim(repo, stages):
    hook = (
        "    -   id: uxhooks-lint\n        name: lint\n        language: system\n"
        f"        stages: {stages}\n        entry: uxhooks-hook pre-commit\n"
    )
    repo.commit("Add hooks", {".pre-commit-config.yaml": PRE_COMMIT + hook})
    repo.run("pre-commit", "install")
    route = repo.ux_json("init")["hooks"]["pre-commit"]
    assert ("native shim" in route) == ("commit" not in stages)
    assert_gates_and_records(repo)
    assert len(lint_rows(repo)) == 2


def test_manager_native_edits_no_managers_file(repo, node_modules):
    repo.write(".husky/pre-commit", "echo ran >> .git/log\n")
    repo.run("node", node_modules / "husky/bin.js")
    before = snapshot(repo.path / ".husky")
    repo.ux("init", "--manager", "native")
    assert_gates_and_records(repo)
    assert "ran" in repo.read(".git/log")
    assert snapshot(repo.path / ".husky") == before


def test_a_husky_script_that_links_outside_is_refused(repo, tmp_path):
    outside = tmp_path / "outside"
    outside.write_text("mine\n")
    (repo.path / ".husky").mkdir()
    repo.git("config", "core.hooksPath", ".husky")
    (repo.path / ".husky/pre-push").symlink_to(outside)
    assert "outside the project" in repo.ux("init", status=2).stderr
    assert outside.read_text() == "mine\n"
    assert not (repo.path / ".husky/pre-commit").exists()
