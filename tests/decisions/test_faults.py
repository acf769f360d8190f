"""Damaged lines, stuck locks and full disks."""

import json
import sys

import pytest

from tests.support.sandbox import mirror_path
from uxhooks.base.errors import UsageError
from uxhooks.decisions import Ledger, Scope, ledger, read_all, record
from uxhooks.project import find_project


def line(name, **columns):
    return json.dumps({"_v": 1, "id": name, **columns}).encode()


def seed(repo, data):
    repo.ledger_path.parent.mkdir(exist_ok=True)
    repo.ledger_path.write_bytes(data)


def ids():
    return [row["id"] for row in read_all(Scope.PROJECT)]


def test_damaged_lines_are_skipped_and_named(repo):
    lines = [
        b"\xef\xbb\xbf" + line("bom"),
        line("crlf") + b"\r",
        b'{"id": "latin", "why": "caf\xe9"}',
        line("newer", _v=2),
        b"",
        b"[1]",
        b"[" * 100_000,
        line("odd", why=5, lint_score=10**400, ts="today", actor="\ud800"),
        line("torn")[:-4],
    ]
    seed(repo, b"\n".join(lines))
    record({"id": "after"})

    assert ids() == ["bom", "crlf", "odd", "after"]
    assert {
        file.path: found for file in Ledger(find_project()).files() if (found := file.damage())
    } == {
        str(repo.ledger_path): {
            "not UTF-8": [3],
            "written by a newer version": [4],
            "not a JSON object": [6],
            "torn or not JSON": [7, 9],
        }
    }


def test_a_ledger_saved_as_utf16_still_reads_and_grows(repo):
    seed(repo, (line("one").decode() + "\r\n").encode("utf-16"))
    assert ids() == ["one"]
    record({"id": "two"})
    assert ids() == ["one", "two"]


def test_a_stuck_lock_delays_a_hooks_row_but_does_not_lose_it(repo, capsys, monkeypatch):
    monkeypatch.setattr(ledger, "LONG_WAIT_SECONDS", 0.05)
    own = Ledger(find_project(), Scope.PROJECT)
    with own.files()[0].locked():
        own.append_quietly({"id": "hook"})
        with pytest.raises(UsageError, match="holds the lock"):
            own.append({"id": "asked"})

    assert "The row is kept" in capsys.readouterr().err
    assert ids() == ["hook"]


def test_an_unwritable_home_warns_once_and_keeps_the_projects_rows(repo, capsys):
    mirror_path().parent.write_text("a file where the folder should be")
    record({"id": "one"})
    record({"id": "two"})

    assert [row["id"] for row in read_all()] == ["one", "two"]
    assert capsys.readouterr().err.count("not logged in the user ledger") == 1
    with pytest.raises(UsageError, match="cannot write"):
        record({}, Scope.USER)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_fails_loudly_and_leaves_no_fragment(repo):
    record({"id": "one"})
    before = repo.ledger_path.read_bytes()
    script = (
        "import resource; from uxhooks.decisions import record\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({len(before) + 50},) * 2); record({{}})"
    )

    done = repo.run(sys.executable, "-B", "-c", script, status=1)

    assert "Free some disk space" in done.stderr
    assert repo.ledger_path.read_bytes() == before


def test_remove_spares_a_row_that_another_builds_on(repo):
    seed(repo, b"not json\n")
    for row in ({"id": "a"}, {"id": "b"}, {"id": "c", "supersedes": "b"}):
        record(row)
    record({"id": "d", "supersedes": "c", "why": "arrived late"})

    assert Ledger(find_project()).remove(["a", "b", "c"]) == {"a"}
    assert [(row["id"], row["why"]) for row in read_all()] == [("b", "arrived late")]
    assert repo.ledger_path.read_bytes().startswith(b"not json\n")
