import os
import re
import shutil
import sys
import sysconfig
import venv

import pytest

from tests.support.sandbox import Sandbox
from tests.support.wiring import (
    SLOP,
    add_remote,
    assert_gates_and_records,
    assert_gates_push,
    init,
    script,
    snapshot,
    stubs,
)
from uxhooks.install.githooks import scripts
from uxhooks.lint.selection import is_unread_ui, may_affect

SYSTEM_PATH = {"PATH": os.pathsep.join([os.path.dirname(shutil.which("git")), os.defpath])}


def test_init_wires_the_whole_loop_and_leaves_older_history_alone(repo, make_repo):
    repo.commit("From before", {"old.txt": "old"})
    add_remote(repo, make_repo)
    repo.ux("init")
    assert repo.git("status", "--short", "-uall").split() == [
        *("??", ".ux/.gitignore"),
        *("??", ".ux/config.toml"),
    ]
    repo.ux("gate")
    repo.git("switch", "-c", "feature")
    assert_gates_and_records(repo)
    assert_gates_push(repo)


def test_a_second_init_changes_nothing(repo):
    script(repo, ".git/hooks/pre-commit", "true")
    repo.ux("init")
    first = snapshot(repo.path, skip=())
    assert repo.ux_json("init")["files"] == []
    assert snapshot(repo.path, skip=()) == first


def test_an_existing_config_keeps_its_settings_and_comments(repo):
    mine = '# ours\n[lint]\nthreshold = "low"\n'
    repo.write(".ux/config.toml", mine)
    repo.ux("init")
    assert repo.read(".ux/config.toml").startswith(mine)
    assert "since = " in repo.read(".ux/config.toml")


@pytest.mark.parametrize("name", [".ux/config.toml", ".ux"])
def test_a_broken_config_stops_init_before_any_change(repo, name):
    repo.write(name, "[lint\n")
    before = snapshot(repo.path, skip=())
    assert f"{name} is " in repo.ux("init", status=2).stderr
    assert snapshot(repo.path, skip=()) == before


@pytest.mark.parametrize("command", ["init", "uninstall", "doctor"])
def test_outside_a_repository_one_line_names_the_remedy(folder, command):
    [line] = folder.ux(command, status=2).stderr.splitlines()
    assert "git init" in line


def test_earlier_hooks_keep_their_input_arguments_and_status(repo, make_repo):
    for hook in ("post-rewrite", "pre-push"):
        script(repo, f".git/hooks/{hook}", f'{{ echo "$1"; cat; }} > .git/{hook}.log; exit 7')
    add_remote(repo, make_repo)
    init(repo)
    old = repo.commit("Keep it because it works", {"a.txt": "a"})
    new = repo.commit("Keep this because it works", None, "--amend")
    assert repo.read(".git/post-rewrite.log") == f"amend\n{old} {new}\n"

    repo.run("git", "push", "origin", "main", status=1)
    line = f"refs/heads/main {new} refs/heads/main {'0' * 40}"
    assert repo.read(".git/pre-push.log") == f"origin\n{line}\n"
    repo.run(".git/hooks/pre-push", "origin", "url", status=7)


def test_an_earlier_hook_finds_its_name_and_its_neighbours(repo):
    body = (
        "import pathlib, sys\nme = pathlib.Path(sys.argv[0])\n"
        "print(me.name, (me.parent / 'lib/word').read_text(), (me.parent / '../../a.txt').exists())"
    )
    script(repo, "tools/dispatch", body, shebang=f"#!{sys.executable}")
    (repo.path / ".git/hooks/pre-commit").symlink_to("../../tools/dispatch")
    init(repo)
    repo.write(".git/hooks/lib/word", "added-later")
    repo.stage({"a.txt": "a"})
    assert "pre-commit added-later True" in repo.run("git", "commit", "-m", "Add a").stderr


def test_hooks_that_link_to_each_other_stay_in_place(repo):
    script(repo, ".git/hooks/pre-commit", 'basename "$0" >> .git/log')
    (repo.path / ".git/hooks/commit-msg").symlink_to("pre-commit")
    init(repo)
    repo.commit("Add a", {"a.txt": "a"})
    assert repo.read(".git/log").split() == ["pre-commit", "commit-msg"]
    assert len(stubs(repo, "Add a")) == 1


def test_a_hook_wired_by_hand_is_left_to_do_the_job(repo):
    mine = script(repo, ".git/hooks/pre-commit", "exec uxhooks-hook pre-commit").read_text()
    assert repo.ux_json("init")["hooks"]["pre-commit"] == "your own script"
    assert repo.read(".git/hooks/pre-commit") == mine
    assert_gates_and_records(repo)


def test_a_disabled_hook_stays_disabled(repo):
    repo.write(".git/hooks/pre-commit", "#!/bin/sh\nexit 1\n")
    init(repo)
    repo.commit("Add a", {"a.txt": "a"})


