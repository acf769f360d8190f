"""Damaged lines, stuck locks, full disks and a corrupt index."""

import json
import sys
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.sandbox import mirror_path
from uxhooks.base.errors import UsageError
from uxhooks.decisions import Ledger, Scope, index, indexer, ledger, read_all, record, stats
from uxhooks.project import Project, find_project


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
    assert Ledger(find_project()).damage() == {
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
    monkeypatch.setattr(ledger, "PATIENT_WAIT_SECONDS", 0.05)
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


@pytest.fixture
def saved_index(repo, monkeypatch):
    monkeypatch.setattr(index, "SAVE_ABOVE_BYTES", 0)
    seed(repo, b"".join(line(f"r{n}", ts=n, lint_score=50) + b"\n" for n in range(300)))
    assert len(read_all()) == 300
    return repo.ledger_path.parent / "cache" / "ledger-both.sqlite"


@pytest.mark.parametrize("intact_bytes", [0, 50, 5000])
def test_a_corrupt_index_is_rebuilt(saved_index, intact_bytes):
    data = saved_index.read_bytes()
    saved_index.write_bytes(data[:intact_bytes].ljust(len(data), b"\xaa"))

    assert len(read_all()) == 300
    assert saved_index.read_bytes().count(b"\xaa" * 100) == 0


def test_a_saved_index_follows_appends_edits_and_deletion(repo, saved_index):
    record({"supersedes": "r7", "user_accepted": True})
    assert (stats()["total_decisions"], stats()["acceptance_rate"]) == (300, 1)

    seed(repo, repo.ledger_path.read_bytes().replace(b": 50", b": 90"))
    assert stats()["lint_score_median"] == 90

    repo.ledger_path.unlink()
    mirror_path().unlink()
    assert read_all() == []


@given(st.lists(st.tuples(*[st.sampled_from([None, *"abcdef"])] * 2), max_size=10), st.randoms())
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
def test_indexing_row_by_row_equals_indexing_at_once(folder, monkeypatch, links, generator):
    # A parent later in the alphabet than its child rules out loops, which have no one right root.
    lines = [
        line(
            name,
            ts=at,
            why=f"why {at}",
            supersedes=parent if (name or "") < (parent or "") else None,
        )
        for at, (name, parent) in enumerate(links)
    ]
    generator.shuffle(lines)
    folder.write(".ux/decisions.jsonl", b"\n".join(lines))
    reader = partial(Ledger, Project(str(folder.path)), Scope.PROJECT)
    at_once = list(reader().decisions())

    with monkeypatch.context() as patch:
        patch.setattr(indexer, "_BATCH_BYTES", 1)
        assert list(reader().decisions()) == at_once


def test_a_long_first_read_says_what_it_is_doing(repo, saved_index, monkeypatch, capsys):
    monkeypatch.setattr(indexer, "_SLOW_BYTES", 1000)
    saved_index.unlink()
    read_all()
    read_all()

    assert capsys.readouterr().err.count("indexing") == 1
