"""The public ledger functions: columns, scopes, privacy and folding."""

import json
import random

import pytest

from tests.support.sandbox import mirror_path, read_rows
from uxhooks import decisions
from uxhooks.base.errors import UsageError
from uxhooks.base.validation import is_valid
from uxhooks.decisions import Scope, query, read_all, record, stats

CONTRACT_COLUMNS = {
    *("_v", "ts", "command", "brief_id", "context_hash", "industry", "ui_type", "mode"),
    *("picked_brand", "picked_style", "picked_palette", "axes", "lint_score", "lint_high"),
    *("lint_med", "lint_low", "artifact_path", "user_accepted", "duration_ms"),
}


def test_public_names():
    assert sorted(decisions.__all__) == ["Scope", "query", "read_all", "record", "stats"]


def test_a_row_has_every_locked_column_in_both_files(repo):
    stored = record({"command": "design", "industry": "bakery"})

    for [row] in (repo.rows(), read_rows(mirror_path())):
        assert set(row) >= CONTRACT_COLUMNS
        assert is_valid(row, "ledger-row")
        assert (row["_v"], row["id"], row["industry"]) == (1, stored["id"], "bakery")
    assert read_all() == [stored]


@pytest.mark.parametrize(
    ("scope", "own", "mirrored"), [(Scope.PROJECT, 1, 0), (Scope.USER, 0, 1), ("both", 1, 1)]
)
def test_scope_governs_writes_and_reads(repo, scope, own, mirrored):
    record({"command": "design"}, scope=scope)

    assert (len(repo.rows()), len(read_rows(mirror_path()))) == (own, mirrored)
    assert [len(read_all(each)) for each in Scope] == [own, mirrored, 1]


def test_the_mirror_gets_no_text_names_or_paths(repo):
    private = ("decision", "why", "actor", "branch", "evidence", "result", "phase", "sha", "later")
    record(
        {"command": "commit", "artifact_path": "secret/a.css", **dict.fromkeys(private, "secret")}
    )

    assert "secret" not in mirror_path().read_text()
    assert read_all()[0]["later"] == "secret"


def test_absolute_paths_are_never_stored(repo, tmp_path):
    inside = record({"artifact_path": repo.path / "src" / "a.css"})
    outside = record({"artifact_path": str(tmp_path / "elsewhere.css")})

    assert (inside["artifact_path"], outside["artifact_path"]) == ("src/a.css", None)


def test_the_schema_accepts_what_uxskill_writes_without_a_brief(repo):
    record({"command": "lint", "brief_id": "ad-hoc", "context_hash": "", "mode": "n/a"})

    assert repo.rows()[0]["brief_id"] == "ad-hoc"
    with pytest.raises(UsageError, match="16 hex digits"):
        record({"brief_id": "a bakery with a secret recipe"})


def test_no_log_writes_nothing(repo, monkeypatch):
    monkeypatch.setenv("UXSKILL_NO_LOG", "1")
    record({"command": "design"})

    assert not repo.ledger_path.exists()
    assert not mirror_path().exists()
    assert not (repo.path / ".ux").exists()


@pytest.mark.parametrize(
    ("row", "named"),
    [
        ({"confidence": "hgih"}, "Did you mean 'high'"),
        ({"lint_score": "90"}, "lint_score"),
        ({"extra": {1, 2}}, "plain JSON"),
    ],
)
def test_a_bad_row_is_refused_by_name(repo, row, named):
    with pytest.raises(UsageError, match=named):
        record(row)
    assert repo.rows() == []


def test_amendments_fold_in_any_order_of_arrival(folder):
    rows = [
        {"id": "a", "ts": 10, "command": "commit", "actor": "first", "decision": "Use tabs"},
        {"id": "b", "ts": 5, "command": "enrich", "supersedes": "a", "why": "slow clock"},
        {"id": "c", "ts": 20, "command": "enrich", "supersedes": "b", "why": "few views"},
        {"id": "d", "ts": 30, "actor": "second", "supersedes": "a", "user_accepted": False},
    ]
    shuffle = random.Random(4).shuffle
    for _ in range(12):
        shuffle(rows)
        folder.write(".ux/decisions.jsonl", "".join(json.dumps(row) + "\n" for row in rows))

        [decision] = read_all()

        shown = ("id", "ts", "command", "actor", "decision", "why", "user_accepted")
        expected = ["a", 10, "commit", "first", "Use tabs", "few views", False]
        assert [decision[name] for name in shown] == expected


def test_a_correction_does_not_inherit_the_old_reason(repo):
    old = record({"kind": "decision", "decision": "Tabs", "why": "few", "confidence": "high"})
    new = record({"kind": "decision", "decision": "Sidebar", "supersedes": old["id"]})

    [decision] = read_all()

    assert (decision["id"], decision["decision"], decision["why"]) == (new["id"], "Sidebar", None)


def test_rows_that_supersede_each_other_still_read(folder):
    folder.write(
        ".ux/decisions.jsonl", '{"id":"a","supersedes":"b"}\n{"id":"b","supersedes":"a"}\n'
    )

    assert len(read_all()) == 1


def test_rows_without_ids_count_once_each_and_can_be_superseded(repo):
    line = json.dumps({"_v": 1, "ts": 1.5, "command": "design", "artifact_path": "a.css"}) + "\n"
    repo.write(".ux/decisions.jsonl", line * 2)
    mirror_path().parent.mkdir()
    mirror_path().write_text(line * 3)

    first = read_all()[0]
    record({"supersedes": first["id"], "user_accepted": True})

    assert [row["user_accepted"] for row in read_all()] == [True, None, None]


def test_query_and_stats_see_folded_decisions(repo):
    shop = {"command": "commit", "industry": "bakery", "ui_type": "landing"}
    ids = [
        record({**shop, "lint_score": score, "picked_brand": "ikea"})["id"] for score in (70, 90)
    ]
    record({"command": "lint", "lint_score": 95})
    record({"command": "design", "industry": "bank", "lint_score": 100})
    record({"command": "reject", "supersedes": ids[0], "user_accepted": False})
    record({"command": "accept", "supersedes": ids[1], "user_accepted": True})

    assert [row["id"] for row in query(industry="bakery", ui_type="landing")] == ids
    assert [row["id"] for row in query(accepted_only=True)] == ids[1:]
    assert [row["lint_score"] for row in query(min_score=90, limit=2)] == [95, 100]
    assert query(command="accept") == query(limit=0) == []
    totals = stats()
    assert totals["total_decisions"] == 4
    assert totals["by_command"] == {"commit": 2, "design": 1, "lint": 1}
    assert totals["top_brands"] == {"ikea": 2}
    assert (totals["lint_score_median"], totals["acceptance_rate"], totals["wins"]) == (
        92.5,
        0.5,
        1,
    )


def test_an_empty_ledger_has_no_rates(repo):
    totals = stats()

    assert totals["total_decisions"] == 0
    assert totals["lint_score_median"] is totals["acceptance_rate"] is None
