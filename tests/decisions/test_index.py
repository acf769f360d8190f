"""The index must always answer as a fresh read of the files would."""

import json
import os
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.decisions.test_faults import line, seed
from tests.support.sandbox import mirror_path
from uxhooks.decisions import Ledger, Scope, bookmark, index, read_all, record, stats, tables
from uxhooks.decisions.fold import fold, is_win
from uxhooks.project import Project


@pytest.fixture
def saved_index(repo, monkeypatch):
    monkeypatch.setattr(index, "SAVE_ABOVE_BYTES", 0)
    seed(repo, b"".join(line(f"r{n}", ts=n, lint_score=50) + b"\n" for n in range(300)))
    assert len(read_all()) == 300
    return repo.ledger_path.parent / "cache" / "ledger.sqlite"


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
        patch.setattr(bookmark, "BATCH_BYTES", 1)
        assert list(reader().decisions()) == at_once


def test_a_long_first_read_says_what_it_is_doing(repo, saved_index, monkeypatch, capsys):
    monkeypatch.setattr(index, "_SLOW_BYTES", 1000)
    monkeypatch.setattr(bookmark, "BATCH_BYTES", 100)
    saved_index.unlink()
    read_all()
    read_all()

    assert capsys.readouterr().err.splitlines() == [
        f"uxhooks: indexing the project ledger: {percent}%" for percent in (0, 25, 50, 75)
    ]


@pytest.mark.parametrize("scope", [Scope.PROJECT, Scope.BOTH])
def test_a_same_length_edit_followed_by_an_append_is_seen(repo, scope):
    filler = [line(f"r{n}", ts=n + 1, why="x" * 500) for n in range(300)]
    seed(repo, b"\n".join([line("leak", ts=0, why="token hunter2"), *filler, b""]))
    assert repo.ledger_path.stat().st_size > index.SAVE_ABOVE_BYTES
    assert read_all(scope)[0]["why"] == "token hunter2"

    with repo.ledger_path.open("r+b") as file:
        file.seek(file.read().index(b"hunter2"))
        file.write(b"*******")
    record({"id": "later"})

    rows = read_all(scope)
    assert (rows[0]["why"], rows[-1]["id"]) == ("token *******", "later")
    assert b"hunter2" not in (repo.ledger_path.parent / "cache/ledger.sqlite").read_bytes()


def test_an_edit_that_restores_the_modification_time_is_seen(repo, saved_index):
    before = repo.ledger_path.stat()
    seed(repo, repo.ledger_path.read_bytes().replace(b'"r0"', b'"rx"'))
    os.utime(repo.ledger_path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read_all()[0]["id"] == "rx"


def test_a_read_parses_only_the_new_lines(repo, saved_index, monkeypatch):
    parsed = []
    monkeypatch.setattr(tables, "readable", lambda text: parsed.append(text) or json.loads(text))
    record({"id": "new"}, Scope.PROJECT)
    assert len(read_all()) == 301
    assert len(parsed) == 1


def test_a_line_that_was_half_written_is_read_once_it_is_whole(repo, saved_index):
    with repo.ledger_path.open("ab", buffering=0) as file:
        file.write(line("slow", ts=999)[:10])
        assert len(read_all()) == 300
        file.write(line("slow", ts=999)[10:] + b"\n")
    assert read_all()[-1]["id"] == "slow"


def test_all_scopes_share_one_file_which_replaces_those_of_earlier_releases(repo, saved_index):
    saved_index.rename(saved_index.with_name("ledger-both.sqlite"))
    record({"id": "mirrored"})
    assert [len(read_all(scope)) for scope in Scope] == [301, 1, 301]
    assert [path.name for path in saved_index.parent.glob("*.sqlite")] == ["ledger.sqlite"]


@given(
    parents=st.tuples(*(st.sampled_from([None, *"abcdef"[:n]]) for n in range(6))),
    steps=st.lists(st.tuples(st.integers(0, 5), *[st.sampled_from(Scope)] * 2), max_size=10),
)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
def test_each_scope_folds_its_own_rows_whatever_was_indexed_before(
    folder, monkeypatch, parents, steps
):
    monkeypatch.setattr(index, "SAVE_ABOVE_BYTES", -1)
    opened = partial(Ledger, Project(str(folder.path)))
    for file in opened().files():
        if os.path.exists(file.path):
            os.unlink(file.path)

    for n, written_to, read_from in steps:
        columns = {"ts": 9 - n, "why": f"why {n}", "lint_score": 77 + n}
        columns |= {"industry": "i", "ui_type": "u", "user_accepted": [True, None, False][n % 3]}
        opened(written_to).append({"id": "abcdef"[n], "supersedes": parents[n], **columns})
        reader = opened(read_from)
        rows = [row for file in reader.files_to_read() for row in file.rows()]
        stored = {row["id"]: row for row in reversed(rows)}
        expected = sorted(fold(list(stored.values())), key=lambda decision: decision.created)

        assert list(reader.decisions()) == [decision.row for decision in expected]
        assert reader.stats()["total_decisions"] == len(expected)
        assert sum(reader.win_buckets().values()) == sum(is_win(found.row) for found in expected)


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: json.dumps(rows),
        lambda rows: json.dumps(rows, indent=2).replace("\n", "\r\n"),
        lambda rows: json.dumps(rows[:-1], indent=2) + "\n" + json.dumps(rows[-1]) + "\n",
        lambda rows: "".join(json.dumps(row) + "\r" for row in rows),
    ],
    ids=["array", "indented array", "array and an appended row", "CR only"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_ledger_saved_in_another_form_reads_whole_and_takes_new_rows(repo, save, encoding):
    rows = [json.loads(line(f"r{n}", ts=n, why="é")) for n in range(3)]
    seed(repo, save(rows).encode(encoding))
    assert [(row["id"], row["why"]) for row in read_all()] == [(f"r{n}", "é") for n in range(3)]
    record({"id": "new"})
    assert [row["id"] for row in read_all()] == ["r0", "r1", "r2", "new"]


@pytest.mark.parametrize("value", [5, "", [], {"a": 1}, True, "[x", "a\0b", "\ud800"])
@pytest.mark.parametrize("column", ["id", "supersedes"])
def test_an_odd_link_reads_the_same_beside_a_damaged_line(repo, column, value):
    """A damaged line sends its whole batch through the slower parser."""
    rows = [{"_v": 1, "id": name, "ts": 1, column: value} for name in "ab"]
    data = "".join(json.dumps(row) + "\n" for row in rows).encode()
    seed(repo, data)
    regular = read_all()
    seed(repo, data + b"{\n")
    assert read_all() == regular != []
