"""Where the ledger lives, and what survives there."""

import pytest

from tests.support.sandbox import read_rows
from uxhooks.base.errors import UsageError
from uxhooks.decisions import Scope, read_all, record

OLD_ROW = '{"_v": 1, "ts": 1.0, "command": "old", "mode": "café"}\n'


def commands():
    return [row["command"] for row in read_all(Scope.PROJECT)]


def test_git_clean_spares_the_ledger_and_status_stays_clean(repo):
    record({"command": "one"})
    assert repo.git("status", "--porcelain") == ""
    repo.git("clean", "-xdf")
    record({"command": "two"})

    assert (repo.path / ".ux/decisions.jsonl").is_symlink()
    assert [row["command"] for row in read_rows(repo.path / ".ux/decisions.jsonl")] == [
        "one",
        "two",
    ]


def test_worktrees_share_one_ledger(repo, tmp_path, monkeypatch):
    repo.commit("Start")
    repo.git("worktree", "add", tmp_path / "other")
    monkeypatch.chdir(tmp_path / "other")
    record({"command": "there"})
    monkeypatch.chdir(repo.path)
    repo.git("worktree", "remove", tmp_path / "other")

    assert commands() == ["there"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_regular_file_is_imported_first(repo, encoding):
    repo.write(".ux/decisions.jsonl", OLD_ROW.replace("\n", "\r\n").encode(encoding))
    record({"command": "new"})

    assert [(row["command"], row["mode"]) for row in repo.rows()] == [
        ("old", "café"),
        ("new", None),
    ]
    assert (repo.path / ".ux/decisions.jsonl").is_symlink()


def test_a_link_replaced_by_its_copy_doubles_nothing(repo):
    record({"command": "one"})
    copy = repo.read(".ux/decisions.jsonl")
    (repo.path / ".ux/decisions.jsonl").unlink()
    repo.write(".ux/decisions.jsonl", copy + OLD_ROW)
    record({"command": "two"})

    assert [row["command"] for row in repo.rows()] == ["one", "old", "two"]


def test_a_tracked_file_is_imported_once_and_left_alone(repo):
    repo.commit("Keep the ledger", {".ux/decisions.jsonl": OLD_ROW})
    record({"command": "one"})
    record({"command": "two"})

    assert commands() == ["old", "one", "two"]
    assert repo.git("status", "--porcelain") == ""


def test_outside_git_the_ledger_is_a_plain_file(folder):
    record({"command": "one"})

    assert not (folder.path / ".ux/decisions.jsonl").is_symlink()
    assert len(read_rows(folder.path / ".ux/decisions.jsonl")) == 1


def test_links_out_of_a_repository_are_not_written_through(repo, tmp_path):
    (tmp_path / "outside").mkdir()
    (repo.path / ".ux").symlink_to(tmp_path / "outside")
    record({"command": "one"})

    assert commands() == ["one"]
    assert list((tmp_path / "outside").iterdir()) == []


def test_a_link_out_of_a_plain_folder_is_refused(folder, tmp_path):
    (folder.path / ".ux").mkdir()
    (folder.path / ".ux/decisions.jsonl").symlink_to(tmp_path / "victim")

    with pytest.raises(UsageError, match="outside the project"):
        record({"command": "one"})
    assert not (tmp_path / "victim").exists()