def test_uninstall_restores_the_hooks_and_keeps_the_ledger(repo):
    script(repo, ".git/hooks/pre-commit", "true")
    repo.write(".git/hooks/helper.sh", "true")
    before = snapshot(repo.path / ".git/hooks")
    init(repo)
    repo.commit("Add a", {"a.txt": "a"})
    repo.ux("uninstall")
    assert snapshot(repo.path / ".git/hooks") == before
    assert [path.name for path in (repo.path / ".git").glob("hooks*")] == ["hooks"]
    repo.commit("Unchecked", {"page.html": SLOP})
    assert len(stubs(repo, "Add a")) == 1
    assert not stubs(repo, "Unchecked")


def test_no_hook_is_lost_when_another_tool_overwrites_the_shim(repo):
    script(repo, ".git/hooks/pre-commit", "echo first")
    init(repo)
    script(repo, ".git/hooks/pre-commit", "echo second")
    repo.ux("doctor", status=1)
    init(repo)
    assert "second" in repo.run(".git/hooks/pre-commit").stdout
    repo.ux("uninstall")
    assert "second" in repo.read(".git/hooks/pre-commit")
    assert "first" in repo.read(".git/hooks/pre-commit.before-uxhooks.1")


def test_lines_appended_to_a_shim_run_and_outlive_it(repo):
    init(repo)
    hook = repo.path / ".git/hooks/pre-commit"
    hook.write_text(hook.read_text() + "echo appended\n")
    init(repo)
    assert repo.run(hook).stdout.endswith("appended\n")
    assert_gates_and_records(repo)
    repo.ux("uninstall")
    assert repo.run(hook).stdout == "appended\n"


def test_init_in_a_linked_worktree_wires_every_worktree(make_repo, tmp_path):
    main = make_repo("it's a répo")
    main.commit("Start")
    main.git("worktree", "add", tmp_path / "linked")
    linked = Sandbox(tmp_path / "linked")
    linked.write("src/keep", "")
    linked.ux("init", cwd="src")
    assert_gates_and_records(linked, "linked.html")
    assert_gates_and_records(main, "main.html")


def test_a_repositorys_own_uxhooks_folder_is_never_imported(repo):
    init(repo)
    repo.commit("Add a package", {"uxhooks/__init__.py": "open('imported', 'w')\n"})
    assert stubs(repo, "Add a package")
    assert not (repo.path / "imported").exists()


@pytest.fixture
def virtualenv(repo, tmp_path):
    """A throwaway environment that borrows this one's packages, and has run `init`."""
    path = tmp_path / "a venv"
    venv.create(path, symlinks=True)
    [packages] = path.glob("lib/*/site-packages")
    borrowed = sysconfig.get_path("purelib")
    (packages / "borrow.pth").write_text(f"import site; site.addsitedir({borrowed!r})\n")
    repo.run(path / "bin/python", "-m", "uxhooks", "init")
    return path


@pytest.mark.parametrize("loss", ["deleted", "emptied"])
def test_a_lost_virtualenv_never_costs_the_commit(repo, virtualenv, loss):
    shutil.rmtree(virtualenv if loss == "deleted" else virtualenv / "lib")
    repo.stage({"page.html": SLOP})
    done = repo.run("git", "commit", "-m", "Add a page", env=SYSTEM_PATH)
    assert "uxhooks init" in done.stderr
    assert "Traceback" not in done.stderr

    [problem] = [c for c in repo.ux_json("doctor", status=1)["checks"] if c["status"] != "ok"]
    assert (problem["name"], problem["remedy"]) == ("interpreter", "Run `uxhooks init`.")
    assert_gates_and_records(repo, "through-path.html")
    init(repo)
    repo.ux("doctor")


@pytest.mark.parametrize(
    ("names", "is_started"),
    [
        (["api/server.py", "my notes.md", "Makefile"], False),
        (["api/server.py", "page.html"], True),
        (["notes.md/page.vue"], True),
        (["café.md"], True),  # Git quotes it
        (["package.json"], True),
    ],
)
def test_python_starts_before_a_commit_unless_it_plainly_has_no_ui(repo, names, is_started):
    init(repo)
    repo.commit("Set it up because we need it", {"a.txt": "a"})
    script(repo, ".git/python", "touch .git/started")
    shim = re.sub(r"(?m)^python=.*", "python=.git/python", repo.read(".git/hooks/pre-commit"))
    repo.write(".git/hooks/pre-commit", shim)
    repo.commit("Add them because we need them", dict.fromkeys(names, "{}"))
    assert (repo.path / ".git/started").exists() == is_started


def test_no_name_that_the_shim_passes_over_can_affect_an_interface():
    passed_over = re.findall(r"(?m)^ {8}(\*.*)\) ;;$", scripts.shim("pre-commit"))
    names = [each.replace("*", "a") for line in passed_over for each in line.split(" | ")]
    assert "a.py" in names
    assert [name for name in names if may_affect(name) or is_unread_ui(name)] == []
